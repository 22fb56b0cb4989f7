import type { Call } from '@immune/sense'
import { conditionOf, isInCode, isInSetting } from '../causes.ts'
import { differenceOf, isSameRun } from '../difference.ts'
import { environmentsOf } from '../environment.ts'
import { editsSource, type Episode } from '../episode.ts'
import { hasSymptom } from '../failure.ts'
import { fileKind, isScratch } from '../files.ts'
import { isQuery, triesLess } from '../goal.ts'
import { fullText, type Invocation, outline } from '../invocation.ts'
import { type Advice, type Remedy, say } from '../lesson.ts'
import { OVERRIDE } from '../safety.ts'
import { code, mentions, quoted, samePath, sharedWords, unique, wordsOf } from '../text.ts'
import { MEMORY_STEPS, type TimedEdit } from '../timeline.ts'
import { CURES, type Kind, kindOf } from './setup-kinds.ts'

const TEMPLATE = /[._-](?:example|sample|dist|template|default)s?\b/
const MAX_STEPS = 3
const MAX_STEP_CHARS = 110

interface Candidate {
  at: number
  invocation: Invocation
  kind: Kind
  /** It names something that the error names. */
  isRelated: boolean
}

/** Commands run between the failure and the retry that made the same command work. */
export function setupSteps(episode: Episode, told?: string): Remedy | undefined {
  const { cause, failed, timeline, symptom } = episode
  if (episode.match !== 'same' || cause === 'transient' || cause === 'timeout') return undefined
  if (failed.command.role !== 'work' && failed.tool !== 'git' && cause !== 'missing-command') return undefined
  const isRepeat = isSameRun(episode)
  if (differenceOf(episode).wrappers.length || (!isRepeat && !isInSetting(cause)) || isOwnDependency(episode))
    return undefined
  const chosen = choose(told ? { ...episode, cause: 'other' } : episode, candidatesOf(episode, told))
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

/** Steps that name what the error names, with those that go with them; failing that, those of a fitting kind. */
function choose({ cause, failed, call, edits, symptom }: Episode, candidates: Candidate[]): Candidate[] {
  const fits = ({ kind, invocation }: Candidate): boolean =>
    (CURES[cause]?.includes(kind) ?? false) &&
    (kind !== 'git' || failed.tool === 'git' || invocation.task === 'fetch') &&
    (kind !== 'format' || cause !== 'other' || /format|fmt|prettier|\bdiff\b|style/i.test(call.output))
  const related = candidates.filter(
    (step) => step.isRelated && (fits(step) || (!isInCode(cause) && step.kind !== 'git' && step.kind !== 'format')),
  )
  if (related.length) {
    const last = related.at(-1)!
    const goesWith = (step: Candidate): boolean =>
      step.at === last.at && step.kind !== 'install' && step.kind !== 'task' && fits(step)
    return candidates.filter(
      (step) => (related.includes(step) && (step.kind !== 'install' || step === last)) || goesWith(step),
    )
  }
  const fitting = candidates.filter(
    (step) => fits(step) && (step.kind !== 'file' || step.invocation.operands.some((path) => TEMPLATE.test(path))),
  )
  const known = fitting.filter(({ kind }) => kind !== 'task')
  // A folder that the agent made and wrote nothing into was made for the steps after it.
  const isGroundwork = ({ invocation: { tool, operands }, at }: Candidate): boolean =>
    tool === 'mkdir' && at <= known[0]!.at && !edits.some(({ path }) => path.startsWith(operands[0] ?? ''))
  if (known.length) return candidates.filter((step) => known.includes(step) || isGroundwork(step))
  // With nothing else to tell by, the only thing that was done must be what helped.
  // A stack trace that names none of the edited code clears it.
  const isAside = ({ path }: TimedEdit): boolean =>
    fileKind(path) === 'prose' || (fileKind(path) === 'source' && symptom.file !== undefined && !isInCode(cause))
  const isAlone = candidates.length === 1 && edits.every(isAside)
  return fitting.length === 1 ? fitting : isAlone && candidates[0]!.kind !== 'format' ? candidates : []
}

const isLeftRunning = (call?: Call): boolean =>
  call !== undefined &&
  call.outcome !== 'failure' &&
  (call.args.run_in_background === true || / &(?: |$)/m.test(call.command ?? ''))

function candidatesOf(episode: Episode, told?: string): Candidate[] {
  const { timeline, retry, retryAt, failed, symptom, call, cause } = episode
  const own = wordsOf(`${failed.tool} ${failed.task}`)
  const words = new Set([...(told ? wordsOf(told) : episode.words)].filter((word) => !own.has(word)))
  const known = new Set(timeline.invocations(episode.at).map(fullText))
  // Another failure's retry is no step towards this one.
  const failedToo = new Set<string>()
  for (let at = episode.at - MAX_STEPS; at < retryAt; at++) {
    if (timeline.call(at)?.outcome === 'failure' && at !== episode.at)
      timeline.invocations(at).forEach((one) => failedToo.add(outline(one)))
  }
  const candidates: Candidate[] = []
  for (let at = episode.at + 1; at <= retryAt; at++) {
    // Whatever was done before the error was last seen did not cure it.
    if (hasSymptom(timeline.call(at), symptom)) candidates.length = 0
    // A server that was left running has no outcome of its own: the retry's success speaks for it.
    const isServer = cause === 'connection' && isLeftRunning(timeline.call(at))
    if (at < retryAt && timeline.call(at)?.outcome !== 'success' && !isServer) continue
    for (const invocation of timeline.invocations(at)) {
      if (invocation.command === retry.command) break
      const { command, operands, tool, task, script, input } = invocation
      const kind =
        isServer && command.role === 'work'
          ? 'server'
          : (kindOf(invocation) ?? (told && tool === 'git' && command.role === 'work' ? 'git' : undefined))
      // In a long line or a loop, an unknown command is part of something else.
      if (kind === 'task' && timeline.invocations(at).length > MAX_STEPS) continue
      if (
        kind === 'task' &&
        (failedToo.has(outline(invocation)) || (tool === failed.tool && !script && !task && !operands.length && !input))
      )
        continue
      // Building after an edit is how the edit takes effect.
      if (
        invocation.role === 'build' &&
        ((cause === 'other' && editsSource(episode)) ||
          (!/^missing-(?:path|command)$/.test(cause) &&
            (cause !== 'missing-module' || editsSource(episode)) &&
            invocation.args.some((word) => samePath(word, failed.command.program)) &&
            failed.command.program.includes('/')))
      )
        continue
      if (!kind || known.has(fullText(invocation)) || isQuery(invocation)) continue
      const isSameGoal =
        tool === failed.tool &&
        task === failed.task &&
        script === failed.script &&
        !triesLess(failed, invocation) &&
        (failed.role !== undefined || (!task && !script && kind === 'task'))
      if ((isSameGoal && kind !== 'format') || (script && timeline.written(script, at) !== undefined)) continue
      const name = script ?? (kind === 'install' ? '' : task || (kind === 'task' || told ? tool : ''))
      // A folder that a build was aimed at is in many an error and many a prompt.
      const objects = kind === 'build' && invocation.role ? [] : [...operands, input]
      candidates.push({
        at,
        invocation,
        kind,
        isRelated:
          sharedWords(timeline.relative([name, ...objects].join(' ')), words) > 0 ||
          (kind === 'file' && !told && operands.some((path) => path.length > 3 && mentions(call.output, path))),
      })
    }
  }
  return candidates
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
