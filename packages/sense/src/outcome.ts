import type { Call, Symptom } from './call.ts'
import { type Clue, readOutput, symptomsOf } from './diagnose.ts'
import { PASSED, RANK } from './error-styles.ts'
import type { ToolEvent } from './events.ts'
import { fingerprint } from './fingerprint.ts'
import type { Result } from './markers.ts'
import { refusalLine } from './refusals.ts'
import { programName, type ShellCommand } from './shell-command.ts'
import { parseShell } from './shell.ts'
import { symptomOf } from './symptom.ts'

/** A failure is its symptoms. */
export type Judgement = 'success' | 'unknown' | Symptom[]

const SIGINT = 130
const SIGPIPE = 141
const TIMEOUT = 124
const VERDICT_LINES = 12

/** Every line that can prove a hidden failure has one of these, so most successes need no more than this test. */
const ALARM =
  /rror|ERR|FAIL|[Ff]ail(?:ed|ing|ure| [1-9])|[Ff]atal|FATAL|Exception|Traceback|panic|not (?:ok|found|recognized)|No module|[Nn]o such|denied|\*\*\*|\.\w+:\d+:\d+|^E: |sh(?::\w+)?: |\(eval\)|✖|option|undefined ref|CONFLICT|rejected|Segmentation|Can't|SC\d{4}|^go: |ELIFECYCLE|exit status/m
