import { safeLine, type Episode } from '@immune/core'
import type { Moment, Verdict } from '@immune/store'
import { viewOf, type AntibodyView } from './antibody-view.ts'
import type { Command, Context } from './command.ts'
import { findAntibody } from './manage.ts'
import { counted } from './words.ts'
import { openWorkspace } from './workspace.ts'

export interface Explanation extends AntibodyView {
  /** Newest first. `isRival` marks a session in which another fix worked. */
  evidence: { at: string; session: string; failed: string; fixed: string[]; hint?: string; isRival: boolean }[]
  showings: { at: string; session: string; moment: Moment; reason: string; chars: number; verdict: Verdict }[]
}

const LISTED_SHOWINGS = 20

/** A library entry is explained by this project's sessions alone. */
export function explainAntibody(context: Context, id: string): Explanation {
  const { store, antibody } = findAntibody(context, id)
  const here = openWorkspace(context).project?.n
  const time = (at: number): string => new Date(at).toISOString()
  const evidence = store.evidence
    .of<Episode>(antibody.n)
    .filter(({ session }) => antibody.project === here || (here && store.sessions.find(session)?.project === here))
    .map(({ at, session, fixKey, data }) => ({
      at: time(at),
      session,
      failed: safeLine(data.evidence.failed),
      fixed: data.evidence.fixed.map((step) => safeLine(step)),
      hint: data.evidence.hint && safeLine(data.evidence.hint),
      isRival: Boolean(data.lesson.fix) && fixKey !== antibody.fix?.key,
    }))
  const showings = store.trials
    .showingsOf(antibody.n)
    .filter(({ project }) => project === here)
    .map(({ at, sessionId, moment, reason, chars, verdict }) => ({
      at: time(at),
      session: sessionId,
      moment,
      reason,
      chars,
      verdict,
    }))
  return { ...viewOf(antibody), evidence, showings }
}

function textOf(why: Explanation): string {
  const when = (at: string): string => at.slice(0, 16).replace('T', ' ')
  const state = why.status === 'retired' ? `retired (${why.retiredFor})` : why.status
  return [
    `[${why.id}] ${why.advice}`,
    `Origin: ${why.origin}${why.imported ? ', imported' : ''}; ${why.scope}; ${state}${why.risk && `; ${why.risk}`}`,
    why.symptom && `Answers: ${JSON.stringify(why.symptom)}${why.trigger && ` from ${why.trigger}`}`,
    `Verdict: ${why.verdict}. Its situation came up in ${counted(why.tested, 'session')} where it was shown: ` +
      `avoided ${why.held}, came back ${why.failed} (ignored ${why.ignored}, strikes ${why.strikes})`,
    `Cost: shown ${counted(why.shown, 'time')}, ${counted(why.chars, 'character')}`,
    why.evidence.length && 'Evidence:',
    ...why.evidence.map(
      ({ at, failed, fixed, hint, isRival }) =>
        `  ${when(at)}  ${failed} -> ${fixed.join('; ')}${hint ? `; told ${JSON.stringify(hint)}` : ''}${isRival ? ' (another fix)' : ''}`,
    ),
    why.showings.length && 'Shown:',
    ...why.showings
      .slice(0, LISTED_SHOWINGS)
      .map(({ at, moment, reason, verdict }) => `  ${when(at)}  ${moment}: ${reason}; ${verdict}`),
    why.showings.length > LISTED_SHOWINGS && `  and ${why.showings.length - LISTED_SHOWINGS} earlier (--json has all)`,
  ]
    .filter(Boolean)
    .join('\n')
}

export const why: Command = {
  name: 'why',
  summary: "An antibody's evidence, showings, verdict and cost",
  args: '<id>',
  run(context, [id]) {
    const data = explainAntibody(context, id!)
    return { text: textOf(data), data }
  },
}
