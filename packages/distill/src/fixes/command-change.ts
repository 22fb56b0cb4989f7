import { isInCode, isInSetting, isMisuse } from '../causes.ts'
import { type Change, differenceOf, NO_CHANGE } from '../difference.ts'
import type { Episode } from '../episode.ts'
import { isScratch } from '../files.ts'
import { entryOf, type Invocation } from '../invocation.ts'
import { MENDING, type Option } from '../options.ts'
import { SYSTEM_TOOLS } from '../programs.ts'
import { isEvasive, NOT_OURS, OVERRIDE, STRICTNESS } from '../safety.ts'
import { runsAsManyTests } from '../same-job.ts'
import { mentions, sharedWords } from '../text.ts'

/** Flags that choose which tests or rules run, or that accept whatever the code now does. */
const SELECTING =
  /^(?:-[kmtue]|-run|-skip|-short|-vet|-Dtest|--(?:grep|filter|tests?|test-name-pattern|testNamePattern|testPath\w+|ignore[\w-]*|exclude[\w-]*|skip(?!LibCheck)[\w-]*|only|lf|last-failed|lib|tag|example|update[\w-]*|snapshot-update|bless|disable[\w-]*|rule|select|max-warnings|retry|retries|reruns|new-from-rev|no-config|no-eslintrc))$/

const isCheck = ({ role }: Invocation): boolean => role === 'test' || role === 'lint' || role === 'typecheck'

/** Whether the failure's own output points at a change. */
export function isEchoed({ words, call }: Episode, change: string): boolean {
  return sharedWords(change, words) > 0 || (change.length > 4 && mentions(call.output, change.split(/[ =]/)[0]!))
}

/** The part of a retry's difference that can be the fix, or nothing if the retry asked another question. */
export function causalChange(episode: Episode): Change | undefined {
  const { failed, retry, cause, match, call } = episode
  const difference = differenceOf(episode)
  const { head, variables, folder, removed, dropped, gained, isFaithful, keepsTargets } = difference
  const isSameLook = isFaithful && !gained.length && !removed.length && !difference.replaced && cause !== 'missing-path'
  const refused = removed.length || episode.symptom.subject || dropped.length > 1 ? removed : dropped

  if (isMisuse(cause) && refused.length && match === 'same') {
    // Another flag is the refused one's replacement only if nothing else changed.
    const isSwap =
      keepsTargets &&
      !gained.length &&
      difference.added.length === 1 &&
      dropped.every((option) => refused.includes(option))
    return { ...NO_CHANGE, removed: refused, added: isSwap ? difference.added : [] }
  }
  const port =
    cause === 'port-in-use' && match === 'same' && !variables.length && gained.find((word) => /^\d{4,5}$/.test(word))
  if (port) return { ...NO_CHANGE, gained: [port] }
  if (cause === 'missing-command' && head) return { ...NO_CHANGE, head, variables }
  if (failed.inline !== retry.inline) return head ? { ...NO_CHANGE, head } : undefined
  if (failed.command.role !== 'work' && !isMisuse(cause) && cause !== 'timeout' && !isSameLook) return undefined
  if (difference.wrappers.includes('sudo')) {
    const isDenied = call.symptoms.some((one) => one.class === 'permission')
    return isDenied && SYSTEM_TOOLS.has(retry.tool) ? { ...NO_CHANGE, wrappers: ['sudo'] } : undefined
  }
  if (cause === 'permission' && failed.role === 'install' && failed.tool !== retry.tool) return undefined

  const added = honestOptions(episode)
  if (!added || (difference.replaced && !isRenaming(episode, difference.replaced))) return undefined
  if (match === 'other') {
    // With another program, its other flags are only how that program is called.
    const isBare = !failed.args.some((word) => /^-(?!s$|-silent$)/.test(word))
    return {
      ...NO_CHANGE,
      head,
      variables,
      folder,
      added: added.filter(
        ({ text }) => !OVERRIDE.test(text) && (isEchoed(episode, text) || (isBare && added.length <= 2)),
      ),
    }
  }
  const named = added.filter(({ name }) => name.length > 2 && mentions(call.output, name))
  if (named.length && (isFaithful || !isInCode(cause)))
    return { ...NO_CHANGE, added: isFaithful && !head ? added : named, removed, variables }
  const isNarrowing = cause === 'assertion' && !runsAsManyTests(episode, episode.timeline.call(episode.retryAt)!.output)
  if (isFaithful)
    return { ...difference, added, gained: neededOperands(episode), folder: isNarrowing ? undefined : folder }
  if (
    keepsTargets &&
    !gained.length &&
    dropped.length === 1 &&
    !isInCode(cause) &&
    !STRICTNESS.test(dropped[0]!.text)
  ) {
    return cause === 'timeout' ||
      (!added.length && !isCheck(failed) && (!failed.script || isEchoed(episode, dropped[0]!.text)))
      ? { ...difference, added, removed: dropped }
      : undefined
  }
  if (!isInSetting(cause) && !(cause === 'missing-path' && folder)) return undefined
  return {
    ...NO_CHANGE,
    head,
    variables,
    folder,
    added: added.filter(({ text }) => isEchoed(episode, text) || !retry.operands.length),
  }
}

