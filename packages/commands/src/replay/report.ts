import { safeLine } from '@immune/core'
import { sense } from '@immune/sense'
import { differences } from './expectations.ts'
import type { Played } from './play.ts'

/** One line of `--json`, with empty fields left out. */
export function recordOf(played: Played): object {
  const { line, decision, guard, output } = played
  const unmet = played.expect && differences(played)
  const fields = Object.entries({ ...decision, guard, output, unmet }).filter(
    ([, value]) => value && (!Array.isArray(value) || value.length),
  )
  return { line, ...Object.fromEntries(fields) }
}

function labelled(label: string, text: string): string {
  return `  ${label.padEnd(9)}${text.replaceAll('\n', `\n${' '.repeat(11)}`)}`
}

function eventLines({ event, decision }: Played): string[] {
  if (event.type === 'start') return [`\nSession ${safeLine(event.session)} in ${safeLine(event.cwd)}`]
  if (event.type === 'prompt') return [labelled('prompt', safeLine(event.text, 100))]
  if (event.type !== 'tool' || decision.outcome !== 'failure') return []
  const call = sense(event)
  const what = safeLine(call.command ?? `${call.tool} ${call.path ?? ''}`, 100)
  return [labelled('failed', `${what}\n${safeLine(call.symptoms[0]?.line ?? '')}`)]
}

/** What happened, for a person: failures, what was learned, and exactly what the model received. */
export function storyOf(played: Played): string[] {
  const { learned, retired, verdicts, context, reminder, stop } = played.decision
  return [
    ...eventLines(played),
    ...(played.guard ? [labelled('guard', played.guard.message)] : []),
    ...(played.output ? [labelled('answer', played.output)] : []),
    ...verdicts.map(({ id, verdict, blame }) => labelled('verdict', `[${id}] ${verdict}${blame && `, ${blame}`}`)),
    ...retired.map(({ id, advice }) => labelled('retired', `[${id}] ${advice}`)),
    ...learned.map(({ id, advice }) => labelled('learned', `[${id}] ${advice}`)),
    ...(context ? [labelled('injected', context)] : []),
    ...(reminder || stop ? [labelled('reminder', reminder ?? 'The turn is stopped.')] : []),
  ]
}
