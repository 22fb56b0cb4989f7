import { type Call, echoedCommand, type Symptom } from '@immune/sense'
import { type Cause, isInCode, isInSetting, isMisuse } from './causes.ts'
import { linesOf } from './files.ts'
import { entryOf, type Invocation } from './invocation.ts'
import { areRivals, sameLanguage, TASK_RUNNERS } from './programs.ts'
import { isWaiting, printsAlike, runsAsManyTests, testCount } from './same-job.ts'
import { baseName, isTypo, mentions, stemOf } from './text.ts'

/** `same` is the same program and task; `other` reaches for the same end by another one. */
export type Match = 'same' | 'other'

interface Reason {
  cause: Cause
  symptom: Symptom
  call: Call
}

/** Whether a later command tries again what the failed one tried. `output` is what that later call printed. */
export function matchGoal(failed: Invocation, later: Invocation, reason: Reason, output = ''): Match | undefined {
  if (failed.command.role === 'work' && later.command.role !== 'work') return undefined
  if (/^(?:-h|--help)$/.test(failed.args.at(-1) ?? '') || triesLess(failed, later) || later.head.includes('$('))
    return undefined
  if (failed.inline !== undefined || later.inline !== undefined)
    return sameCode(failed, later, reason) ? 'same' : undefined
  if (isOtherPackage(failed, later) && !isMisuse(reason.cause)) return undefined
  const entry = entryOf(failed)
  const isSameProgram =
    (entry && entry === entryOf(later)) || (failed.tool === later.tool && !failed.script && !later.script)
  if (isSameProgram && (failed.task === later.task || (!failed.task && failed.role && failed.role === later.role)))
    return 'same'
  if (reason.cause === 'transient' || reason.cause === 'lint') return undefined
  const isOther = isSameProgram
    ? isOtherTask(failed, later, reason, output)
    : isStandIn(failed, later, reason) || isOtherRoute(failed, later, reason, output)
  return isOther || runsOnce(failed, later, reason, output) || isUnwrapped(failed, later, reason) ? 'other' : undefined
}

/** A task's own command, run directly on the same files with another setting. */
function isUnwrapped(failed: Invocation, later: Invocation, { cause, call }: Reason): boolean {
  const echoed = TASK_RUNNERS.has(failed.tool) && !isInCode(cause) && echoedCommand(call.output)
  if (
    !echoed ||
    !mentions(echoed, later.tool) ||
    ![later.script ?? '', ...later.operands].every((word) => echoed.includes(word))
  )
    return false
  return later.args.some((word) => !echoed.includes(word)) || Object.keys(later.command.env).length > 0
}

/** A test run builds first, so to a failed build it is that build tried again. */
export function asBuild(failed: Invocation, later: Invocation): Invocation {
  const isWider = /^(?:g?make|cargo|mvnw?|gradlew?|dotnet)$/.test(failed.tool) && later.tool === failed.tool
  if (!isWider || failed.role !== 'build' || later.role !== 'test') return later
  const args = later.args.flatMap((word) => (word === later.task ? failed.verb : word))
  return { ...later, args, verb: failed.verb, task: failed.task, role: failed.role }
}

/** A command that waits for ever, then its sibling task that does the work once, or the program that it had started. */
function runsOnce(failed: Invocation, later: Invocation, { cause, call }: Reason, output: string): boolean {
  if (cause !== 'timeout') return false
  const waits = isWaiting(call.output) || failed.role === 'serve' || /^(?:run|watch)\b/.test(failed.task)
  if (!waits || /^(?:lint|format|install)$/.test(later.role ?? '')) return false
  if (later.tool !== failed.tool) return mentions(call.output, later.script ?? later.tool)
  return (
    TASK_RUNNERS.has(later.tool) &&
    !/^(?:run|help|)$|clean/.test(later.task) &&
    (/\b(?:once|check|ci|smoke)\b/.test(later.task) || printsAlike(call.output, output))
  )
}

