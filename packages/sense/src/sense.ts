import type { Call, Judgement } from './call.ts'
import type { ToolEvent } from './events.ts'
import { clip, excerpt } from './excerpt.ts'
import { readResult, type Result } from './markers.ts'
import { projectPath } from './paths.ts'
import { shellInput } from './shell-input.ts'
import { judgeShell, PLAIN_VIEW } from './shell-outcome.ts'
import { toolEdits } from './tool-edits.ts'
import { judgeTool } from './tool-outcome.ts'
import { argsOf, fieldsOf, isOwnCall, kindOf, pathOf } from './tools.ts'

const MAX_NAME_CHARS = 400
const MAX_COMMAND_CHARS = 16_000
const MAX_EDIT_CHARS = 8000
const SUCCESS_OUTPUT_CHARS = 1000
const FAILURE_OUTPUT_CHARS = 2400

/** Turns a finished tool call into what Immune keeps of it. Paths become relative to `root`, the checkout's folder. */
export function sense(event: ToolEvent, root: string | undefined = event.cwd): Call {
  const call = describe(event, root)
  const result = readResult(event, call.kind === 'shell')
  if (result.exitCode !== undefined) call.exitCode = result.exitCode
  if (isOwnCall(call.tool, call.command)) return call
  const judgement = judge(call, event, result, root)
  if (typeof judgement !== 'string') {
    return { ...call, outcome: 'failure', symptoms: judgement, output: excerpt(result.text, FAILURE_OUTPUT_CHARS) }
  }
  // Only what a working command printed can bear on a fix. The rest is mostly the person's files.
  const isTelling = call.command !== undefined && !PLAIN_VIEW.test(call.command)
  return { ...call, outcome: judgement, output: isTelling ? excerpt(result.text, SUCCESS_OUTPUT_CHARS) : '' }
}

function judge(call: Call, event: ToolEvent, result: Result, root?: string): Judgement {
  if (result.status === 'background' || result.status === 'denied' || result.status === 'cancelled') return 'unknown'
  if (call.args.run_in_background === true && !event.isError && !result.exitCode) return 'unknown'
  return call.kind === 'shell' ? judgeShell(call, event, result, root) : judgeTool(call, event, result, root)
}

/** What was asked for, whatever came of it. */
function describe({ tool: name, input, cwd }: ToolEvent, root?: string): Call {
  const tool = clip(String(name), MAX_NAME_CHARS)
  const fields = fieldsOf(input)
  const shell = shellInput(tool, input)
  const kind = shell ? 'shell' : kindOf(tool, fields)
  const call: Call = { tool, kind, outcome: 'unknown', args: argsOf(fields), output: '', symptoms: [] }
  if (shell) return { ...call, command: excerpt(shell.command, MAX_COMMAND_CHARS), dialect: shell.dialect }

  const relative = (path: string): string => clip(projectPath(path.slice(0, 4096), root, cwd), MAX_NAME_CHARS)
  if (kind === 'edit' || kind === 'write') {
    call.edits = toolEdits(input).map(({ path, before, after }) => ({
      path: relative(path),
      ...(before !== undefined && { before: excerpt(before, MAX_EDIT_CHARS) }),
      after: excerpt(after, MAX_EDIT_CHARS),
    }))
  }
  const path = pathOf(fields)
  if (path) call.path = relative(path)
  else if (call.edits?.[0]) call.path = call.edits[0].path
  return call
}
