// The ways in which Codex has written down a call's result.
import { decoded, fieldsOf, isFields, textOf, textsOf, wholeOf, type Fields } from '../fields.ts'
import type { ToolFacts } from '../transcript.ts'

export type Result = Pick<ToolFacts, 'output' | 'exitCode' | 'isError' | 'status'>

const HEADER =
  /^(?:(?:Command|Chunk ID|Wall time|Original token count|Total output lines|Warning|Exit code):.*\n|Process (?:exited with code|running with session ID) .*\n)+Output:\n?/
const HEADER_CHARS = 4000
/** Codex's own words when it ran nothing, and so has no exit code to give. */
const REFUSAL =
  /^(?:aborted|exec(?:_command)? (?:command rejected|failed)|execution error|patch rejected|failed (?:to|in) |unsupported (?:custom tool )?call|apply_patch verification failed|write_stdin failed|err:)/

/** `process` names a command that is still running, whose later output comes from `write_stdin`. */
export function outputResult(value: unknown): { result: Result; process?: string } {
  const text = textsOf(isFields(value) ? value.content : value).join('\n')
  const { output, metadata } = fieldsOf(text.startsWith('{') && decoded(text))
  const exitCode = wholeOf(fieldsOf(metadata).exit_code)
  if (exitCode !== undefined) return { result: { output: textOf(output), exitCode } }

  const header = HEADER.exec(text.slice(0, HEADER_CHARS))?.[0]
  if (!header) return { result: { output: text, isError: fieldsOf(value).success === false || REFUSAL.test(text) } }
  const code = /^(?:Exit code:|Process exited with code) (-?\d{1,10})$/m.exec(header)?.[1]
  return {
    result: { output: text.slice(header.length), exitCode: code ? Number(code) : undefined },
    process: /^Process running with session ID (\d+)/m.exec(header)?.[1],
  }
}

/** The result in a `CommandExecution` or `FileChange` item. */
export function itemResult(item: Fields): Result {
  const streams = [item.stdout, item.stderr].map(textOf).filter(Boolean).join('\n')
  const output = textOf(item.aggregated_output) || streams || textOf(item.formatted_output)
  if (item.status === 'declined') return { output, status: 'denied' }
  if (item.status === 'in_progress') return { output, status: 'background' }
  return { output, exitCode: wholeOf(item.exit_code), isError: item.status === 'failed' }
}

/** A `FileChange` item as the patch that would have made it. */
export function patchOf(item: Fields): string {
  const sections = Object.entries(fieldsOf(item.changes)).map(([path, value]) => {
    const { type, content, unified_diff } = fieldsOf(value)
    if (type === 'add') return `*** Add File: ${path}\n${textOf(content).trimEnd().replace(/^/gm, '+')}`
    return type === 'delete' ? `*** Delete File: ${path}` : `*** Update File: ${path}\n${textOf(unified_diff)}`
  })
  return ['*** Begin Patch', ...sections, '*** End Patch'].join('\n')
}
