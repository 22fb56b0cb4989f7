import { safeLine } from '@immune/core'
import { sense } from '@immune/sense'
import type { Played } from './play.ts'

/** One line of `--json`, with empty fields left out. */
export function recordOf({ line, decision }: Played): object {
  const fields = Object.entries(decision).filter(([, value]) => value && (!Array.isArray(value) || value.length))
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
  const { learned, context, problem } = played.decision
  return [
    ...eventLines(played),
    ...learned.map(({ id, advice }) => labelled('learned', `[${id}] ${advice}`)),
    ...(context ? [labelled('injected', context)] : []),
    ...(problem ? [labelled('problem', problem)] : []),
  ]
}
