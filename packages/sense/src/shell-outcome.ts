import type { Call, Judgement, Symptom } from './call.ts'
import { type Clue, echoedCommand, readOutput, type Report } from './clues.ts'
import { closingHint, symptomsOf } from './diagnose.ts'
import { PASSED, RANK } from './error-styles.ts'
import type { ToolEvent } from './events.ts'
import { fingerprint } from './fingerprint.ts'
import type { Result } from './markers.ts'
import { refusalLine } from './refusals.ts'
import { programName, type ShellCommand } from './shell-command.ts'
import { parseShell } from './shell.ts'
import { symptomOf } from './symptom.ts'

const TIMEOUT = 124
const SIGINT = 130
const SIGPIPE = 141
const VERDICT_LINES = 12
const ENDING_LINES = 3
const SHORT_LINES = 10
const ECHO_CHARS = 400

/** Every line that can show a hidden failure has one of these, so most successes need no more than this test. */
const ALARM =
  /rror|ERR|FAIL|borting|iving up|[Ff]ail(?:ed|ing|ure| [1-9])|[Ff]atal|FATAL|Exception|Traceback|panic|not (?:ok|found|recognized|set|exist|contain)|[Cc]annot|[Cc](?:ould not|an't|ouldn't)|[Uu]n(?:able|known|recogni|defined)|[Nn]o (?:such|module|matches)|denied|refused|in use|[Uu]sage:|\*\*\*|\.\w+:\d+:|^E: |sh(?::\w+)?: |\(eval\)|✖|● M|option|CONFLICT|rejected|Segmentation|SC\d{4}|^go: |^hint: |line \d+\.$|ELIFECYCLE|exit status|^(?:Killed|Diff in|At line:|Your Ruby|\*\* \()|style issues|reformatted|× No|found, exiting|错误|失败|无法|找不?到/m
/** One viewer and no chain, so its exit code tells the truth. */
export const PLAIN_VIEW =
  /^(?:cd [^\s|;&]+ && )?(?:cat|head|tail|sed|grep|rg|nl|ls|find|git (?:diff|log|show|status|grep)) [^|;&\n]*$/
/** Programs for which exit code 1 is an answer. */
const PROBE =
  /^(?:[ef]?grep|rg|ag|ack|findstr|diff|cmp|test|\[\[?|which|where|type|command|pgrep|pkill|killall|lsof|fuser|printenv|git (?:grep|diff|check-ignore|merge-base|config)|(?:npm|pnpm) outdated)$/
/** Spares most failures a parse: every probe's name has one of these. */
const MAY_PROBE =
  /grep|\b(?:rg|ag|ack|findstr|diff|cmp|which|where|type|command|lsof|fuser|printenv|git|outdated)\b|kill|test +[-!"$]|\[/i
/** What the command was to bring about is so already, or "not found" is its answer. */
const ALREADY_DONE =
  /^(?:rm|rmdir|unlink): .*No such file|^mkdir: .*File exists|\bkill: .*No such process|\btype: \S+ not found$/
/** How a program that we do not know gives up. The phrase opens the line, after any name or time. */
const GIVING_UP =
  /(?:^\W{0,3}|^[\w./-]+: |^\[?\d[\dTZ :.,/+-]{5,30}\]? )(?:(?:error|fatal|failed|cannot|can't|could not|couldn't|unable to|unknown (?:option|command|flag)|usage:|no such|permission denied|connection refused|address already in use)\b(?!s?: 0)|错误[:：]|无法|找不到)|^\S.{0,80}: .*\b(?:does not (?:exist|contain)|is not set)\b|\b(?:aborting|giving up)\.?$|level[=":]+(?:error|fatal)\b|失败[。！]?$| at \S+ line \d+\.$/i

type Ending = Pick<Result, 'exitCode' | 'status'> & { command: string; isFlagged: boolean }

export function judgeShell(call: Call, event: ToolEvent, { text, exitCode, status }: Result, root?: string): Judgement {
  const command = call.command!
  const ended = (how: string, what = call): Symptom => symptomOf(`\`${fingerprint(what)}\` ${how}`)
  if (status === 'timeout' || exitCode === TIMEOUT) {
    // A task that hangs is its own command hanging, however that is started next time.
    const inner = echoedCommand(text.slice(0, ECHO_CHARS))
    const near = inner ? [ended('timed out', { ...call, command: inner }).signature] : []
    return [{ ...ended('timed out'), near }]
  }
  if (exitCode === SIGINT) return 'unknown'
  const isFlagged =
    exitCode === undefined ? event.isError === true || status !== undefined : exitCode !== 0 && exitCode !== SIGPIPE
  if (!isFlagged && status !== 'sandbox' && (PLAIN_VIEW.test(command) || !ALARM.test(text))) return 'success'

  // Only the host speaks when there is no exit code, and Codex's patch tool is a shell command.
  const isPatch = /apply_?patch/.test(command)
  const hostWords = isFlagged && (exitCode === undefined || isPatch) ? text.slice(0, 300) : ''
  const refusal = refusalLine(
    { tool: call.tool, status, errorCode: event.errorCode, message: hostWords, text },
    isPatch,
  )
  if (refusal) return [symptomOf(refusal)]

  const { lines, clues } = readOutput(text)
  const report = { lines, clues: clues.filter(({ line }) => !ALREADY_DONE.test(line)) }
  if (report.clues.length === 0 && (!isFlagged || clues.length > 0) && !closingHint(lines)) return 'success'
  // Claude Code and ZCode give the exit code of every command that ran. Without one, a person may have said why not.
  if (isFlagged && call.tool === 'Bash' && exitCode === undefined && !status && text && clues.length === 0)
    return 'unknown'

  const isInDoubt =
    !isFlagged || status === 'benign' || isSilenced(command) || (exitCode === 1 && MAY_PROBE.test(command))
  const cleared =
    isInDoubt && clear(parseShell(command, call.dialect), report, { isFlagged, command, exitCode, status })
  if (cleared) return cleared
  const symptoms = symptomsOf(report, root)
  if (symptoms.length > 0) return symptoms
  return [ended(status === 'signal' ? 'was killed' : exitCode ? `exited with code ${exitCode}` : 'failed')]
}

/** The outcome of a call that did not fail after all, whatever its exit code or output suggests. */
function clear(commands: ShellCommand[], { lines, clues }: Report, ending: Ending): 'success' | 'unknown' | undefined {
  const works = commands.some(({ role }) => role === 'work')
  const isAnswer =
    ending.status === 'benign' ||
    (ending.exitCode === 1 && endsInProbe(commands)) ||
    (!works && isSilenced(ending.command))
  if (ending.isFlagged && !isAnswer) return undefined
  const own = showsFiles(commands) ? clues.filter(({ line }) => isFromProgram(line, commands)) : clues
  if (own.some((clue) => isProof(clue, lines)) || (isTrimmed(commands) && endsBadly(lines))) return undefined
  // Behind a probe that found nothing, the work itself may have gone either way, unless the probe was for errors.
  return ending.isFlagged && works && !seeksErrors(commands) ? 'unknown' : 'success'
}

/** The output is a look's: the line does no work, or `&&` shows that the work before the look went well. */
function showsFiles(commands: ShellCommand[]): boolean {
  const looks = commands.some(({ role, program }) => role === 'look' && program !== 'echo')
  const isSettled = ({ role }: ShellCommand, index: number): boolean =>
    role !== 'work' || (looks && (commands[index + 1]?.joiner ?? '&&') === '&&')
  return commands.every(isSettled)
}

function endsInProbe(commands: ShellCommand[]): boolean {
  // In `grep x file && echo found`, the exit code is still the probe's.
  const last = commands.findLast(({ program, joiner }) => program !== 'echo' || joiner !== '&&')
  if (!last || (last.role === 'work' && last.program.includes('/'))) return false
  const name = programName(last.program)
  return PROBE.test(name) || PROBE.test(`${name} ${last.args[0]}`)
}

function seeksErrors(commands: ShellCommand[]): boolean {
  const { role, args } = commands.at(-1)!
  return (
    role === 'filter' &&
    !args.includes('-v') &&
    args.some((word) => /(?:^|[|(])(?:error|fail)\w*:?(?:$|[|)\\])/i.test(word))
  )
}

/** A look whose errors are thrown away expects that it may find nothing. */
function isSilenced(command: string): boolean {
  return /2> ?(?:\/dev\/null|\$null)/.test(command)
}

/** Tells a viewer's own complaint from the errors in the file or log that it shows. */
function isFromProgram(line: string, commands: ShellCommand[]): boolean {
  const speaker = /^(?:\S*\/)?([\w().-]+) ?:/.exec(line)?.[1]?.toLowerCase()
  if (!speaker) return false
  if (/^(?:(?:ba|z|da)?sh|\(eval\))$/.test(speaker)) return true
  return commands.some(({ program }) => programName(program) === speaker || (program === 'git' && speaker === 'fatal'))
}

/** An error was handled if the run went on to say that it passed. A failed test or a closing verdict stands. */
function isProof({ proves, rank, line, at }: Clue, lines: string[]): boolean {
  if (!proves) return false
  if (rank === RANK.test || (rank === RANK.closing && !line.startsWith('Traceback'))) return true
  return !hasPassed(lines, at)
}

function hasPassed(lines: string[], from: number): boolean {
  return lines.slice(Math.max(from, lines.length - VERDICT_LINES)).some((line) => PASSED.test(line))
}

/** The line ends in work whose exit code a filter or `|| true` has replaced. */
function isTrimmed(commands: ShellCommand[]): boolean {
  const source = commands.findLastIndex(({ role, program }) => role !== 'filter' && !/^(?:true|echo)$/.test(program))
  return commands[source]?.role === 'work' && commands[source + 1]?.joiner?.[0] === '|'
}

/** With no exit code to go by, a program's last words decide. */
function endsBadly(lines: string[]): boolean {
  const said = lines.filter(Boolean)
  // A short report may open with the error, and go on to where it was raised.
  const ending = said.length <= SHORT_LINES ? [said[0] ?? '', ...said.slice(-ENDING_LINES)] : said.slice(-ENDING_LINES)
  if (closingHint(lines)) return true
  return !hasPassed(ending, 0) && ending.some((line) => GIVING_UP.test(line) && !/warn|^[✓✔]|^ok /i.test(line))
}
