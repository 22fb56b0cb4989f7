import { isInCode } from '../causes.ts'
import { isSameRun } from '../difference.ts'
import { editsSource, type Episode } from '../episode.ts'
import { changedLines, fileKind, isComment, isScratch, type LineChange } from '../files.ts'
import { outline } from '../invocation.ts'
import { type Advice, type Remedy, say } from '../lesson.ts'
import { TASK_RUNNERS } from '../programs.ts'
import { NOT_OURS, STRICTNESS } from '../safety.ts'
import { baseName, changedMiddle, code, isTypo, mentions, samePath, sharedWords, wordsOf } from '../text.ts'
import type { TimedEdit } from '../timeline.ts'

/** The files that a program reads, where its name does not say so. */
const READS: [tools: RegExp, files: RegExp][] = [
  [
    /^(?:npm|pnpm|yarn|bun|node|jest|vitest|tsc|tsx|vite|next|turbo)$/,
    /^(?:package\.json|[jt]sconfig|\.npmrc|\.babelrc|pnpm-|\.env)|\.config\.[cm]?[jt]s$/,
  ],
  [
    /^(?:python|pytest|pip|uv|poetry|mypy|ruff|tox|flake8)$/,
    /^(?:pyproject|setup\.|tox\.|conftest|requirements|\.env)/,
  ],
  [/^(?:cargo|rustc)$/, /^(?:Cargo|config|rust-toolchain)\.toml/],
  [/^go$/, /^go\./],
  [/^mvnw?$/, /^pom\.xml|\.properties$/],
  [/^gradlew?$/, /gradle/],
  [/^(?:g?make|cmake|ctest|ninja)$/, /makefile|\.mk$|cmake/i],
  [/^(?:bundle|ruby|rake|rails|rspec)$/, /^(?:Gemfile|Rakefile|\.rspec|database\.yml)|\.gemspec$/],
  [/^(?:php|composer|phpunit)$/, /^(?:composer\.json|phpunit|\.env)/],
  [/^dotnet$/, /proj$|\.props$|^(?:global\.json|nuget|appsettings)/i],
  [/^(?:perl|prove)$/, /^(?:cpanfile|\.proverc|Makefile\.PL)/],
  [/^docker/, /^(?:Dockerfile|compose|\.env)/],
]

/** Where a project keeps its own program's settings. */
const APP_SETTINGS = /(?:^|\/)(?:config|conf|settings)[/.]|(?:^|\/)\.env|\w\.(?:ini|conf|cfg|properties)$/

/** Files that are changed in passing, and that a program would have named if they had stopped it. */
const TOOLING = /(?:^|\/)(?:\.(?!env)|package\.json|pyproject\.toml|Cargo\.toml)/

