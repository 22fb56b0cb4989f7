import { type Cause, conditionOf, isInCode, isInSetting } from '../causes.ts'
import { differenceOf, isSameRun } from '../difference.ts'
import type { Episode } from '../episode.ts'
import { fileKind, isScratch } from '../files.ts'
import { isQuery } from '../goal.ts'
import { fullText, type Invocation, outline } from '../invocation.ts'
import type { Remedy } from '../lesson.ts'
import { code, mentions, quoted, sharedWords, stemOf, unique, wordsOf } from '../text.ts'
import { MEMORY_STEPS, type TimedEdit } from '../timeline.ts'

type Kind =
  'install' | 'shell' | 'build' | 'database' | 'service' | 'file' | 'mode' | 'format' | 'git' | 'clean' | 'task'

/** Commands that prepare the ground for another, matched on `tool script task`. */
const KINDS: [Kind, RegExp][] = [
  ['git', /^git (?:config|fetch|pull|stash(?: push)?$|rebase|remote add|init)/],
  [
    'shell',
    /^(?:source|\.|export|unset|ulimit|eval|nvm|fnm|activate|import-module)(?: |$)|^(?:conda|mamba|pyenv|rbenv|sdk|rustup|asdf|corepack|direnv|mise) (?:activate|use|local|shell|default|override|enable|allow|trust)|^\$env:/,
  ],
  [
    'install',
    /^(?:cpanm|cpan|venv|virtualenv|ensurepip|install-module|yarn$|bundle$)|^go mod |^(?:rustup|uv) (?:target|component|venv)|^git (?:submodule|lfs)|^composer (?:update|dump-?autoload)|^apt(?:-get)? update|^add-apt-repository|\b(?:rebuild|install)$/,
  ],
  [
    'database',
    /migrat|\b(?:seed|createdb|initdb|db|ef database|alembic upgrade|loaddata|schema)\b|^(?:sqlite|psql|mysql)\b/,
  ],
  ['service', /^(?:docker[- ]compose up|docker (?:start|run)|service|systemctl|pg_ctl\w*|redis-server|brew services)/],
  [
    'build',
    /\b(?:configure|autoreconf|autogen|bootstrap|cmake|meson|protoc|\w*gen|generate\w*|prepare|setup|init|collectstatic|build_ext|makefile)\b|^make$/,
  ],
  ['mode', /^(?:chmod|dos2unix|unblock-file)\b/],
  ['file', /^(?:mkdir|touch|cp|ln|tar|unzip|gunzip|new-item|copy-item)\b/],
  ['clean', /\bclean\b|^(?:rm|remove-item)\b/],
]

/** Which kinds of step can cure a cause even when they share no word with the error. */
const CURES: Partial<Record<Cause, Kind[]>> = {
  'missing-command': ['install', 'shell', 'build'],
  'missing-module': ['install', 'shell', 'build', 'task'],
  'missing-path': ['file', 'build', 'install', 'task', 'git'],
  'missing-table': ['database', 'task'],
  'missing-env': ['shell', 'file'],
  'missing-name': ['build', 'install', 'shell', 'git'],
  'module-system': ['shell', 'build'],
  permission: ['mode', 'shell'],
  connection: ['file', 'service', 'shell', 'task'],
  version: ['shell', 'install', 'clean'],
  format: ['format'],
  lint: ['format'],
  usage: ['install', 'shell'],
  assertion: ['build', 'database', 'shell'],
  'red-test': ['build', 'database', 'shell', 'install', 'service'],
  syntax: ['shell', 'mode'],
  compile: ['build', 'install', 'shell', 'clean'],
  other: ['install', 'shell', 'build', 'database', 'service', 'git', 'format', 'mode', 'clean', 'file'],
}

const CACHES =
  /(?:^|\/)(?:\.?[\w-]*cache\w*(?:\.txt)?|__pycache__|\.next|\.nuxt|\.turbo|\.vite|node_modules|dist|build|target|obj|[\w.]*\.tsbuildinfo)\/?$/i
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
  const texts = unique(chosen.map((step) => timeline.relative(stepText(episode, step)))).map((text) =>
    isThrowaway ? text.replaceAll(subject, '<name>') : text,
  )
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

  const [steps, goal] = [code(texts.join(' && ')), code(outline(episode.retry))]
  const [when, whenZh] = conditionOf(failed.role === 'install' && cause === 'missing-module' ? 'other' : cause)
  const isHabit = chosen.every(({ kind }) => kind === 'format' || kind === 'shell')
  const mayBeFlaky =
    isInCode(cause) && episode.attempts.length === 1 && !chosen.every(({ kind }) => CURES[cause]?.includes(kind))
  const isOnce = chosen.every(({ kind }) => kind === 'install' || kind === 'mode')
  return {
    advice: isHabit ? `Run ${steps} before ${goal}.` : `If ${goal} ${when}, run ${steps} first.`,
    adviceZh: isHabit ? `运行 ${goal} 之前先运行 ${steps}。` : `如果 ${goal} ${whenZh}，先运行 ${steps}。`,
    fix: { kind: 'setup', key: `setup:${texts.join(' && ').replace(/ -[\w-]+/g, '')}`, uses: texts },
    confidence: isThrowaway || (!isRelated && (!isRepeat || symptom.bare || mayBeFlaky)) ? 'weak' : 'sure',
    weight: isHabit ? 0.8 : isOnce ? 0.5 : 0.7,
    steps: unique([...chosen.map(({ at }) => at), episode.retryAt]),
    reach: subject && texts.some((text) => mentions(text, subject)) ? 'exact' : 'siblings',
  }
}