/** One package of a workspace passing says nothing of another. */
function isOtherPackage(failed: Invocation, later: Invocation): boolean {
  const [before, after] = [failed, later].map(({ tool, args }) =>
    /^(?:cargo|npm|pnpm|turbo|mvnw?)$/.test(tool)
      ? / (?:-p|-pl|-F|--package|--filter|--workspace)[ =](\w\S*|@\S+)/.exec(` ${args.join(' ')}`)?.[1]
      : undefined,
  )
  return before !== undefined && after !== undefined && !before.includes(after) && !after.includes(before)
}

/** What an operand names, however it is spelt: `tests/cart.py::test_sum` and `tests.cart` are both `cart`. */
export function targetOf(operand: string): string {
  const file = operand.split('::')[0]!.replace(/\/\.\.\.$/, '')
  return /[\\/]|\.(?:[a-z]{1,3}|java)$/.test(file) ? stemOf(file) : file.split('.').at(-1)!
}

/** Flags with which a program only goes through the motions, or carries on past errors. */
const REHEARSALS: [tools: RegExp, flags: RegExp][] = [
  [/^(?:gcc|g\+\+|cc|c\+\+|clang|clang\+\+)$/, /^-(?:[cES]|fsyntax-only)$/],
  [/^g?make$/, /^-[niqt]$/],
  [/^(?:php|node)$/, /^(?:-l|--check)$/],
  [/^(?:ba|z|da)?sh$/, /^-n$/],
  [/^(?:perl|ruby|node)$/, /^-w?c$/],
]

function isRehearsal({ tool, args, script }: Invocation): boolean {
  const own = script ? args.slice(0, args.indexOf(script)) : args
  return (
    /^(?:py_compile|compileall)$/.test(tool) ||
    args.includes('--dry-run') ||
    REHEARSALS.some(([tools, flags]) => tools.test(tool) && own.some((word) => flags.test(word)))
  )
}

/** Whether a later command could pass without getting as far as the failed one did. */
export function triesLess(failed: Invocation, later: Invocation): boolean {
  return [isQuery, isRehearsal].some((isLess) => isLess(later) && !isLess(failed))
}

/** Asking a program about itself tries nothing. */
export function isQuery({ args, tool }: Invocation): boolean {
  const isAlone = args.length === 1 && (tool === 'make' ? /^help$/ : /^(?:-[vVh]|help|version)$/).test(args[0]!)
  return (
    isAlone ||
    args.at(-1) === '-h' ||
    args.some((word) =>
      /^--(?:help|version|list(?:-[\w-]+|[A-Z]\w*)?|collect-only|co|markers|fixtures|showConfig|clearCache)$|^-(?:version|list)$/.test(
        word,
      ),
    )
  )
}

/** `test` became `test:ci`, or a task that does not exist became one that does the same job. */
function isOtherTask(failed: Invocation, later: Invocation, { cause }: Reason, output: string): boolean {
  if (!later.task || (!isMisuse(cause) && cause !== 'timeout')) return false
  if (failed.task === 'watch') return failed.args.includes(later.task) || later.role === 'build'
  if (!failed.task && failed.script) return cause === 'usage'
  const parts = failed.task.split(/[:_ -]/)
  const isAlike = TASK_RUNNERS.has(failed.tool) && later.task.split(/[:_ -]/).some((part) => parts.includes(part))
  const role = later.role ?? (testCount(output) ? 'test' : undefined)
  return isAlike || (role !== undefined && failed.role === role) || isTypo(failed.task, later.task)
}

/** Another program given the same arguments, such as `gawk` for `awk` or `docker compose` for `docker-compose`. */
function isStandIn(failed: Invocation, later: Invocation, { cause, symptom }: Reason): boolean {
  const typed = [later.head, ...later.verb].join('-')
  const isLikeName = failed.tool.length > 1 && failed.tool !== later.tool && typed.includes(failed.tool)
  const stems = new Set(later.args.map(stemOf))
  const shared = failed.args.filter((word) => stems.has(stemOf(word))).length
  const isSameLine = shared === failed.args.length
  if (cause !== 'missing-command' || symptom.subject !== failed.command.program)
    return (
      isSameLine &&
      (isLikeName ? shared > 0 && cause !== 'assertion' : shared > 1 && isMisuse(cause) && later.role === 'build')
    )
  return isLikeName ? isSameLine || shared > 0 : isSameLine && shared >= 2
}

