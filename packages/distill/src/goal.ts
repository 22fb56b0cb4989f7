import type { Symptom } from '@immune/sense'
import { type Cause, isInCode, isInSetting, isMisuse } from './causes.ts'
import { linesOf } from './files.ts'
import { entryOf, type Invocation } from './invocation.ts'
import { RIVALS, TASK_RUNNERS } from './programs.ts'
import { isTypo, mentions, stemOf } from './text.ts'

/** `same` is the same program and task; `other` reaches for the same end by another one. */
export type Match = 'same' | 'other'

/** Whether a later command tries again what the failed one tried. */
export function matchGoal(
  failed: Invocation,
  later: Invocation,
  { cause, symptom }: { cause: Cause; symptom: Symptom },
): Match | undefined {
  if (
    (isQuery(later) && !isQuery(failed)) ||
    (later.command.role !== 'work' && failed.command.role === 'work' && cause !== 'missing-command')
  )
    return undefined
  if (failed.inline !== undefined || later.inline !== undefined)
    return sameCode(failed, later, cause) ? 'same' : undefined
  const entry = entryOf(failed)
  const isSameProgram =
    (entry && entry === entryOf(later)) || (failed.tool === later.tool && !failed.script && !later.script)
  if (isSameProgram && (failed.task === later.task || (!failed.task && failed.role && failed.role === later.role)))
    return 'same'
  if (isSameProgram && isRenamedTask(failed, later, cause)) return 'other'
  if (cause === 'missing-command' && symptom.subject === failed.command.program && isStandIn(failed, later))
    return 'other'
  // Another test command that passes says nothing of a red test.
  if (isInCode(cause) || cause === 'transient') return undefined
  if (failed.role === 'install' && later.role === 'install')
    return sameInstall(failed, later, symptom) ? 'other' : undefined
  if (areRivals(failed.tool, later.tool) && failed.task === later.task) return 'other'
  if (!failed.role || failed.role !== later.role) return undefined
  const targets = new Set(failed.operands.map(targetOf))
  const isSameTarget = later.operands.some((word) => targets.has(targetOf(word)))
  const isWholeRun = !targets.size && !later.operands.length && !isSameProgram
  return isInSetting(cause) || isSameTarget || (isWholeRun && cause !== 'other') ? 'other' : undefined
}

export function areRivals(one: string, other: string): boolean {
  return one !== other && RIVALS.some((group) => group.has(one) && group.has(other))
}

/** What an operand names, however it is spelt: `tests/cart.py::test_sum` and `tests.cart` are both `cart`. */
export function targetOf(operand: string): string {
  const file = operand.split('::')[0]!.replace(/\/\.\.\.$/, '')
  return /[\\/]|\.(?:[a-z]{1,3}|java)$/.test(file) ? stemOf(file) : file.split('.').at(-1)!
}

/** Asking a program about itself tries nothing. */
export function isQuery({ args }: Invocation): boolean {
  const isAlone = args.length === 1 && /^(?:-[vVh]|help|version)$/.test(args[0]!)
  return (
    isAlone ||
    args.some((word) =>
      /^--(?:help|version|list[\w-]*|collect-only|co|markers|fixtures|showConfig)$|^-(?:version|list)$/.test(word),
    )
  )
}

/** `test` became `test:ci`, or a task that does not exist became one with a like name. */
function isRenamedTask(failed: Invocation, later: Invocation, cause: Cause): boolean {
  if (!failed.task || !later.task || (!isMisuse(cause) && cause !== 'timeout')) return false
  const parts = failed.task.split(/[:_ -]/)
  const isAlike = TASK_RUNNERS.has(failed.tool) && later.task.split(/[:_ -]/).some((part) => parts.includes(part))
  return isAlike || isTypo(failed.task, later.task)
}

/** Another program given the same job, such as `python3` for `python` or `docker compose` for `docker-compose`. */
function isStandIn(failed: Invocation, later: Invocation): boolean {
  const isLikeName =
    later.command.text.includes(failed.tool) || (later.tool.length > 2 && failed.tool.includes(later.tool))
  if (later.command.role !== 'work' && failed.command.role === 'work') return false
  if (!failed.args.length) return isLikeName
  const stems = new Set(later.args.map(stemOf))
  const shared = failed.args.filter((word) => stems.has(stemOf(word))).length
  return isLikeName ? shared > 0 : shared === failed.args.length && (shared >= 2 || failed.role !== undefined)
}

function sameInstall(failed: Invocation, later: Invocation, { line }: Symptom): boolean {
  const packageOf = (operand: string): string => operand.split(/(?<=.)[=@<>]/)[0]!
  if (!failed.operands.length) return !later.operands.length && areRivals(failed.tool, later.tool)
  const wanted = failed.operands
    .map(packageOf)
    .filter((name) => areRivals(failed.tool, later.tool) || mentions(line, name))
  return later.operands.some((operand) => wanted.includes(packageOf(operand)))
}

/** Inline programs are the same one when most of the failed one is still there, or all of its imports. */
function sameCode(failed: Invocation, later: Invocation, cause: Cause): boolean {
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
