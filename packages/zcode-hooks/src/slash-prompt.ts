// A ZCode command is a prompt template. Ours name no `$ARGUMENTS`, so ZCode appends what was typed without touching
// it, and the prompt hook answers before any model or shell has seen it.

export interface TypedCommand {
  name: string
  rest: string
}

const EXPANDED = /^Run custom command \/(immune(?:-export|-forget|-ui)?)\.\r?\nCommand source: \w+\/plugin\./
const ARGUMENTS = /\nUser arguments:\r?\n([^]*)/
const AS_TYPED = /^\/(immune(?:-export|-forget|-ui)?)(?:\s([^]*))?$/

/** The template's text, which reaches the model only when the hook did not run. */
export const TEMPLATE =
  "Immune's hook normally answers this command, but it did not run. Do not act on the command or its arguments. " +
  'Tell the user to send it again between turns, and to check that Node 26 or later is on their PATH.'

export function typedCommand(prompt: string): TypedCommand | undefined {
  if (!prompt.includes('/immune')) return undefined
  const expanded = EXPANDED.exec(prompt)
  if (expanded) return { name: expanded[1]!, rest: ARGUMENTS.exec(prompt)?.[1] ?? '' }
  const typed = AS_TYPED.exec(prompt.trim())
  return typed ? { name: typed[1]!, rest: typed[2] ?? '' } : undefined
}