/** One viewer and no chain, so its exit code tells the truth. */
const PLAIN_VIEW = /^(?:cat|head|tail|sed|grep|rg|nl|ls|find|git (?:diff|log|show|status|grep)) [^|;&\n]*$/
/** Programs for which exit code 1 is an answer. */
const PROBE =
  /^(?:[ef]?grep|rg|ag|ack|findstr|diff|cmp|test|\[\[?|which|where|type|command|pgrep|pkill|killall|lsof|fuser|printenv|false|git (?:grep|diff|check-ignore|merge-base|config)|(?:npm|pnpm) outdated)$/
/** What the command was to bring about is so already. */
const ALREADY_DONE = /^(?:rm|rmdir|unlink): .*No such file|^mkdir: .*File exists|\bkill: .*No such process/
const UNFLAGGED_ERROR = /^(?:Error\b|ERROR:|<tool_use_error>|apply_patch verification failed|Failed to )/
const MISSING_FILE =
  /FS_NOT_FOUND|(?:file|path|directory) (?:does not exist|not found)|": not found|no such file or directory(?!, posix_spawn)/i

export function judgeShell(call: Call, event: ToolEvent, result: Result, root?: string): Judgement {
  const { text, exitCode, status } = result
  const ourLine = (ending: string): Symptom => symptomOf(`\`${fingerprint(call)}\` ${ending}`)
  if (exitCode === SIGINT && status !== 'timeout') return 'unknown'
  if (status === 'timeout' || exitCode === TIMEOUT) return [ourLine('timed out')]
  if (status === 'sandbox') return [symptomOf(refusalLine('SANDBOX_DENIED', false)!)]
  const hasFailed =
    exitCode === undefined ? event.isError === true || status === 'signal' : exitCode !== 0 && exitCode !== SIGPIPE
  if (!hasFailed && (!ALARM.test(text) || PLAIN_VIEW.test(call.command!))) return 'success'

  const refusal =
    hasFailed &&
    refusalLine(
      `${event.errorCode} ${exitCode === undefined || /apply_?patch/.test(call.command!) ? text.slice(0, 300) : ''}`,
      /apply_?patch/.test(call.command!),
    )
  if (refusal) return [symptomOf(refusal)]
  const report = readOutput(text)
  const count = report.clues.length
  report.clues = report.clues.filter(({ line }) => !ALREADY_DONE.test(line))
  if (count > 0 && report.clues.length === 0 && ALREADY_DONE.test(report.lines.findLast(Boolean)!)) return 'success'
  if (!hasFailed && !report.clues.some(({ proves }) => proves)) return 'success'
  const commands = parseShell(call.command!, call.dialect)
  const works = commands.some(({ role }) => role === 'work')
  const isAnswer =
    hasFailed &&
    (status === 'benign' || (exitCode === 1 && endsInProbe(commands)) || (!works && isSilenced(call.command!, text)))
  if (!hasFailed || isAnswer) {
    const isOwnError = (clue: Clue): boolean => isFromProgram(clue.line, commands)
    if (!works) report.clues = report.clues.filter(isOwnError)
    const isProof = (clue: Clue): boolean => clue.proves && !isOutweighed(clue, report.lines)
    // Behind a probe that found nothing, the work itself may have gone either way.
    if (!report.clues.some(isProof)) return isAnswer && works ? 'unknown' : 'success'
  }
  const symptoms = symptomsOf(report, root)
  if (symptoms.length > 0) return symptoms
  return [ourLine(status === 'signal' ? 'was killed' : exitCode ? `exited with code ${exitCode}` : 'failed')]
}

function endsInProbe(commands: ShellCommand[]): boolean {
  // In `grep x file && echo found`, the exit code is still the probe's.
  const last = commands.findLast(({ program, joiner }) => program !== 'echo' || joiner !== '&&')
  if (!last) return false
  const name = programName(last.program)
  return PROBE.test(name) || PROBE.test(`${name} ${last.args[0]}`)
}

/** A look whose errors were thrown away expected that it might find nothing. */
function isSilenced(command: string, text: string): boolean {
  return /2> ?(?:\/dev\/null|\$null)/.test(command) && !/^(?:\S*sh|\(eval\)):/m.test(text)
}

/** Tells a viewer's own complaint from the errors in the file or log that it shows. */
function isFromProgram(line: string, commands: ShellCommand[]): boolean {
  const speaker = /^(?:\S*\/)?([\w().-]+) ?:/.exec(line)?.[1]?.toLowerCase()
  if (!speaker) return false
  if (/^(?:(?:ba|z|da)?sh|\(eval\))$/.test(speaker)) return true
  return commands.some(({ program }) => programName(program) === speaker || (program === 'git' && speaker === 'fatal'))
}

/** An error with exit code 0 was handled if the run went on to say that it passed, and no report says otherwise. */
function isOutweighed(clue: Clue, lines: string[]): boolean {
  if (clue.rank === RANK.test || (clue.rank === RANK.closing && !clue.line.startsWith('Traceback'))) return false
  return lines
    .slice(clue.at)
    .slice(-VERDICT_LINES)
    .some((line) => PASSED.test(line))
}

export function judgeTool(call: Call, event: ToolEvent, { text, exitCode, status }: Result, root?: string): Judgement {
  const isFileTool = call.kind !== 'other'
  // Some agents flag nothing. What a read returns may itself begin with "Error", but is seldom so short.
  const isUnflagged =
    event.isError === undefined &&
    UNFLAGGED_ERROR.test(text) &&
    (call.kind !== 'read' || !text.trimEnd().includes('\n'))
  if (!event.isError && !event.errorCode && !exitCode && !status && !isUnflagged) return 'success'
  // What follows the first line quotes the agent's text or the file.
  const message = `${status === 'sandbox' ? 'SANDBOX_DENIED' : (event.errorCode ?? '')} ${text.slice(0, 600).split('\n', 1)[0]}`
  const refusal = refusalLine(message, isFileTool)
  if (refusal) return [symptomOf(refusal)]
  if (isFileTool && call.path && MISSING_FILE.test(message))
    return [symptomOf(`No such file or directory: ${call.path}`)]
  if (status === 'timeout') return [symptomOf(`\`${call.tool}\` timed out`)]
  const symptoms = symptomsOf(readOutput(text), root)
  return symptoms.length > 0 ? symptoms : [symptomOf(`\`${call.tool}\` failed`)]
}
