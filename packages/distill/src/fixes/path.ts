import { callsAfter, type Failure } from '../failure.ts'
import { isScratch } from '../files.ts'
import type { Advice, Remedy } from '../lesson.ts'
import { baseName, changedMiddle, code, isTypo, samePath, stemOf } from '../text.ts'
import { MEMORY_STEPS, type Timeline } from '../timeline.ts'

const FIND_REACH_STEPS = 12

const partsOf = (path: string): string[] => path.split('/')
const isFile = (path: string): boolean => /\.\w+$/.test(path)

/** The paths inside the project that a call was aimed at. */
function pathsOf(timeline: Timeline, at: number): string[] {
  const typed = timeline.invocations(at).flatMap(({ operands, script, command }) => {
    const folder = command.folder && command.program !== 'cd' ? `${command.folder}/` : ''
    return [...operands, script ?? ''].map((word) => (/^[/~]/.test(word) || !word ? word : `${folder}${word}`))
  })
  return [timeline.call(at)?.path ?? '', ...typed]
    .map((path) => timeline.relative(path).replace(/^(?:\.\/)+|::.*|\/$/g, ''))
    .filter((path) => /^\.?\w[\w./@-]*$/.test(path) && !isScratch(path))
}

/** A path that does not exist, and where the agent then found what it was looking for. */
export function wrongPath(failure: Failure): Remedy | undefined {
  const { timeline, at, symptom } = failure
  const subject = symptom.subject?.replace(/\/$/, '')
  const wrong = subject && pathsOf(timeline, at).find((path) => samePath(path, subject))
  if (!wrong) return undefined
  const later = callsAfter(failure, FIND_REACH_STEPS)
  if (later.some(([next]) => timeline.edits(next, next).some(({ path }) => path.startsWith(wrong)))) return undefined
  const found = later.flatMap(([next, call]) =>
    call.outcome === 'success' ? pathsOf(timeline, next).map((path) => ({ path, next })) : [],
  )
  for (const describe of [movedPath, missingFolder]) {
    for (const { path, next } of found) {
      const advice = path !== wrong && describe(wrong, path, timeline.root)
      if (!advice) continue
      const { key, ...sentences } = advice
      return {
        ...sentences,
        fix: { kind: 'path', key: `path:${key}` },
        confidence: 'weak',
        weight: 0.6,
        steps: [next],
        reach: 'exact',
      }
    }
  }
  return undefined
}

type Described = (Advice & { key: string }) | undefined

/** The same name in another folder, or with another extension. */
function movedPath(wrong: string, right: string, root?: string): Described {
  const [lost, gained] = changedMiddle(partsOf(wrong), partsOf(right))
  const under = right.endsWith(`/${wrong}`) ? right.slice(0, -wrong.length) : undefined
  if (under && root && under === `${baseName(root)}/`) {
    const nested = code(`${under}${under}`)
    return {
      key: under,
      advice: `Look for source files one level down, in ${nested}: the checkout and its package have the same name.`,
      adviceZh: `源码在下一层的 ${nested} 里：仓库目录和包目录同名。`,
    }
  }
  if (under && wrong.includes('/')) {
    const [top] = partsOf(wrong)
    return {
      key: `${under}${top}`,
      advice: `Look for ${code(`${top}/`)} in ${code(under)}, not at the project root.`,
      adviceZh: `${code(`${top}/`)} 在 ${code(under)} 下，不在项目根目录。`,
    }
  }
  const isMoved =
    right.includes('/') &&
    baseName(wrong) === baseName(right) &&
    !isTypo(lost.join('/'), gained.join('/')) &&
    !/^(?:index|main|mod|__init__|README|package)\./.test(baseName(wrong))
  const isRetyped =
    lost.length === 1 &&
    gained.length === 1 &&
    isFile(wrong) &&
    isFile(right) &&
    stemOf(wrong) === stemOf(right) &&
    lost[0] === baseName(wrong)
  if (!isMoved && !isRetyped) return undefined
  return {
    key: `${wrong}:${right}`,
    advice: `Use ${code(right)}; there is no ${code(wrong)}.`,
    adviceZh: `用 ${code(right)}；${code(wrong)} 不存在。`,
  }
}

/** A folder that the agent expected, whose contents sit in its parent. */
function missingFolder(wrong: string, right: string): Described {
  const parent = partsOf(wrong).slice(0, -1).join('/')
  const isInParent = right === parent || (isFile(right) && partsOf(right).slice(0, -1).join('/') === parent)
  if (isFile(wrong) || !parent || !isInParent) return undefined
  const [place, name] = [code(`${parent}/`), code(`${baseName(wrong)}/`)]
  return {
    key: wrong,
    advice: `Look directly in ${place}; it has no ${name} folder.`,
    adviceZh: `直接在 ${place} 里找；它下面没有 ${name} 目录。`,
  }
}

/** Whether an earlier call's `cd` left the shell in a folder that this call's relative path starts from again. */
export function isAdrift({ timeline, at, symptom }: Failure): boolean {
  const { subject } = symptom
  if (!subject || timeline.invocations(at).some(({ command }) => /^[/~]/.test(command.folder ?? ''))) return false
  for (let earlier = at - 1; earlier >= Math.max(at - 2 * MEMORY_STEPS, 0); earlier--) {
    const call = timeline.call(earlier)
    if (
      !call?.command?.includes('cd ') ||
      call.command.includes('(cd ') ||
      call.symptoms.some(({ line }) => /\bcd\b/.test(line))
    )
      continue
    const target = timeline.invocations(earlier).findLast(({ tool }) => tool === 'cd')?.args[0]
    if (!target) continue
    const [top] = partsOf(timeline.relative(target).replace(/^\.\//, ''))
    return /^\w/.test(top!) && partsOf(subject.replace(/^\.\//, ''))[0] === top
  }
  return false
}

/** A relative path that failed because the shell had stayed where an earlier `cd` left it. */
export function driftedFolder(failure: Failure): Remedy | undefined {
  const [at] =
    callsAfter(failure, FIND_REACH_STEPS).find(([, { kind, outcome }]) => kind === 'shell' && outcome === 'success') ??
    []
  if (at === undefined) return undefined
  return {
    advice:
      'Use absolute paths, or return to the project root after a `cd`: the shell keeps its working directory between calls.',
    adviceZh: '使用绝对路径，或在 `cd` 之后回到项目根目录：命令行会在多次调用之间保留当前目录。',
    fix: { kind: 'path', key: 'path:drift' },
    confidence: 'weak',
    weight: 0.4,
    steps: [at],
    reach: /\bcd\b/.test(failure.symptom.line) ? 'wording' : 'exact',
  }
}