/** Settings that silence a check. */
const LOOSENING =
  /["':= ](?:off|warn|allow)["',\]]|\b(?:ignore|exclude|disable|skip(?!LibCheck)|suppress|nowarn|threshold|fail.?under|continue-on-error|allow.failure)|(?:strict|noImplicit|noUnused|Enabled|warningsAsErrors|failOn)\w*\W{1,4}false|PathIgnore|deselect|-[km] ["']not |["':=] ?"?(?:echo\b[^&;]*|true|exit 0)",?$/i

const MAX_SETTING_CHARS = 110

/** A plain list that a program reads is told from prose or code only by the program naming it. */
const isList = (path: string): boolean => /\.(?:txt|list|lst|in|xml)$|^[A-Z_-]+$/.test(baseName(path))

/** An edit to a configuration file, after which the same command worked. */
export function configEdit(episode: Episode, told?: string): Remedy | undefined {
  const { cause, symptom, timeline } = episode
  if (
    cause === 'transient' ||
    !(isSameRun(episode) || (episode.match === 'same' && !isInCode(cause) && cause !== 'other'))
  )
    return undefined
  const scored = episode.edits
    .filter(
      ({ path }) => fileKind(path) === 'config' || (isList(path) && mentions(episode.call.output, baseName(path))),
    )
    .map((edit) => ({ edit, score: relevance(episode, edit) + (told?.includes(baseName(edit.path)) ? 4 : 0) }))
  const best = scored.reduce<(typeof scored)[number] | undefined>(
    (a, b) => (b.score >= (a?.score ?? 1) ? b : a),
    undefined,
  )
  if (!best) return undefined
  const { edit } = best
  const isOwnMistake = timeline.edits(episode.at - 10, episode.at).some(({ path }) => samePath(path, edit.path))
  if (isOwnMistake && (cause === 'syntax' || mentions(symptom.line, baseName(edit.path)))) return undefined

  const { removed, added } = withoutKeptWords(changedLines(edit))
  const setting = settingOf(
    added.filter((line) => !isComment(line)),
    removed,
    episode.words,
  )
  const change = setting ?? (added.length ? undefined : removed.join(' '))
  if (!change || change.length > MAX_SETTING_CHARS) return undefined
  const strictness = (lines: string[]): number => lines.join(' ').split(STRICTNESS).length
  const isRefused = cause === 'usage' && mentions(removed.join(' '), symptom.subject ?? '')
  if (!told && !isRefused && strictness(added) < strictness(removed)) return undefined
  if (
    !told &&
    ((LOOSENING.test(setting ?? '') && !NOT_OURS.test(change.replace(/^.*?\b(?:ignore|exclude)\w*/i, ''))) ||
      (setting === undefined && episode.failed.role !== 'build' && !sharedWords(change, episode.words)))
  )
    return undefined
  if (removed.length === 1 && added.length === 1 && isTypo(removed[0]!, added[0]!)) return undefined

  const isEntryPerName = !/^missing-(?:module|path|env)$/.test(cause) && mentions(change, symptom.subject ?? '')
  return {
    ...configAdvice(episode, edit.path, setting, removed),
    fix: { kind: 'config', key: `config:${edit.path}:${change}`, uses: [edit.path, change] },
    confidence:
      isInCode(cause) && editsSource(episode) && !sharedWords(change, wordsOf(episode.call.output)) ? 'weak' : 'sure',
    weight: 0.4,
    steps: [edit.at, episode.retryAt],
    reach: symptom.rule || isEntryPerName ? 'wording' : 'siblings',
  }
}

/** A line that only lost some words is the removal of those words. */
function withoutKeptWords(change: LineChange): LineChange {
  if (change.removed.length !== 1 || change.added.length !== 1) return change
  const [lost, gained] = changedMiddle(change.removed[0]!.split(/\s+/), change.added[0]!.split(/\s+/))
  return gained.length ? change : { removed: [lost.join(' ')], added: [] }
}

function configAdvice({ retry }: Episode, path: string, setting: string | undefined, removed: string[]): Advice {
  const [file, goal, old] = [code(path), code(outline(retry)), code(removed.join(' '))]
  if (!setting)
    return say(`Keep ${old} out of ${file}; it breaks ${goal}.`, `不要在 ${file} 里写 ${old}，它会让 ${goal} 失败。`)
  const what = code(setting)
  // A bare value is placed by the one that it replaced.
  if (/^[\w.-]+$/.test(setting) && /^`[\w.-]+`$/.test(old))
    return say(
      `Keep ${what}, not ${old}, in ${file}, or ${goal} fails.`,
      `${file} 里要写 ${what}，不要写 ${old}，否则 ${goal} 会失败。`,
    )
  return say(
    `Keep ${what} in ${file}; ${goal} fails without such an entry.`,
    `${file} 里要有 ${what} 这样的配置，否则 ${goal} 会失败。`,
  )
}

/** A file that the command needs and the checkout lacks. What was written into it may be private, and is left out. */
export function createdFile(episode: Episode): Remedy | undefined {
  const { cause, symptom, edits, retry, retryAt } = episode
  const { subject } = symptom
  // An empty file can only be a marker, such as the one that makes a folder a package.
  const isWanted = (path: string, text: string): boolean =>
    cause === 'missing-path'
      ? samePath(path, subject ?? '?') && !/\.(?:[cm]?[jt]sx?|py|go|rs|java|rb|php|[ch]|sh)$/.test(path)
      : !isInCode(cause) && !text.trim() && fileKind(path) !== 'prose'
  const made = edits.find(({ path, before, after }) => before === undefined && isWanted(path, after))
  if (!made || !isSameRun(episode) || isScratch(made.path)) return undefined
  const [file, goal] = [code(made.path), code(outline(retry))]
  return {
    advice: `Create ${file} if it is missing; ${goal} needs it.`,
    adviceZh: `${file} 不存在时先创建它；${goal} 需要这个文件。`,
    fix: { kind: 'config', key: `config:${made.path}`, uses: [made.path] },
    confidence: 'sure',
    weight: 0.4,
    steps: [made.at, retryAt],
    reach: 'exact',
  }
}

/** What a test misses may be the very thing that the person asked to have added. */
function isAskedFor({ timeline, at, failed, cause, symptom }: Episode): boolean {
  const prompt = timeline.steps.slice(0, at).findLast((step) => step.type === 'prompt')
  return failed.role === 'test' && cause === 'missing-name' && mentions(prompt?.text ?? '', symptom.subject ?? '')
}

function relevance(episode: Episode, edit: TimedEdit): number {
  const { failed, call, words, cause, symptom, edits } = episode
  const name = baseName(edit.path)
  const isRead =
    (mentions(symptom.line, name) && symptom.file !== edit.path) ||
    name.toLowerCase().includes(failed.tool) ||
    (TASK_RUNNERS.has(failed.tool) && mentions(call.output, name.replace(/^\.|(?:rc)?\..*/g, ''))) ||
    READS.some(([tools, files]) => tools.test(failed.tool) && files.test(name))
  const isEchoed = sharedWords(Object.values(changedLines(edit)).flat().join(' '), words) > 0
  if (!isRead && isAskedFor(episode)) return 0
  const isOnly = edits.every(({ path }) => path === edit.path || fileKind(path) === 'prose')
  const isApps = (APP_SETTINGS.test(edit.path) && isEchoed) || (isOnly && !isInCode(cause) && !TOOLING.test(edit.path))
  const isOwn = isApps || (isRead && (cause !== 'assertion' || isEchoed || !/^package\.json$/.test(name)))
  // A data file that turns a test green is ordinary work.
  if (isInCode(cause) && !isOwn) return 0
  return Number(isOwn) + Number(mentions(call.output, name)) + 2 * Number(isEchoed)
}

/** The items of a list on one line, the last one without the brackets that close the list. */
const entriesOf = (line: string): string[] => line.replace(/(?<=["'])[\s\]),;]+$/, '').split(/,\s*/)

/** The part of an edit that is new, as it would be typed. */
function settingOf(added: string[], removed: string[], words: Set<string>): string | undefined {
  const bare = (line: string): string => line.replace(/^[,\s]+|[,\s]+$/g, '')
  const old = new Set(removed.map(bare))
  const fresh = added.map(bare).filter((line) => !old.has(line))
  if (!fresh.length) return undefined
  if (fresh.length === 1 && removed.length === 1) {
    const [lost, gained] = changedMiddle(entriesOf(removed[0]!), entriesOf(fresh[0]!))
    const isWholeLineBetter =
      /[:=]/.test(fresh[0]!) &&
      fresh[0]!.length <= MAX_SETTING_CHARS &&
      (lost.length > 0 || !/[:=]/.test(gained.join()))
    if (!isWholeLineBetter) return gained.join(', ')
  }
  // Of a long addition, the lines that speak of the error will do, or else those that hold values.
  const choices = [
    fresh,
    fresh.filter((line) => sharedWords(line, words) > 0),
    fresh.filter((line) => /[=:>] ?["'\w[]/.test(line)),
  ]
  return choices.map((lines) => lines.join(' ')).find((text) => text && text.length <= MAX_SETTING_CHARS)
}
