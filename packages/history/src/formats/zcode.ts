import { isTemplatePrompt } from '@immune/sense'
import { fieldsOf, textOf, timeOf, wholeOf, type Fields } from '../fields.ts'
import { gistOf, type ToolFacts, type Transcript } from '../transcript.ts'

export interface Message {
  session: string
  time: number | undefined
  data: Fields
  parts: Fields[]
}

/** The exit codes of a session's calls, by call id, from the `tool_usage` table. */
export type ExitCodes = Map<unknown, unknown>

function shellResult(output: string, isError: boolean, exitCode: number | undefined): Partial<ToolFacts> {
  const stated = /^Exit code (-?\d{1,10})\b/.exec(output)?.[1]
  // ZCode notes exit code 1 for a `grep` that found nothing, but does not tell the model that it failed.
  if (exitCode === 1 && !stated && !isError) return { exitCode, status: 'benign' }
  return { exitCode: exitCode ?? (stated ? Number(stated) : undefined) }
}

function toolOf(part: Fields, exitCodes: ExitCodes): ToolFacts {
  const [tool, id, state] = [textOf(part.tool), textOf(part.callID), fieldsOf(part.state)]
  const { modelContent, providerIsError } = fieldsOf(state.metadata)
  if (state.status === 'error') {
    const output = (textOf(modelContent) || textOf(state.error)).replace(/<\/?tool_use_error>/g, '')
    return { tool, id, input: state.input, output, isError: true }
  }
  const [output, isError] = [textOf(state.output), providerIsError === true]
  const ending = tool === 'Bash' && shellResult(output, isError, wholeOf(exitCodes.get(id)))
  return { tool, id, input: state.input, output, isError, ...ending }
}

function inTrueOrder(parts: Fields[]): Fields[] {
  const blocks = parts.filter(({ type }) => type === 'text' || type === 'tool')
  const isIndexed = blocks.every(({ blockIndex }) => wholeOf(blockIndex) !== undefined)
  return isIndexed ? blocks.sort((a, b) => Number(a.blockIndex) - Number(b.blockIndex)) : blocks
}

function isVisible(part: Fields): boolean {
  return part.type === 'text' && !part.synthetic && !part.ignored
}

/**
 * Writes a message's events, and says whether all its calls have ended. A fork copies messages under new ids, so
 * keys are made of what the copy keeps: call ids and times.
 */
export function takeMessage(transcript: Transcript, message: Message, exitCodes: ExitCodes, isTask: boolean): boolean {
  const { data, session } = message
  const time = timeOf(fieldsOf(data.time).created) ?? message.time
  const parts = inTrueOrder(message.parts)
  transcript.at(time)
  if (data.role === 'user') {
    const isTyped = data.semantics ? fieldsOf(data.semantics).origin === 'real_user' : !data.synthetic
    const text = parts.flatMap((part) => (isVisible(part) ? textOf(part.text) : [])).join('\n')
    const isPersons = isTemplatePrompt(text) ? false : undefined
    if (isTyped || isTask) transcript.prompt(`${time} ${gistOf(text)}`, text, isPersons)
    return true
  }
  let hasEnded = true
  for (const part of parts) {
    const { status, time: span } = fieldsOf(part.state)
    if (isVisible(part)) transcript.say(textOf(part.text))
    else if (status === 'pending' || status === 'running') hasEnded = false
    else if (status === 'completed' || status === 'error') {
      const facts = { ...toolOf(part, exitCodes), cwd: textOf(fieldsOf(data.path).cwd) || undefined }
      transcript.at(timeOf(fieldsOf(span).end))
      transcript.tool(`${facts.id} ${timeOf(fieldsOf(span).start) ?? `${session} ${time}`}`, facts)
    }
  }
  const error = fieldsOf(data.error)
  const name = textOf(error.name)
  if (!/abort|cancel/i.test(name)) {
    transcript.error(`${time} ${name}`, {
      name: name || undefined,
      message: textOf(fieldsOf(error.data).message) || name,
    })
  }
  return hasEnded
}
