import { conditionOf, isInCode, isInSetting } from '../causes.ts'
import { differenceOf, isSameRun } from '../difference.ts'
import { environmentsOf } from '../environment.ts'
import type { Episode } from '../episode.ts'
import { isScratch } from '../files.ts'
import { triesLess } from '../goal.ts'
import { fullText, type Invocation, outline } from '../invocation.ts'
import { type Advice, type Remedy, say } from '../lesson.ts'
import { OVERRIDE } from '../safety.ts'
import { code, mentions, quoted, sharedWords, unique } from '../text.ts'
import { MEMORY_STEPS, type TimedEdit } from '../timeline.ts'
import { CURES } from './setup-kinds.ts'
import { type Candidate, helpfulSteps, MAX_STEPS } from './setup-steps.ts'

const MAX_STEP_CHARS = 110

/** Commands run between the failure and the retry that made the same command work. */
export function setupSteps(episode: Episode, told?: string): Remedy | undefined {
  const { cause, failed, timeline, symptom } = episode
  if (episode.match !== 'same' || cause === 'transient' || cause === 'timeout') return undefined
  if (failed.command.role !== 'work' && failed.tool !== 'git' && cause !== 'missing-command') return undefined
  const isRepeat = isSameRun(episode)
  if (differenceOf(episode).wrappers.length || (!isRepeat && !isInSetting(cause)) || isOwnDependency(episode))
    return undefined
  const chosen = helpfulSteps(episode, told)
  const isRelated = chosen.some((step) => step.isRelated)
  if (told && !isRelated) return undefined
  if (!isRelated && !isRepeat && cause !== 'missing-module') return undefined

  const { subject } = symptom
  const isThrowaway = cause === 'missing-module' && subject !== undefined && isScratch(subject)
  const texts = unique(
    chosen.map((step) => timeline.relative(withoutScratchEnvironment(episode, stepText(episode, step)))),
  ).map((text) => (isThrowaway ? text.replaceAll(subject, '<name>') : text))
  if (
    !texts.length ||
    texts.length > MAX_STEPS ||
    texts.some(
      (text) =>
        text.length > MAX_STEP_CHARS ||
        text.split(' ').some((word) => isScratch(word) || /^\/(?:home|Users)\//.test(word)),
    )
  )
    return undefined

  const mayBeFlaky =
    isInCode(cause) && episode.attempts.length === 1 && !chosen.every(({ kind }) => CURES[cause]?.includes(kind))
  const isOnce = chosen.every(({ kind }) => kind === 'install' || kind === 'mode')
  return {
    ...setupAdvice(episode, chosen, code(texts.join(' && ')), isThrowaway),
    fix: { kind: 'setup', key: `setup:${texts.join(' && ').replace(/ -[\w-]+/g, '')}`, uses: texts },
    confidence: isThrowaway || (!isRelated && (!isRepeat || symptom.bare || mayBeFlaky)) ? 'weak' : 'sure',
    weight: chosen.every(isHabit) ? 0.8 : isOnce ? 0.5 : 0.7,
    steps: unique([...chosen.map(({ at }) => at), episode.retryAt]),
    reach:
      subject && texts.some((text) => mentions(text, subject))
        ? 'exact'
        : chosen.every(bringsAll)
          ? 'wording'
          : 'siblings',
  }
}

function withoutScratchEnvironment(episode: Episode, text: string): string {
  const made = environmentsOf(episode).find(({ folder, name }) => name !== folder && text.includes(folder))
  return made ? text.replaceAll(made.folder, made.name) : text
}

/** Migrating brings every table, and fetching every branch, whichever one was missed. */
const bringsAll = ({ kind, invocation }: Candidate): boolean =>
  kind === 'database' || /^(?:fetch|remote)/.test(invocation.task)
const isHabit = ({ kind }: Candidate): boolean => kind === 'format' || kind === 'shell'

/** Keeps the condition under which the steps helped, as far as the agent's own words can state it. */
function setupAdvice(episode: Episode, chosen: Candidate[], steps: string, isThrowaway: boolean): Advice {
  const { cause, failed, retry, words } = episode
  const goal = code(outline(retry))
  if (chosen.every(isHabit) && cause !== 'missing-command')
    return say(`Run ${steps} before ${goal}.`, `运行 ${goal} 之前先运行 ${steps}。`)
  if (chosen.some(({ kind }) => kind === 'server'))
    return say(
      `If ${goal} cannot connect, start ${steps} in the background first.`,
      `如果 ${goal} 连接失败，先在后台启动 ${steps}。`,
    )
  if (isThrowaway) {
    return say(
      `Before a scratch script names a scratch package of its own, create it with ${steps}.`,
      `临时脚本引用自己的临时包之前，先用 ${steps} 创建它。`,
    )
  }
  const installed = chosen
    .flatMap(({ kind, invocation }) => (kind === 'install' && invocation.role ? invocation.operands : []))
    .filter((word) => /^@?\w[^.]*(?:[=<>@].*)?$/.test(word))
  const lacked =
    installed.find((word) => sharedWords(word, words)) ?? (installed.length === 1 ? installed[0] : undefined)
  if (lacked && cause === 'missing-module' && !lacked.startsWith(episode.symptom.subject ?? lacked)) {
    const name = code(lacked)
    return say(
      `If ${goal} misses a module that ${name} provides, run ${steps}.`,
      `如果 ${goal} 缺少 ${name} 提供的模块，运行 ${steps}。`,
    )
  }
  if (lacked === failed.tool)
    return say(`If ${code(lacked)} is not installed, run ${steps}.`, `如果没有安装 ${code(lacked)}，运行 ${steps}。`)
  if (lacked)
    return say(
      `If ${goal} fails for lack of ${code(lacked)}, run ${steps}.`,
      `如果 ${goal} 因缺少 ${code(lacked)} 而失败，运行 ${steps}。`,
    )
  if (cause === 'missing-command' && episode.symptom.subject === failed.command.program) {
    const program = code(failed.command.program)
    return say(`If ${program} is not found, run ${steps} first.`, `如果找不到 ${program}，先运行 ${steps}。`)
  }
  const [when, whenZh] = conditionOf(failed.role === 'install' && cause === 'missing-module' ? 'other' : cause)
  return say(`If ${goal} ${when}, run ${steps} first.`, `如果 ${goal} ${whenZh}，先运行 ${steps}。`)
}

/** A package that the agent has only just imported goes into the manifest, and is never missing again. */
function isOwnDependency({ timeline, at, retryAt, symptom: { subject = '' }, cause }: Episode): boolean {
  const isIntroduced = ({ before, after, path }: TimedEdit): boolean =>
    !isScratch(path) && mentions(after, subject) && !mentions(before ?? '', subject)
  const saves = ({ role, tool, operands }: Invocation): boolean =>
    role === 'install' && !/^(?:pip|apt|gem|conda)/.test(tool) && operands.some((word) => word.includes(subject))
  const between = timeline.invocationsIn(at + 1, retryAt)
  return cause === 'missing-module' && between.some(saves) && timeline.edits(at - MEMORY_STEPS, at).some(isIntroduced)
}

function stepText({ failed, retry, words, timeline }: Episode, { invocation, kind, isRelated }: Candidate): string {
  const { command, args, operands } = invocation
  const flags = args.filter((word) => word.startsWith('-') && !/^(?:-q+|--quiet)$/.test(word))
  // A formatter is run on whichever files changed that day, and only one of the packages installed was missing.
  if (kind === 'format') return outline(invocation, [...flags, '.'])
  // So is a compiler, before the link that failed.
  if (kind === 'build' && triesLess(failed, invocation))
    return outline(
      invocation,
      flags.filter((flag) => !/^-(?:o|O\d?|g|W\w+)$/.test(flag)),
    )
  const needed = operands.filter((word) => sharedWords(word, words) > 0)
  const isPackageList = kind === 'install' && isRelated && operands.length > needed.length
  const text = isPackageList
    ? [...command.wrappers.filter((name) => name === 'sudo'), outline(invocation, [...flags, ...needed])].join(' ')
    : fullText(invocation)
  const gentle = text
    .split(' ')
    .filter((word) => !OVERRIDE.test(word))
    .map((word) => (word === timeline.root && kind === 'git' ? '"$PWD"' : word))
    .join(' ')
  const folder = timeline.relative(command.folder ?? '.')
  const isElsewhere = folder !== timeline.relative(retry.command.folder ?? '.') && !/^(?:[/~]|\.$)/.test(folder)
  return isElsewhere ? `(cd ${quoted(folder)} && ${gentle})` : gentle
}
