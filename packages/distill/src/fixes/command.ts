import { isInCode, isInSetting, isMisuse } from '../causes.ts'
import { type Difference, differenceOf, flagName, isEmpty, optionText } from '../difference.ts'
import type { Episode } from '../episode.ts'
import { isScratch } from '../files.ts'
import { targetOf } from '../goal.ts'
import { entryOf, type Invocation, outline } from '../invocation.ts'
import type { Remedy } from '../lesson.ts'
import { SYSTEM_TOOLS } from '../programs.ts'
import { isTypo, mentions, sharedWords } from '../text.ts'
import { commandAdvice } from './command-advice.ts'

/** Flags that choose which tests or rules run, or that accept whatever the code now does. */
const SELECTING =
  /^(?:-[kmtu]|-run|-skip|-short|-Dtest|--(?:grep|filter|tests?|test-name-pattern|testNamePattern|testPathPatterns?|testPathIgnorePatterns|ignore[\w-]*|exclude[\w-]*|skip[\w-]*|only|lf|last-failed|lib|tag|example|update[\w-]*|snapshot-update|disable[\w-]*|rule|select|max-warnings|retry|retries|reruns|new-from-rev|no-config|no-eslintrc))(?:=|$)/
/** Flags that make a command do another job, or push past an objection without meeting it. */
const EVASIVE =
  /^(?:--(?:force|abort|continue|skip[\w-]*|quit|allow-empty|dry-run|no-deps|no-run|admin|fix|write|autocorrect)|-D)$|^(?:PYTHONHASHSEED|SEED)=/
const MAX_CHANGES = 4

/** A changed program, launcher, task, flag, variable or folder. `isTold` means that a person asked for it. */
export function changedCommand(episode: Episode, isTold = false): Remedy | undefined {
  const { failed, retry, attempts, cause, match } = episode
  const found = differenceOf(episode)
  const difference = isTold ? found : relevantPart(episode, found)
  if (!difference || isEmpty(difference) || isSlip(failed, retry)) return undefined

  const { head, wrappers, variables, folder, added, removed, replaced } = difference
  const uses = [...wrappers, ...variables, ...added.map(optionText), ...(replaced ? [replaced[1]] : [])]
  const avoids = [...removed.map(optionText), ...(replaced ? [replaced[0]] : [])]
  const isRelated = isEchoed(episode, uses) || avoids.length > 0
  if (uses.length > MAX_CHANGES || !(isTold || isRelated || (episode.isCertain && cause !== 'transient')))
    return undefined

  if (head) {
    uses.push(outline(retry))
    avoids.push(outline(attempts[0]!))
  }
  if (folder) uses.push(`cd ${folder}`)
  const isRefusedFlag = isMisuse(cause) && removed.length > 0
  const identity = isRefusedFlag
    ? removed.map(([flag]) => `no ${flagName(flag)}`)
    : match === 'other'
      ? [failed.tool, entryOf(retry) ?? retry.tool, retry.task]
      : uses
  return {
    ...commandAdvice(episode, difference),
    fix: {
      kind: 'command',
      key: episode.timeline.relative(`command:${failed.tool}:${identity.join(' ').replaceAll('=', ' ')}`),
      uses,
      avoids,
    },
    confidence: replaced || (failed.command.role !== 'work' && !isRefusedFlag && !head) ? 'weak' : 'sure',
    weight: isRefusedFlag || cause === 'port-in-use' ? 0.6 : 0.9,
    steps: [episode.retryAt],
    reach: replaced ? 'exact' : 'siblings',
  }
}

function isEchoed({ words, call }: Episode, changes: string[]): boolean {
  return changes.some(
    (text) => sharedWords(text, words) > 0 || (text.length > 4 && mentions(call.output, flagName(text.split(' ')[0]!))),
  )
}

