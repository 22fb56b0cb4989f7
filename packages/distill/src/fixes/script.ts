import { conditionOf, isInCode } from '../causes.ts'
import type { Episode } from '../episode.ts'
import { changedLines, fileKind, isComment, isScratch, type LineChange, linesOf } from '../files.ts'
import { type Advice, type Confidence, type Remedy, say } from '../lesson.ts'
import { substitutionsOf } from '../substitution.ts'
import { code, mentions, samePath, sharedWords, unique } from '../text.ts'
import { moduleRule } from './modules.ts'

const IMPORT = /^(?:import|from|use|using|require(?:_relative|_once)?|#include)\b|\brequire\(/
/** Calls that only report, arrange or build the script's own data, and so are never the cure. */
const PLUMBING =
  /^(?:os|sys|path|fs|process|console|warnings|traceback|logg\w+)\.|^[A-Za-z]+$|(?:^|\.)[A-Z]|\.(?:append|format|join|get|items|push)$/
const SEARCH_PATH = /sys\.path\.|^use lib\b|\$LOAD_PATH|\$:\.|set_include_path|vendor\/autoload/
const MAX_NEW_CALLS = 3
const MAX_LINE_CHARS = 90

interface Versions {
  before: string
  after: string
}

/** A change to code that cured an error about its runtime or libraries, and would have to be made again in new code. */
export function changedScript(episode: Episode): Remedy | undefined {
  const { cause, symptom, failed, retryAt, edits } = episode
  if (episode.match !== 'same' || isInCode(cause) || symptom.bare || cause === 'transient') return undefined
  const versions = scriptVersions(episode)
  const changes = versions
    ? [changedLines(versions)]
    : edits.filter(({ path, before }) => before !== undefined && fileKind(path) === 'source').map(changedLines)
  const remedy = (key: string, advice: Advice, confidence: Confidence): Remedy => ({
    ...advice,
    fix: { kind: 'script', key: `script:${key}` },
    confidence,
    weight: 0.6,
    steps: [...edits.slice(-2).map(({ at }) => at), retryAt],
    reach:
      cause === 'missing-table' ||
      (cause === 'module-system' && symptom.class !== 'missing-module' && !/is not defined/.test(symptom.line))
        ? 'wording'
        : 'siblings',
  })

  const rule = moduleRule(episode, changes)
  if (rule) return remedy(rule.key, rule.advice, 'sure')
  const searchPath =
    versions && cause === 'missing-module'
      ? changes[0]!.added.find((line) => SEARCH_PATH.test(line) && line.length <= MAX_LINE_CHARS)
      : undefined
  if (searchPath) {
    const [line, program] = [code(searchPath), code(failed.tool)]
    return remedy(
      'search-path',
      say(
        `Start a standalone ${program} script with ${line} so that it finds the project's modules.`,
        `独立的 ${program} 脚本开头要写 ${line}，才能找到项目的模块。`,
      ),
      episode.failed.script && isScratch(episode.failed.script) ? 'weak' : 'sure',
    )
  }
  const swap = importSwap(episode, changes, versions !== undefined)
  if (swap) {
    const [from, to] = [code(swap.from), code(swap.to)]
    const advice = {
      advice: `Write ${to} instead of ${from} in this project.`,
      adviceZh: `在本项目里写 ${to}，不要写 ${from}。`,
    }
    const isKnown = cause === 'module-system' || (versions !== undefined && extendsPiece(swap.from, swap.to))
    return remedy(swap.key ?? swap.to, advice, isKnown && episode.passed ? 'sure' : 'weak')
  }
  if (!versions || cause === 'syntax') return undefined

  const [when, whenZh] = conditionOf(cause)
  const program = code(failed.tool)
  const early = calledEarlier(versions, symptom.line)
  if (early) {
    const call = code(`${early}()`)
    return remedy(
      early,
      {
        advice: `In a standalone ${program} script, call ${call} before importing the code that needs it.`,
        adviceZh: `在独立的 ${program} 脚本里，先调用 ${call}，再导入依赖它的代码。`,
      },
      'weak',
    )
  }
  const additions = newCalls(versions, changes[0]!)
  if (!additions.length || additions.length > MAX_NEW_CALLS) return undefined
  const calls = additions.map(code)
  if (when === 'fails' && !additions.some((name) => sharedWords(name, episode.words))) return undefined
  return remedy(
    additions[0]!,
    {
      advice: `If a standalone ${program} script ${when}, add ${calls.join(' and ')} to its set-up.`,
      adviceZh: `如果独立的 ${program} 脚本${whenZh}，在它的准备步骤里加上 ${calls.join(' 和 ')}。`,
    },
    'repeated',
  )
}

/** The script as it failed and as it was tried again, if the agent itself wrote it. */
function scriptVersions({ timeline, failed, retry, at, retryAt }: Episode): Versions | undefined {
  const path = failed.script ?? failed.command.program
  const before = failed.inline ?? timeline.written(path, at)
  const after =
    retry.inline ??
    (before && samePath(path, retry.script ?? retry.command.program) ? timeline.written(path, retryAt) : undefined)
  return before && after && before !== after ? { before, after } : undefined
}

/** A changed import, or a changed use of the module system, that concerns what the error names. */
function importSwap(
  { symptom, cause }: Episode,
  changes: LineChange[],
  isOwnScript: boolean,
): { from: string; to: string; key?: string } | undefined {
  const owner = symptom.subject?.split('.')[0] ?? ''
  if (!/^(?:module-system|version|missing-name|missing-module)$/.test(cause)) return undefined
  for (const change of changes) {
    const [old, fresh] = [change.removed, change.added].map((lines) =>
      lines.filter((line) => IMPORT.test(line) || /\bimport\(/.test(line)),
    )
    if (cause === 'module-system' && old!.length === 1 && fresh!.length === 1) {
      return {
        from: old![0]!,
        to:
          change.added.length === 2 && change.removed.length === 1
            ? change.added.join('; ').replace(';;', ';')
            : fresh![0]!,
      }
    }
    for (const { from, to, line } of substitutionsOf(change)) {
      const isAbout = mentions(line, owner) || mentions(symptom.line, from)
      if ((cause === 'module-system' || cause === 'version') && (isAbout || IMPORT.test(line))) return { from, to }
      const whole = line.replace(from, () => to)
      // In the project's own files, mending an import is ordinary work.
      const isLibrary = isOwnScript && extendsPiece(from, to)
      if (IMPORT.test(line) && isAbout && isLibrary && whole.length <= MAX_LINE_CHARS)
        return from === line ? { from, to } : { from: line, to: whole, key: to }
    }
  }
  return undefined
}

const extendsPiece = (from: string, to: string): boolean => to.includes(from.replace(/['";]+$/, ''))

const callsIn = (text: string): string[] =>
  text.replace(/"[^"\n]*"|'[^'\n]*'/g, '""').match(/(?<![\w.$]|def |class |function )[A-Za-z_][\w.]*(?=\()/g) ?? []

/** A call that the error asks for, which the script now makes before imports that used to come first. */
function calledEarlier({ before, after }: Versions, error: string): string | undefined {
  const importsAfter = (text: string, name: string): number =>
    text.includes(`${name}(`)
      ? linesOf(text.slice(text.indexOf(`${name}(`))).filter((line) => IMPORT.test(line)).length
      : 0
  return callsIn(after).find(
    (name) => name.length > 5 && error.includes(`${name}(`) && importsAfter(after, name) > importsAfter(before, name),
  )
}

/** Library calls and keyword arguments that only the working script has. A call's first word says what it does. */
function newCalls({ before }: Versions, { added }: LineChange): string[] {
  const lines = added.filter(
    (line) => !isComment(line) && !IMPORT.test(line) && !/^(?:def|class|function|print)\b/.test(line),
  )
  const calls = lines.flatMap((line) =>
    callsIn(line).flatMap((name) => {
      const word = /^['"][A-Za-z_]{3,20}['"]/.exec(line.slice(line.indexOf(`${name}(`) + name.length + 1))?.[0] ?? ''
      return PLUMBING.test(name) || before.includes(`${name.split('.').at(-1)}(${word}`)
        ? []
        : `${name}(${word && line.includes(`${word},`) ? `${word}, …` : word})`
    }),
  )
  const keywords = lines.flatMap((line) => line.match(/(?<=[(,] ?)\w{4,40}=(?:True|False)/g) ?? [])
  return unique(calls.length ? calls : keywords.filter((keyword) => !before.includes(keyword)))
}
