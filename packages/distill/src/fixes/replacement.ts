import { isInCode } from '../causes.ts'
import { callsAfter, type Failure, suspectsOf } from '../failure.ts'
import { fileKind, isScratch } from '../files.ts'
import { isQuery, targetOf } from '../goal.ts'
import { fullText, type Invocation } from '../invocation.ts'
import { type Remedy, say } from '../lesson.ts'
import { sameLanguage } from '../programs.ts'
import { isEvasive, isMasking } from '../safety.ts'
import { code, isTypo } from '../text.ts'

const REACH_STEPS = 15
const MAX_COMMAND_CHARS = 100
/** Programs that handle a file without doing with it what the failed command was for. */
const HOUSEKEEPING = /^(?:rm|rmdir|mv|cp|ln|mkdir|touch|chmod|chown|kill|pkill|git|gh|curl|wget)$/
const TEST_REPORT = /\b\d+ (?:passed|passing|tests?|examples?|runs?|assertions?)\b|^ok\s|Tests run:|All tests/m

/**
 * The last resort, for programs and wrappers that no table knows. With nothing edited, the agent's very next working
 * command did the failed one's job, and the failed one was never needed again.
 */
export function replacedCommand(failure: Failure): Remedy | undefined {
  const { timeline, at, cause, symptom } = failure
  const [failed, ...others] = suspectsOf(failure)
  if (!failed || others.length || !isPlainWork(failed) || isInCode(cause) || cause === 'transient' || symptom.bare)
    return undefined
  const working = callsAfter(failure, REACH_STEPS).filter(([next]) =>
    timeline.invocations(next).some(({ command }) => command.role === 'work'),
  )
  const [next, call] = working[0] ?? []
  if (
    next === undefined ||
    call?.outcome !== 'success' ||
    timeline.edits(at + 1, next).some(({ path }) => fileKind(path) !== 'prose')
  )
    return undefined
  const line = timeline.invocations(next)
  const [later, ...more] = line.filter(
    ({ command }, index) => command.role === 'work' && !(line[index + 1] && isFed(line[index + 1]!)),
  )
  const isRepeated = working.some(([step]) =>
    timeline.invocations(step).some((one) => fullText(one) === fullText(failed) && !isFed(one)),
  )
  if (!later || more.length || !isPlainWork(later) || isRepeated || isMasking(call.command!)) return undefined

  const feeder = isFed(later) ? `${fullText(line[line.indexOf(later) - 1] ?? later)} | ` : ''
  const [before, after] = [fullText(failed), `${feeder}${fullText(later)}`].map((text) => timeline.relative(text)) as [
    string,
    string,
  ]
  const isSuggested =
    failure.call.output.includes(after) && /\b(?:use|instead|through|via)\b/i.test(failure.call.output)
  const isOtherKindOfProject =
    cause === 'missing-path' &&
    !symptom.subject &&
    later.tool !== failed.tool &&
    !later.role &&
    !later.script &&
    !later.operands.length
  const isSameJob =
    isOtherKindOfProject ||
    wraps(failed, later, feeder !== '') ||
    sharesFile(failed, later) ||
    sharesRole(failed, later, call.output)
  const newWords = after.split(' ').filter((word) => !before.split(' ').includes(word))
  const isDoubtful = newWords.some(
    (word) =>
      isEvasive(word) || word === 'sudo' || before.split(' ').some((old) => isTypo(old, word) && !after.includes(old)),
  )
  if (
    !(isSuggested || isSameJob) ||
    isDoubtful ||
    !newWords.length ||
    Math.max(before.length, after.length) > MAX_COMMAND_CHARS
  )
    return undefined
  return {
    ...say(`Run ${code(after)} instead of ${code(before)}.`, `用 ${code(after)}，不要用 ${code(before)}。`),
    fix: { kind: 'command', key: `command:${failed.tool}:${newWords.join(' ')}`, uses: [after], avoids: [before] },
    confidence: 'sure',
    weight: 0.7,
    steps: [next],
    reach: 'exact',
  }
}

function isPlainWork(invocation: Invocation): boolean {
  const { command, tool, inline, args } = invocation
  return (
    command.role === 'work' &&
    inline === undefined &&
    !HOUSEKEEPING.test(tool) &&
    !isQuery(invocation) &&
    !args.some(isScratch)
  )
}

const isFed = ({ command }: Invocation): boolean => command.joiner === '|'

/** The failed command is still all there, inside a wrapper or with the input that it was waiting for. */
function wraps(failed: Invocation, later: Invocation, hasFeeder: boolean): boolean {
  const [inner, outer] = [fullText(failed), fullText(later).replace(/["']/g, '')]
  if (outer.startsWith(inner)) return hasFeeder || (later.input !== undefined && failed.input === undefined)
  return later.tool !== failed.tool && ` ${outer} `.includes(` ${inner} `)
}

/** Another program took the same file, and not just to check it. */
function sharesFile(failed: Invocation, later: Invocation): boolean {
  const filesOf = ({ script, input, operands, command }: Invocation): string[] =>
    [command.program, script ?? '', input ?? '', ...operands]
      .filter((word) => /\w\.[a-z]\w{0,4}$/.test(word))
      .map(targetOf)
  const isOtherJob = later.role !== undefined && later.role !== failed.role
  return later.tool !== failed.tool && !isOtherJob && filesOf(failed).some((file) => filesOf(later).includes(file))
}

/** Another program, aimed at nothing narrower, did the same kind of job. */
function sharesRole(failed: Invocation, later: Invocation, output: string): boolean {
  const role = later.role ?? (TEST_REPORT.test(output) ? 'test' : undefined)
  const isWhole = !later.operands.length && !/[:-]/.test(failed.task)
  return (
    role !== undefined &&
    role === failed.role &&
    role !== 'install' &&
    isWhole &&
    later.tool !== failed.tool &&
    sameLanguage(failed.tool, later.tool)
  )
}
