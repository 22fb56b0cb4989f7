import type { Impact as Counts } from '@immune/store'
import type { Command, Context } from './command.ts'
import { openWorkspace } from './workspace.ts'

export interface Impact extends Counts {
  /** `covered` as a percentage of `signatures`. */
  coveredPercent: number
}

/** Whether memory is working in this project, and what it has cost. */
export function impactOf(context: Context): Impact {
  const { store, project } = openWorkspace(context)
  const counts = store.trials.impact(project?.n, context.engine.settings().values.globalLibrary)
  return { ...counts, coveredPercent: Math.round((100 * counts.covered) / (counts.signatures || 1)) }
}

export const impact: Command = {
  name: 'impact',
  summary: 'How many lessons could be judged, how many held, and what they cost',
  run(context) {
    const data = impactOf(context)
    const lines = [
      `${data.judged} of ${data.lessons} lessons could be judged; ${data.failedAgain} failed again`,
      `Where a shown lesson's situation came up, the failure was avoided ${data.avoided} times and came back ${data.cameBack} times`,
      `${data.covered} of ${data.signatures} error signatures have a lesson (${data.coveredPercent}%)`,
      `${data.injections} injections have cost ${data.chars} characters`,
    ]
    return { text: lines.join('\n'), data }
  },
}
