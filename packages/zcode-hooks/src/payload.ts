// ZCode's hook input, as Immune's events. Nothing in a payload is trusted to have its documented type.
import { isTemplatePrompt, type Event, type StartEvent, type ToolEvent } from '@immune/sense'

export type Payload = Record<string, unknown>

type Result = Pick<ToolEvent, 'output' | 'exitCode' | 'isError' | 'interrupted' | 'status'>

const SOURCES = ['startup', 'resume', 'fork', 'compact', 'clear'] as const satisfies StartEvent['source'][]
/** ZCode's words for an exit code of 1 that is an answer and no failure. */
const BENIGN = ['No matches found', 'Some directories were inaccessible', 'Files differ', 'Condition is false']
/** ZCode gives no exit code for a command that could not start, which would read as one that was refused. */
const CANNOT_EXECUTE = 126

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : ''
}

export function fieldsOf(value: unknown): Payload {
  return typeof value === 'object' && value !== null ? (value as Payload) : {}
}

/** Up to ZCode 3.18 this is also how a failed command arrives. */
function shellResult(response: Payload): Result {
  const { status, exitCode } = response
  const result: Result = {
    output: [textOf(response.stdout), textOf(response.stderr)].filter(Boolean).join('\n'),
    exitCode: typeof exitCode === 'number' ? exitCode : undefined,
  }
  if (status === 'backgrounded' || response.backgroundTaskId) return { ...result, status: 'background' }
  if (status === 'timed_out' || response.timedOut) return { ...result, isError: true, status: 'timeout' }
  if (status === 'cancelled' || response.cancelled || response.interrupted) return { ...result, interrupted: true }
  if (response.signal && exitCode === undefined) return { ...result, isError: true, status: 'signal' }
  if (BENIGN.includes(textOf(response.returnCodeInterpretation))) return { ...result, status: 'benign' }
  if (status === 'spawn_error') return { ...result, exitCode: CANNOT_EXECUTE }
  return status === 'failed' ? { ...result, isError: true } : result
}

function finishedResult({ tool_name, tool_response }: Payload): Result {
  if (typeof tool_response === 'string') return { output: tool_response }
  const response = fieldsOf(tool_response)
  if (tool_name === 'Bash') return shellResult(response)
  // An MCP tool answers in blocks, and a file tool with the file's text.
  const { content } = response
  const output = Array.isArray(content)
    ? content.map((block) => textOf(fieldsOf(block).text)).join('\n')
    : textOf(content)
  return { output, isError: response.isError === true || response.is_error === true || undefined }
}

/** From ZCode 4 on, a failed command arrives here, with its exit code only in the text. */
function failedResult(payload: Payload): Result {
  const { type, message } = fieldsOf(payload.error_details)
  const output = textOf(payload.error) || textOf(message)
  if (payload.is_interrupt === true || type === 'tool_cancelled') return { output, isError: true, interrupted: true }
  return { output, isError: true, status: type === 'tool_timeout' ? 'timeout' : undefined }
}

/** Undefined for a payload that tells of nothing to remember. */
export function eventOf(payload: Payload): Event | undefined {
  const [session, cwd, tool] = [textOf(payload.session_id), textOf(payload.cwd), textOf(payload.tool_name)]
  if (!session) return undefined
  switch (payload.hook_event_name) {
    case 'SessionStart':
      return {
        type: 'start',
        session,
        cwd: cwd || process.cwd(),
        source: SOURCES.find((one) => one === payload.source),
      }
    case 'UserPromptSubmit': {
      const text = textOf(payload.prompt)
      // A command's template is not something that the person said just now, so it is never a correction.
      return { type: 'prompt', session, text, from: isTemplatePrompt(text) ? 'agent' : 'person' }
    }
    case 'PostToolUse':
    case 'PostToolUseFailure': {
      if (!tool) return undefined
      const result = payload.hook_event_name === 'PostToolUse' ? finishedResult(payload) : failedResult(payload)
      const id = textOf(payload.tool_use_id) || undefined
      const at = textOf(payload.timestamp) || undefined
      return { type: 'tool', session, at, tool, input: payload.tool_input, id, cwd: cwd || undefined, ...result }
    }
    case 'Stop':
      return { type: 'stop', session }
    default:
      return undefined
  }
}
