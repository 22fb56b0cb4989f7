import { contradicts, type Lesson } from '@immune/distill'
import { fingerprintOf, parseShell } from '@immune/sense'
import type { Antibody } from '@immune/store'
import { tellingTerms } from './relevance.ts'

type Learned = Pick<Antibody, 'advice' | 'trigger' | 'fix'>

/** The commands that advice quotes. */
export function commandsIn(advice: string): ReturnType<typeof parseShell> {
  return [...advice.matchAll(/`([^`]+)`/g)].flatMap(([, span]) => parseShell(span!))
}

/** Written advice has no episode, so the calls that it is about are the ones that it quotes. */
export function callsIn(advice: string): string[] {
  return [...new Set(commandsIn(advice).map(fingerprintOf))]
}

/** Whether someone's words state a fix that was seen to work, rather than merely name the same program. */
export function statesFix(words: string, { advice, trigger, fix }: Learned): boolean {
  const { uses = [], avoids = [] } = (fix ?? {}) as Partial<Lesson['fix']>
  const unchanged = tellingTerms([trigger, ...(uses.length ? avoids : [])].join(' '))
  const telling = (text: string): string[] => tellingTerms(text).filter((term) => !unchanged.includes(term))
  const [said, used] = [new Set(tellingTerms(words)), telling(uses.join(' '))]
  const shared = (used.length ? used : telling(advice)).filter((term) => said.has(term)).length
  return shared >= Math.min(2, used.length / 2 || 2)
}

/** Whether a learned fix reverses some advice, which may have been written and so have no fix of its own. */
export function reverses(
  newer: Learned & Pick<Antibody, 'calls' | 'symptom'>,
  older: Pick<Antibody, 'advice' | 'fix' | 'calls' | 'origin'>,
): boolean {
  return newer.fix !== null && contradicts(newer as Lesson, { ...older, fix: older.fix ?? { key: '' } })
}
