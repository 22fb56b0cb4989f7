import { conditionOf, isInCode, isMisuse } from '../causes.ts'
import { type Difference, differenceOf, isEmpty, isSlip, optionText } from '../difference.ts'
import type { Episode } from '../episode.ts'
import { isScratch } from '../files.ts'
import { type Invocation, outline } from '../invocation.ts'
import type { Advice, Remedy } from '../lesson.ts'
import { code, mentions, sharedWords, stemOf } from '../text.ts'

/** Flags that choose which tests or rules run, or that accept whatever the code now does. */
const SELECTING =
  /^(?:-[kmtu]|-run|-skip|-short|-Dtest|--(?:grep|filter|tests?|test-name-pattern|testNamePattern|testPathPatterns?|testPathIgnorePatterns|ignore[\w-]*|exclude[\w-]*|skip|only|lf|last-failed|lib|tag|example|update[\w-]*|snapshot-update|disable[\w-]*|rule|select|max-warnings|retry|retries|reruns|new-from-rev))(?:=|$)/

/** A changed program, launcher, task, flag, variable or folder. `isTold` means that a person asked for it. */
export function changedCommand(episode: Episode, isTold = false): Remedy | undefined {
  const { failed, retry, attempts, symptom, cause, timeline } = episode
  const difference = differenceOf([...attempts, failed], retry, symptom.line, isMisuse(cause))
  if (difference.folder && !isRealMove(episode, difference.folder)) difference.folder = undefined
  if (!isTold && isCheck(failed) && !isMisuse(cause)) {
    if (isNarrower(episode, difference)) return undefined
    difference.added = difference.added.filter(([flag]) => !SELECTING.test(flag!))
  }
  if (isEmpty(difference) || isSlip(failed, retry)) return undefined
  if (difference.replaced.length && cause === 'missing-path') return undefined

  const options = difference.added.map(optionText)
  const uses = [
    ...difference.wrappers,
    ...difference.variables,
    ...options,
    ...difference.replaced.map(([, right]) => right),
  ]
  const isRelated = uses.some(
    (text) => sharedWords(text, episode.words) || mentions(episode.call.output, text.split('=')[0]!),
  )
  if (!isTold && !isRelated && (cause === 'transient' || (!episode.isBlamed && !allRetried(episode)))) return undefined

  const avoids = [...difference.removed.map(optionText), ...difference.replaced.map(([wrong]) => wrong)]
  if (difference.head) {
    uses.push(outline(retry))
    avoids.push(outline(attempts[0] ?? failed))
  }
  if (difference.folder) uses.push(`cd ${timeline.relative(difference.folder)}`)
  return {
    ...phrase(episode, difference),
    fix: {
      kind: 'command',
      key: `command:${retry.tool}:${uses.join(' ')}:${uses.length ? '' : avoids.join(' ')}`,
      uses,
      avoids,
    },
    confidence: difference.replaced.length ? 'weak' : 'sure',
    weight: 0.9,
    steps: [episode.retryAt],
    coversNear: !difference.replaced.length,
  }
}

const isCheck = ({ role }: Invocation): boolean => role === 'test' || role === 'lint' || role === 'typecheck'

/** Whether the retry left out the very thing that failed. */
function isNarrower({ failed, retry, cause }: Episode, { added, gained, lost }: Difference): boolean {
  const isInTests = isInCode(cause)
  if (added.some(([flag]) => SELECTING.test(flag!))) return isInTests || cause === 'other' || cause === 'timeout'
  const targets = new Set(failed.operands.map(stemOf))
  return (
    isInTests &&
    (gained.some((word) => !targets.has(stemOf(word))) ||
      (lost.length > 0 && retry.operands.length > 0 && !gained.length))
  )
}

/** Agents prefix `cd` to the project's root out of habit, which changes nothing. */
function isRealMove({ timeline, cause }: Episode, folder: string): boolean {
  const inside = timeline.relative(folder)
  return inside !== '.' && !isScratch(`${folder}/`) && cause !== 'assertion' && !/^(?:[/~$]|\.\.|[A-Z]:)/.test(inside)
}

/** Whether every working command of the failed line ran again, so that the one that changed must be the cause. */
function allRetried({ timeline, at, retryAt }: Episode): boolean {
  const tools = new Set(timeline.invocations(retryAt).map(({ tool }) => tool))
  return timeline.invocations(at).every(({ tool, command }) => command.role !== 'work' || tools.has(tool))
}

function phrase(episode: Episode, difference: Difference): Advice {
  const { retry, attempts, failed, cause, timeline } = episode
  const { head, wrappers, variables, folder, added, removed, replaced, gained } = difference
  const before = code(outline(attempts[0] ?? failed))
  const [options, dropped] = [added, removed].map((list) => list.map(optionText).join(' '))
  const kept = [...added.flat(), ...replaced.map(([, right]) => right)]
  const full = [...wrappers, ...variables, outline(retry, kept)].join(' ')
  const plain = code(outline(retry))

  if (folder) {
    const place = timeline.relative(folder).replace(/^\.\/|\/$/g, '')
    const whole = code(`cd ${place} && ${full}`)
    return {
      advice: `Run it from ${code(`${place}/`)}: use ${whole}, not ${before} at the root.`.replace(
        'Run it from',
        `Work in`,
      ),
      adviceZh: `在 ${code(`${place}/`)} 目录下运行：用 ${whole}，不要在根目录运行 ${before}。`,
    }
  }
  if (head)
    return { advice: `Run ${code(full)} instead of ${before}.`, adviceZh: `用 ${code(full)}，不要用 ${before}。` }
  if (replaced[0]) {
    const [wrong, right] = replaced[0].map(code)
    return {
      advice: `Give ${plain} ${right} instead of ${wrong}.`,
      adviceZh: `运行 ${plain} 时用 ${right}，不要用 ${wrong}。`,
    }
  }
  if (dropped && !options)
    return {
      advice: `Run ${code(full)} without ${code(dropped)}.`,
      adviceZh: `运行 ${code(full)} 时去掉 ${code(dropped)}。`,
    }
  if (dropped)
    return {
      advice: `Run ${code(full)} instead of passing ${code(dropped)}.`,
      adviceZh: `用 ${code(full)}，不要用 ${code(dropped)}。`,
    }
  const whole = code(retry.tool === 'git' && gained.length ? `${full} <branch>` : full)
  if (cause === 'port-in-use') {
    const [en, zh] = conditionOf(cause)
    return {
      advice: `If ${before} ${en}, choose another, as in ${whole}.`,
      adviceZh: `如果 ${before} ${zh}，换一个端口，例如 ${whole}。`,
    }
  }
  return { advice: `Run ${whole}, not plain ${before}.`, adviceZh: `用 ${whole}，不要直接运行 ${before}。` }
}
