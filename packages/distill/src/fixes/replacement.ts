import { isInCode } from '../causes.ts'
import { callsAfter, type Failure, suspectsOf } from '../failure.ts'
import { fileKind, isScratch } from '../files.ts'
import { isPlainTask, isQuery, targetOf, triesLess } from '../goal.ts'
import { fullText, type Invocation } from '../invocation.ts'
import { type Remedy, say } from '../lesson.ts'
import { sameLanguage } from '../programs.ts'
import { isEvasive, isMasking, STRICTNESS } from '../safety.ts'
import { testCount } from '../same-job.ts'
import { changedMiddle, code, isTypo, mentions } from '../text.ts'

const REACH_STEPS = 15
const MAX_COMMAND_CHARS = 100
/** Programs that handle a file without doing with it what the failed command was for. */
const HOUSEKEEPING = /^(?:rm|rmdir|mv|cp|ln|mkdir|touch|chmod|chown|kill|pkill|gh|curl|wget)$/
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
  const isSameTool = ([step]: [number, unknown]): boolean =>
    cause === 'missing-module' && timeline.invocations(step).some(({ tool }) => tool === failed.tool)
  const [next, call] = working.find(isSameTool) ?? working[0] ?? []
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
    timeline.invocations(step).some((one) => typed(one) === typed(failed) && !isFed(one)),
  )
  if (
    !later ||
    more.some(({ tool }) => tool !== later.tool) ||
    !isPlainWork(later) ||
    triesLess(failed, later) ||
    (later.tool === 'git' && failed.tool !== 'git') ||
    isRepeated ||
    isMasking(call.command!)
  )
    return undefined

  const feeder = isFed(later) ? `${fullText(line[line.indexOf(later) - 1] ?? later)} | ` : ''
  const [before, after] = [typed(failed), `${feeder}${[later, ...more].map(typed).join(' && ')}`].map((text) =>
    timeline.relative(text),
  ) as [string, string]
  const isSuggested =
    failure.call.output.includes(after) && /\b(?:use|instead|through|via)\b/i.test(failure.call.output)
  const isOtherKindOfProject =
    cause === 'missing-path' &&
    !symptom.subject &&
    later.tool !== failed.tool &&
    !later.role &&
    !later.script &&
    (more.length > 0 || !later.operands.length)
  const isSameJob =
    isOtherKindOfProject ||
    isSmallChange(failed, later, symptom.line) ||
    wraps(failed, later, feeder !== '') ||
    sharesFile(failed, later) ||
    sharesRole(failed, later, call.output)
  const newWords = after.split(' ').filter((word) => !before.split(' ').includes(word))
  const isDoubtful = newWords.some(
    (word) =>
      isEvasive(word, later.tool) ||
      word === 'sudo' ||
      before
        .split(' ')
        .some(
          (old) =>
            isTypo(old, word) &&
            old.length > 3 &&
            (failed.tool !== 'tar' || old.startsWith('--')) &&
            !after.includes(old),
        ),
  )
  if (
    !(isSuggested || isSameJob) ||
    isDoubtful ||
    before === after ||
    Math.max(before.length, after.length) > MAX_COMMAND_CHARS
  )
    return undefined
  return {
    ...say(`Run ${code(after)} instead of ${code(before)}.`, `用 ${code(after)}，不要用 ${code(before)}。`),
    fix: {
      kind: 'command',
      key: `command:${failed.tool}:${newWords.join(' ') || after}`,
      uses: [after],
      avoids: [before],
    },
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
  const [inner, outer] = [failed, later].map((one) => typed(one).replace(/["']/g, '')) as [string, string]
  if (outer.startsWith(inner)) return hasFeeder || (later.input !== undefined && failed.input === undefined)
  const start = ` ${outer} `.indexOf(` ${inner} `)
  return (
    start > 0 &&
    outer
      .slice(0, start)
      .split(' ')
      .some((word) => !/^(?:\w+=.*|env|time|timeout|nice|\d+s?|)$/.test(word))
  )
}

/** The same line without a variable, or with one word spelt out further, as `main` to `HEAD:refs/for/main`. */
function isSmallChange(failed: Invocation, later: Invocation, error: string): boolean {
  const [lost, gained] = changedMiddle(typed(failed).split(' '), typed(later).split(' '))
  const [old = '', fresh] = [lost[0], gained[0]]
  if (lost.length !== 1 || gained.length > 1 || (failed.role === 'test' && fresh !== undefined)) return false
  if (fresh === undefined) return /^[A-Z_]+=/.test(old) && !STRICTNESS.test(old)
  if (fresh.endsWith(`.${old}`)) return mentions(error, old)
  if (failed.tool === 'tar') return old === failed.args[0]
  return (
    failed.tool === 'git' &&
    /^(?:push|pull|fetch)$/.test(failed.task) &&
    (fresh.endsWith(`/${old}`) || (old === 'origin' && mentions(error, old)))
  )
}

const typed = ({ command, input }: Invocation): string => (input ? `${command.text} < ${input}` : command.text)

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
  const role = later.role ?? (TEST_REPORT.test(output) || testCount(output) ? 'test' : undefined)
  const isWhole = !later.operands.length && isPlainTask(failed)
  return (
    role !== undefined &&
    role === failed.role &&
    role !== 'install' &&
    isWhole &&
    later.tool !== failed.tool &&
    sameLanguage(failed.tool, later.tool)
  )
}
