import type { Call, Judgement } from './call.ts'
import { readOutput } from './clues.ts'
import { symptomsOf } from './diagnose.ts'
import type { ToolEvent } from './events.ts'
import type { Result } from './markers.ts'
import { refusalLine } from './refusals.ts'
import { symptomOf } from './symptom.ts'

const UNFLAGGED_ERROR = /^(?:Error\b|ERROR:|apply_patch verification failed|Failed to )/
const MISSING_FILE =
  /(?:file|path|directory) (?:\S+ )?(?:does not exist|not found)|": not found|no such file or directory(?!, posix_spawn)/i

/** The outcome of any tool but a shell. */
export function judgeTool(call: Call, event: ToolEvent, { text, exitCode, status }: Result, root?: string): Judgement {
  const { isError, errorCode } = event
  // Some agents flag nothing. A file may itself begin with "Error", but is seldom one line long.
  const isUnflagged =
    isError === undefined && UNFLAGGED_ERROR.test(text) && (call.kind !== 'read' || !text.trimEnd().includes('\n'))
  if (!isError && !errorCode && !exitCode && !status && !isUnflagged) return 'success'

  // What follows the first line quotes the agent's text or the file.
  const message = text.slice(0, 600).split('\n', 1)[0]!
  const isFileTool = call.kind !== 'other'
  const refusal = refusalLine({ tool: call.tool, status, errorCode, message, text }, isFileTool)
  if (refusal) return [symptomOf(refusal)]
  if (isFileTool && call.path && (errorCode === 'FS_NOT_FOUND' || MISSING_FILE.test(message))) {
    return [symptomOf(`No such file or directory: ${call.path}`)]
  }
  if (status === 'timeout') return [symptomOf(`\`${call.tool}\` timed out`)]
  const symptoms = symptomsOf(readOutput(text), root)
  return symptoms.length > 0 ? symptoms : [symptomOf(`\`${call.tool}\` failed`)]
}
