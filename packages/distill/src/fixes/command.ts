import { isMisuse } from '../causes.ts'
import { type Change, differenceOf } from '../difference.ts'
import { retryEnvironment } from '../environment.ts'
import type { Episode } from '../episode.ts'
import { isScratch } from '../files.ts'
import { entryOf, outline } from '../invocation.ts'
import type { Confidence, Remedy } from '../lesson.ts'
import { areRivals } from '../programs.ts'
import { isTypo } from '../text.ts'
import { commandAdvice } from './command-advice.ts'
import { causalChange, isEchoed, toldChange } from './command-change.ts'

/** Flags that stop tests from running side by side, and so from fighting over a lock. */
const SERIAL = /runInBand|no-file-parallelism|serial|(?:-[jnp]|threads|workers|concurrency|jobs)[= ]?[01]$/i
const MAX_CHANGES = 4
/** Anything longer is that day's query or message, rather than a setting. */
const MAX_CHANGE_CHARS = 80

/** A changed program, launcher, task, flag, variable or folder. `told` is what a person asked for. */
export function changedCommand(episode: Episode, told?: string): Remedy | undefined {
  const { failed, retry, attempts, cause, match, timeline } = episode
  const change = told ? toldChange(episode, told) : causalChange(episode)
  if (!change || !retry.tool || isSlip(episode)) return undefined
  if (change.head && isScratch(retry.head) && !retryEnvironment(episode)) return undefined

  const { head, wrappers, variables, folder, added, removed, replaced, gained } = change
  const uses = [
    ...wrappers,
    ...variables,
    ...added.map(({ text }) => text),
    ...(added.length ? [] : gained),
    ...(replaced?.slice(1) ?? []),
  ]
  const avoids = [...removed.map(({ text }) => text), ...(replaced?.slice(0, 1) ?? [])]
  const isRelated =
    told !== undefined ||
    avoids.length > 0 ||
    uses.some((text) => isEchoed(episode, text) || (SERIAL.test(text) && /lock|busy/i.test(episode.symptom.line)))
  if (uses.some((text) => text.length > MAX_CHANGE_CHARS)) return undefined
  if (uses.length > MAX_CHANGES || !(isRelated || (episode.isCertain && cause !== 'transient'))) return undefined
  if (head) {
    uses.push(outline(retry))
    avoids.push(outline(attempts[0]!))
  }
  if (folder && folder !== '.') uses.push(`cd ${folder}`)
  if (folder === '.') avoids.push(`cd ${timeline.relative(failed.command.folder!)}`)
  if (!uses.length && !avoids.length) return undefined

  const isRefusal = removed.length > 0 && (isMisuse(cause) || !uses.length)
  const identity = isRefusal
    ? removed.map(({ name }) => `${failed.task} without ${name}`)
    : match === 'other'
      ? [entryOf(retry) ?? retry.tool, retry.task]
      : uses
  return {
    ...commandAdvice(episode, change),
    fix: {
      kind: 'command',
      key: timeline.relative(`command:${failed.tool}:${identity.join(' ').replaceAll('=', ' ')}`),
      uses,
      avoids,
    },
    confidence: confidenceOf(episode, change, isRelated),
    weight: isRefusal || cause === 'port-in-use' ? 0.6 : 0.9,
    steps: [episode.retryAt],
    reach: replaced ? 'exact' : 'siblings',
  }
}

function confidenceOf(episode: Episode, { replaced, folder, removed, added }: Change, isRelated: boolean): Confidence {
  const { failed, retry, cause, symptom } = episode
  if (replaced) {
    const isLasting =
      failed.role === 'install' ||
      cause === 'port-in-use' ||
      cause === 'connection' ||
      /^(?:main|master|develop|trunk|origin)$/.test(replaced[0])
    return isLasting ? 'sure' : 'weak'
  }
  // Leaving a refused flag out of some other question only repeats what the error said.
  const { keepsTargets, dropped, gained } = differenceOf(episode)
  if (
    removed.length &&
    !added.length &&
    (!keepsTargets || gained.length || dropped.some((option) => !removed.includes(option)))
  )
    return 'weak'
  // A retry aimed at something else may simply not have met the problem, unless the program itself was the problem.
  const isOfProgram = symptom.subject === failed.tool || /^(?:missing-(?:command|task)|usage|timeout)$/.test(cause)
  const isElsewhere = !keepsTargets && retry.operands.length > 0 && !folder
  return isElsewhere && !isRelated && !isOfProgram ? 'weak' : 'sure'
}

/** Whether the change only mends a mistyped word. */
function isSlip({ failed, retry, cause }: Episode): boolean {
  if (cause === 'missing-task' && failed.task !== retry.task && isTypo(failed.task, retry.task)) return true
  const before = [failed.command.program, ...failed.command.args]
  const after = [retry.command.program, ...retry.command.args]
  const [wrong, ...moreWrong] = before.filter((word) => !after.includes(word))
  const [right, ...moreRight] = after.filter((word) => !before.includes(word))
  if (!wrong || !right || moreWrong.length || moreRight.length || /^-\w$/.test(wrong)) return false
  // `npm` and `pnpm`, or `run.js` and `run.cjs`, are a letter apart and no slips.
  const isOtherProgram =
    wrong === before[0] &&
    (cause !== 'missing-command' || areRivals(wrong, right) || right.endsWith(wrong) || right.includes('/'))
  const isOtherExtension = wrong.replace(/\.\w+$/, '') === right.replace(/\.\w+$/, '')
  return !isOtherProgram && !isOtherExtension && isTypo(wrong, right)
}
