import { type Cause, isInCode, isMisuse } from './causes.ts'
import { linesOf } from './files.ts'
import { entryOf, type Invocation } from './invocation.ts'
import { RIVALS, TASK_RUNNERS } from './programs.ts'
import { isTypo, mentions, stemOf } from './text.ts'

/** `same` is the same program and task; `other` reaches for the same end by another one. */
export type Match = 'same' | 'other'

/** Whether a later command tries again what the failed one tried. */
export function matchGoal(failed: Invocation, later: Invocation, cause: Cause, error: string): Match | undefined {
  if (isQuery(later) && !isQuery(failed)) return undefined
  if (failed.inline !== undefined || later.inline !== undefined) return sameCode(failed, later) ? 'same' : undefined
  const entry = entryOf(failed)
  if (entry && entry === entryOf(later)) return failed.task === later.task ? 'same' : renamedTask(failed, later, cause)
  if (failed.tool === later.tool && !failed.script && !later.script) {
    if (failed.task === later.task || (failed.role && failed.role === later.role && !failed.task)) return 'same'
    if (renamedTask(failed, later, cause)) return 'other'
  }
  if (cause === 'missing-command' && mentions(error, failed.command.program) && sameArguments(failed, later))
    return 'other'
  // Another test command that passes says nothing of a red test.
  if (isInCode(cause)) return undefined
  if (areRivals(failed.tool, later.tool) && failed.task === later.task) return 'other'
  if (!failed.role || failed.role !== later.role) return undefined
  if (failed.role !== 'install') return 'other'
  const packages = failed.operands.map(packageName)
  const isSamePackage = later.operands.some(
    (name) => packages.includes(packageName(name)) && mentions(error, packageName(name)),
  )
  return isSamePackage || (areRivals(failed.tool, later.tool) && !later.operands.length) ? 'other' : undefined
}

export function areRivals(one: string, other: string): boolean {
  return one !== other && RIVALS.some((group) => group.has(one) && group.has(other))
}

const packageName = (operand: string): string => operand.split(/(?<=.)[=@<>]/)[0]!

/** Asking a program about itself tries nothing. */
export function isQuery({ args, task }: Invocation): boolean {
  return (
    args.some((word) => /^--(?:help|version|list[\w-]*|dry-run|collect-only|co)$|^-(?:h|version)$/.test(word)) ||
    (args.length === 1 && /^-[vV]$/.test(args[0]!)) ||
    (/^(?:help|version|run)$/.test(task) && args.length === 1 && task !== 'run')
  )
}

/** `test` became `test:ci`, or a task that does not exist became one with a like name. */
function renamedTask(failed: Invocation, later: Invocation, cause: Cause): Match | undefined {
  if (!failed.task || !later.task || (!isMisuse(cause) && cause !== 'timeout')) return undefined
  const parts = failed.task.split(/[:_ -]/)
  const isAlike = TASK_RUNNERS.has(failed.tool) && later.task.split(/[:_ -]/).some((part) => parts.includes(part))
  return isAlike || isTypo(failed.task, later.task) ? 'other' : undefined
}

function sameArguments(failed: Invocation, later: Invocation): boolean {
  const stems = new Set(later.args.map(stemOf))
  const isLikeName = later.head.includes(failed.tool) || failed.tool.includes(later.tool)
  if (!failed.args.length) return isLikeName
  const shared = failed.args.filter((word) => stems.has(stemOf(word))).length
  return shared === failed.args.length
    ? isLikeName || shared >= 2 || failed.role !== undefined
    : isLikeName && shared > 0
}

/** Inline programs are the same one when most of the failed one is still there. */
function sameCode(failed: Invocation, later: Invocation): boolean {
  if (failed.inline === undefined || later.inline === undefined) return false
  const statements = (text: string): string[] => linesOf(text.replaceAll(';', '\n'))
  const [before, after] = [statements(failed.inline), new Set(statements(later.inline))]
  return before.filter((line) => after.has(line)).length >= 0.6 * before.length
}