/** A package that the agent has only just imported goes into the manifest, and is never missing again. */
function isOwnDependency({ timeline, at, retryAt, symptom: { subject = '' }, cause }: Episode): boolean {
  const isIntroduced = ({ before, after, path }: TimedEdit): boolean =>
    !isScratch(path) && mentions(after, subject) && !mentions(before ?? '', subject)
  const saves = ({ role, tool, operands }: Invocation): boolean =>
    role === 'install' && !/^(?:pip|apt|gem|conda)/.test(tool) && operands.some((word) => word.includes(subject))
  const between = Array.from({ length: retryAt - at }, (_, index) => timeline.invocations(at + index + 1)).flat()
  return cause === 'missing-module' && between.some(saves) && timeline.edits(at - MEMORY_STEPS, at).some(isIntroduced)
}

/** Steps that name what the error names, with those that go with them; failing that, those of a fitting kind. */
function choose({ cause, failed, call, edits }: Episode, candidates: Candidate[]): Candidate[] {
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
  if (known.length) return known
  // With nothing else to tell by, the only thing that was done must be what helped.
  const isAlone = candidates.length === 1 && !edits.some(({ path }) => fileKind(path) !== 'prose')
  return fitting.length === 1 ? fitting : isAlone && candidates[0]!.kind !== 'format' ? candidates : []
}

function candidatesOf(episode: Episode, told?: string): Candidate[] {
  const { timeline, retry, retryAt, failed } = episode
  const own = wordsOf(`${failed.tool} ${failed.task}`)
  const words = new Set([...(told ? wordsOf(told) : episode.words)].filter((word) => !own.has(word)))
  const known = new Set(timeline.invocations(episode.at).map(fullText))
  const candidates: Candidate[] = []
  for (let at = episode.at + 1; at <= retryAt; at++) {
    if (at < retryAt && timeline.call(at)?.outcome !== 'success') continue
    for (const invocation of timeline.invocations(at)) {
      if (invocation === retry) break
      const { command, operands, tool, task, script, input } = invocation
      const kind = kindOf(invocation) ?? (told && tool === 'git' && command.role === 'work' ? 'git' : undefined)
      // In a long line or a loop, an unknown command is part of something else.
      if (kind === 'task' && timeline.invocations(at).length > MAX_STEPS) continue
      if (!kind || known.has(fullText(invocation)) || isQuery(invocation)) continue
      const isSameGoal =
        tool === failed.tool &&
        task === failed.task &&
        script === failed.script &&
        (failed.role !== undefined || (!task && !script && kind === 'task'))
      if ((isSameGoal && kind !== 'format') || (script && timeline.written(script, at) !== undefined)) continue
      const name = script ?? (kind === 'install' ? '' : task || (kind === 'task' || told ? tool : ''))
      // A folder that a build was aimed at is in many an error and many a prompt.
      const objects = kind === 'build' && invocation.role ? [] : [...operands, input]
      candidates.push({
        at,
        invocation,
        kind,
        isRelated: sharedWords(timeline.relative([name, ...objects].join(' ')), words) > 0,
      })
    }
  }
  return candidates
}

function kindOf({ tool, script, task, role, args, inline, command, operands }: Invocation): Kind | undefined {
  if (inline !== undefined || command.role === 'look' || command.role === 'edit') return undefined
  if (role === 'install' || role === 'build') return role
  if (role === 'format' || args.some((word) => /^--(?:fix|write|autocorrect)$/.test(word))) {
    return args.some((word) => /^(?:--check|-l)$/.test(word)) || /check/.test(task) ? undefined : 'format'
  }
  if (role) return role === 'serve' && tool !== 'node' ? 'service' : undefined
  if (tool === 'mv')
    return operands.length === 2 && stemOf(operands[0]!) === stemOf(operands[1]!) && fileKind(operands[1]!) === 'config'
      ? 'file'
      : undefined
  if (tool === 'rm' && !operands.every((path) => CACHES.test(path))) return undefined
  const name = [tool, script, task].filter(Boolean).join(' ').toLowerCase()
  const kind = KINDS.find(([, pattern]) => pattern.test(name))?.[0]
  if (kind && (tool !== 'git' || kind === 'git' || kind === 'install')) return kind
  return command.role === 'work' && !/^(?:git|gh|curl|wget|kill|pkill)$/.test(tool) ? 'task' : undefined
}

function stepText({ retry, words, timeline }: Episode, { invocation, kind, isRelated }: Candidate): string {
  const { command, args, operands } = invocation
  const flags = args.filter((word) => word.startsWith('-') && !/^(?:-q+|--quiet)$/.test(word))
  // A formatter is run on whichever files changed that day, and only one of the packages installed was missing.
  if (kind === 'format') return outline(invocation, [...flags, '.'])
  const needed = operands.filter((word) => sharedWords(word, words) > 0)
  const isPackageList = kind === 'install' && isRelated && operands.length > needed.length
  const text = isPackageList
    ? [...command.wrappers.filter((name) => name === 'sudo'), outline(invocation, [...flags, ...needed])].join(' ')
    : fullText(invocation)
  const folder = timeline.relative(command.folder ?? '.')
  const isElsewhere = folder !== timeline.relative(retry.command.folder ?? '.') && !/^(?:[/~]|\.$)/.test(folder)
  return isElsewhere ? `(cd ${quoted(folder)} && ${text})` : text
}