/** A person may ask for what no guess would dare, but a change of target counts only if they spelt it out. */
export function toldChange(episode: Episode, told: string): Change | undefined {
  const difference = differenceOf(episode)
  const { head, keepsTargets, gained, replaced } = difference
  if (!head && !keepsTargets) return undefined
  return {
    ...difference,
    gained: gained.filter((word) => told.includes(word)),
    replaced: replaced && told.includes(replaced[1]) ? replaced : undefined,
  }
}

/** The added options, or nothing if the retry got through by running less or by looking away. */
function honestOptions(episode: Episode): Option[] | undefined {
  const { failed, retry, cause } = episode
  const { added, removed, gained, head, variables, folder } = differenceOf(episode)
  if (removed.some(({ text }) => STRICTNESS.test(text))) return undefined
  // Turning a feature off, for an error that does not point at it, hides the cause.
  if (cause === 'other' && added.some(({ text }) => /[= ](?:plain|off|none)$/.test(text) && !isEchoed(episode, text)))
    return undefined
  const isSelecting = ({ name, words, key }: Option): boolean =>
    isCheck(failed) &&
    SELECTING.test(name) &&
    !mentions(episode.symptom.line, name) &&
    words[1] !== '.' &&
    !NOT_OURS.test(key.slice(name.length))
  const isNarrower =
    added.some(isSelecting) || (isCheck(failed) && gained.some((word) => !/^\.(?:\/\.\.\.)?$/.test(word)))
  // Where the command could not start at all, a narrower retry still shows what it takes to start.
  const mayNarrow =
    isMisuse(cause) ||
    (episode.match === 'other' && retry.role === 'test' && !failed.script) ||
    (isInSetting(cause) && (head || variables.length > 0 || folder !== undefined))
  const options = added.filter((option) => !isSelecting(option))
  // A variable that the program says it needs is a setting, whatever its name suggests.
  const isAsked = (name: string): boolean =>
    name.endsWith('SEED')
      ? mentions(episode.call.output, name)
      : cause === 'missing-env' && name === episode.symptom.subject
  const unasked = variables.filter((text) => !isAsked(text.split('=')[0]!))
  // Having a checker mend its findings is a lesson only where they are all about layout.
  const mends = failed.role !== undefined && cause !== 'format' && options.some(({ name }) => MENDING.test(name))
  const evades = mends || [...options.map(({ text }) => text), ...unasked].some((text) => isEvasive(text, retry.tool))
  // A scratch script's own flags are gone with it.
  const { script, args } = retry
  const isScratchFlag =
    script && isScratch(script) && options.some(({ words }) => args.indexOf(words[0]!) > args.indexOf(script))
  return (isNarrower && !mayNarrow) || evades || isScratchFlag ? undefined : options
}

/** Whether a replaced operand is another name for the same thing, rather than another thing to try. */
function isRenaming({ cause, failed }: Episode, [wrong, right]: [string, string]): boolean {
  if (cause === 'connection' || cause === 'port-in-use') return true
  return (failed.tool === 'git' || isInSetting(cause)) && !/\//.test(right) && !/\/.*\.\w+$/.test(wrong)
}

/** Operands that the command cannot do without: the project to build, a second source file, a remote. */
function neededOperands(episode: Episode): string[] {
  const { failed, cause } = episode
  const { gained, added, head, folder, variables } = differenceOf(episode)
  if (added.length || head || folder || variables.length || gained.length > 2 || gained.some(isScratch)) return []
  if (cause === 'port-in-use' || cause === 'connection') return gained.filter((word) => /\d{2}/.test(word))
  const isLinking = failed.role === 'build' && (cause === 'missing-name' || cause === 'missing-module')
  const isUnaimed = !failed.operands.length && (isMisuse(cause) || cause === 'missing-path' || cause === 'other')
  // A script that asks for its input was given that day's.
  if (isMisuse(cause) && !failed.role && entryOf(failed)) return []
  const isLasting =
    gained.every((word) => /[./]|^(?:origin|main|master)$/.test(word)) ||
    episode.call.output.includes(episode.retry.command.text)
  return isLinking || (isUnaimed && (isLasting || (isMisuse(cause) && isCheck(failed)))) ? gained : []
}