/** The part of a difference that can be the fix, or nothing if the retry asked another question. */
function relevantPart(episode: Episode, difference: Difference): Difference | undefined {
  const { failed, retry, cause, match, symptom } = episode
  const { added, removed, gained, isFaithful, head } = difference
  const nothing: Difference = {
    ...difference,
    head: false,
    wrappers: [],
    variables: [],
    folder: undefined,
    added: [],
    removed: [],
    replaced: undefined,
  }

  if (isMisuse(cause) && removed.length && match === 'same') {
    // Another flag is the refused one's replacement only if nothing else changed.
    return { ...nothing, removed, added: isFaithful && !gained.length && added.length === 1 ? added : [] }
  }
  if (cause === 'missing-command' && head) return { ...nothing, head, variables: difference.variables }
  if (failed.command.role !== 'work' && !isMisuse(cause)) return undefined
  if (difference.replaced && (cause === 'missing-path' || cause === 'other' || isInCode(cause))) return undefined
  if (difference.wrappers.includes('sudo')) {
    return episode.call.symptoms.some((one) => one.class === 'permission') && SYSTEM_TOOLS.has(retry.tool)
      ? { ...nothing, wrappers: ['sudo'] }
      : undefined
  }
  // A scratch script's own flags are gone with it.
  if (
    retry.script &&
    isScratch(retry.script) &&
    added.some(([flag]) => retry.args.indexOf(flag) > retry.args.indexOf(retry.script!))
  )
    return undefined
  if (cause === 'permission' && match === 'other') return undefined

  const isCheck = failed.role === 'test' || failed.role === 'lint' || failed.role === 'typecheck'
  const isSelecting = ([flag]: [string, string?]): boolean => isCheck && SELECTING.test(flag)
  const isNarrower = added.some(isSelecting) || (isCheck && gained.length > 0)
  const mayNarrow =
    isInSetting(cause) &&
    (cause !== 'timeout' || head) &&
    (cause !== 'missing-module' || head || difference.variables.length > 0)
  if (isNarrower && !mayNarrow) return undefined
  const options = added.filter((option) => !isSelecting(option))
  if ([...options.map(([flag]) => flag), ...difference.variables].some((word) => EVASIVE.test(word))) return undefined

  // With another program, its other flags are only how that program is called.
  if (match === 'other')
    return {
      ...nothing,
      head,
      variables: difference.variables,
      folder: difference.folder,
      added: options.filter((option) => isEchoed(episode, [option[0]]) || !failed.args.length),
    }
  const echoed =
    isInCode(cause) && !isFaithful ? [] : options.filter((option) => isEchoed(episode, [optionText(option)]))
  if (echoed.length && failed.tool === retry.tool && mentions(episode.call.output, flagName(echoed[0]![0]))) {
    // The program itself named the flag, so the rest of the difference is chance.
    return { ...nothing, added: echoed, removed: difference.removed }
  }
  if (isFaithful)
    return { ...difference, added: options, folder: cause === 'assertion' ? undefined : difference.folder }
  if (isInSetting(cause) && !symptom.bare) return { ...difference, added: echoed, removed: [] }
  return undefined
}

/** Whether the change only mends a mistyped word. */
function isSlip(failed: Invocation, fixed: Invocation): boolean {
  const [before, after] = [failed, fixed].map(({ command }) => [command.program, ...command.args]) as [
    string[],
    string[],
  ]
  const [wrong, ...moreWrong] = before.filter((word) => !after.includes(word))
  const [right, ...moreRight] = after.filter((word) => !before.includes(word))
  if (!wrong || !right || moreWrong.length || moreRight.length) return false
  // `npm` and `pnpm`, or `run.js` and `run.cjs`, are a letter apart and no slips.
  const isChoice =
    wrong === before[0]
      ? wrong.length < right.length && (right.endsWith(wrong) || right.includes('/'))
      : /\.\w+$/.test(wrong) && targetOf(wrong) === targetOf(right)
  return !isChoice && isTypo(wrong, right)
}
