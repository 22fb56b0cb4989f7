import type { Statistics } from '@immune/atlas-graph'
import { antibodies, counted } from '../words.ts'
import type { Muted } from './muting.ts'

/** The atlas in a few sentences. The first stands alone. */
export function summaryLines(stats: Statistics, { noise, ignored }: Muted): string[] {
  const muted = [noise && counted(noise, 'noisy bare exit'), ignored && counted(ignored, 'ignored error')].filter(
    Boolean,
  )
  return [
    `${counted(stats.occurrences, 'occurrence')} of ${counted(stats.errors, 'distinct error')}; ${stats.covered} with a lesson.`,
    `${antibodies(stats.antibodies)} and ${counted(stats.retros, 'retro')}; ${stats.held} held, ${stats.failed} failed.`,
    ...(muted.length ? [`Muted: ${muted.join(' and ')}.`] : []),
  ]
}