/** Another program that does the same job, or is given the same file. */
function isOtherRoute(
  failed: Invocation,
  later: Invocation,
  { cause, symptom, call }: Reason,
  output: string,
): boolean {
  if (failed.command.role !== 'work') return false
  if (failed.role === 'install' || later.role === 'install')
    return failed.role === later.role && sameInstall(failed, later, symptom)
  const targetsOf = ({ script, operands }: Invocation): string[] =>
    [...(script ? [script] : []), ...operands].filter((word) => /[./]/.test(word)).map(targetOf)
  const [before, after] = [targetsOf(failed), targetsOf(later)]
  const folders = failed.operands.flatMap((word) => word.split('/').slice(1, -1))
  const isSameTarget =
    after.some((target) => before.includes(target)) ||
    later.operands.some((word) => folders.includes(word.split('.')[0]!))
  const isSameRole = failed.role !== undefined && failed.role === later.role
  if (failed.tool === later.tool && failed.task === later.task && later.script === '.') return cause !== 'assertion'
  if (cause === 'compile') return isSameRole && isSameTarget
  // Another test command that passes says nothing of a red test, unless it ran them all. Going round the
  // project's own command is more likely a second try at a flaky one.
  if (isInCode(cause)) return isSameRole && !TASK_RUNNERS.has(failed.tool) && runsAsManyTests({ call, cause }, output)
  if (areRivals(failed.tool, later.tool) && failed.task === later.task) return true
  if (!sameLanguage(failed.tool, later.tool)) return false
  if (failed.script && !failed.role) {
    const isWrapped = TASK_RUNNERS.has(later.tool) && later.role !== 'test' && mentions(output, baseName(failed.script))
    return isWrapped || (isSameTarget && later.script !== undefined)
  }
  if (!isSameRole)
    return (
      (failed.tool === 'rustc' && later.tool === 'cargo') ||
      (!later.role && !failed.role && isSameTarget && cause === 'timeout')
    )
  const isOfProgram =
    symptom.subject === failed.tool ||
    symptom.subject === failed.command.program ||
    isMisuse(cause) ||
    cause === 'timeout'
  if (isOfProgram || isSameTarget) return true
  if (
    cause === 'other' &&
    !TASK_RUNNERS.has(failed.tool) &&
    !later.operands.length &&
    runsAsManyTests({ call, cause }, output)
  )
    return true
  if (failed.args.some((word) => word.length > 3 && symptom.subject?.endsWith(word.replace(/^\.\//, '')))) return false
  // A run of everything covers what failed; a run of something else, or of a task's sibling, does not.
  return (
    !after.length && isPlainTask(failed) && (isInSetting(cause) || cause.startsWith('missing-') || cause === 'syntax')
  )
}

/** A task such as `test:e2e` is one of several, and no other command stands for it. */
export function isPlainTask({ task }: Invocation): boolean {
  return !/[:-]|e2e|integration/.test(task)
}

function sameInstall(failed: Invocation, later: Invocation, { line }: Symptom): boolean {
  const packageOf = (operand: string): string => operand.split(/(?<=.)[=@<>]/)[0]!
  const isRival = areRivals(failed.tool, later.tool)
  if (!failed.operands.length) return !later.operands.length && isRival
  const wanted = failed.operands.map(packageOf).filter((name) => isRival || mentions(line, name))
  return (isRival && !later.operands.length) || later.operands.some((operand) => wanted.includes(packageOf(operand)))
}

/** Inline programs are the same one when most of the failed one is still there, or all of its imports. */
function sameCode(failed: Invocation, later: Invocation, { cause }: Reason): boolean {
  if (failed.inline === undefined || later.inline === undefined) return false
  const statements = (text: string): string[] => linesOf(text.replaceAll(';', '\n'))
  const [before, after] = [statements(failed.inline), new Set(statements(later.inline))]
  const imports =
    cause === 'missing-module' ? before.filter((line) => /^(?:import|from|use)\b|\brequire\b/.test(line)) : []
  return (
    (imports.length > 0 && imports.every((line) => after.has(line))) ||
    before.filter((line) => after.has(line)).length >= 0.6 * before.length
  )
}
