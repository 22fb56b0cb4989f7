import type { Call } from '@immune/sense'
import { conditionOf } from '../causes.ts'
import { differenceOf } from '../difference.ts'
import type { Episode } from '../episode.ts'
import { callsAfter, type Failure } from '../failure.ts'
import { outline } from '../invocation.ts'
import type { Advice, Remedy } from '../lesson.ts'
import { code, isTypo, mentions } from '../text.ts'

type Value = Call['args'][string]

const RETRY_REACH_STEPS = 6
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i

const changedArguments = (failed: Call, later: Call): string[] =>
  [...new Set([...Object.keys(failed.args), ...Object.keys(later.args)])].filter(
    (name) => failed.args[name] !== later.args[name],
  )

/** The same shell command, given more time, wider permissions or another folder through the tool's own arguments. */
export function changedShellArgument(episode: Episode): Remedy | undefined {
  const { timeline, call, retry, retryAt, cause } = episode
  const later = timeline.call(retryAt)!
  const goal = code(outline(retry))
  const [when, whenZh] = conditionOf(cause)
  const remedy = (name: string, advice: Advice): Remedy => ({
    ...advice,
    fix: { kind: 'argument', key: `argument:${outline(retry)}:${name}`, uses: [name] },
    confidence: retry.command.role === 'work' && differenceOf(episode).keepsTargets ? 'sure' : 'weak',
    weight: retry.command.role === 'work' ? 0.8 : 0,
    steps: [retryAt],
    reach: 'exact',
  })
  const isWork = retry.command.role === 'work'
  if (episode.match !== 'same') return undefined
  for (const name of changedArguments(call, later)) {
    const value = later.args[name]
    if (value === undefined || value === false) continue
    const setting = code(`${name}: ${typeof value === 'string' ? timeline.relative(value) : value}`)
    if (cause === 'timeout' && /time/i.test(name) && Number(value) > Number(call.args[name] ?? 0)) {
      return remedy(name, {
        advice: `Give ${goal} more time: call the shell tool with ${setting} or more.`,
        adviceZh: `${goal} 很慢，调用命令行工具时设置 ${setting} 或更长。`,
      })
    }
    if (/sandbox|permission|escalat/i.test(name) && /^(?:sandbox|permission|connection|transient|other)$/.test(cause)) {
      return remedy(name, {
        advice: `If ${isWork ? goal : 'a command'} ${when}, ask for approval to run it with ${setting}.`,
        adviceZh: `如果${isWork ? ` ${goal} ` : '命令'}${whenZh}，申请以 ${setting} 运行。`,
      })
    }
    if (
      /^(?:work_?dir|cwd|directory)$/i.test(name) &&
      cause.startsWith('missing-') &&
      /^[\w-]/.test(timeline.relative(String(value)))
    ) {
      return remedy(name, {
        advice: `Run ${goal} with ${setting}; it fails from the project root.`,
        adviceZh: `运行 ${goal} 时设置 ${setting}；在项目根目录运行会失败。`,
      })
    }
  }
  return undefined
}

/** A tool called again, with a change to the one argument that its error blamed. */
export function changedToolArgument(failure: Failure): Remedy | undefined {
  const { call, symptom, cause } = failure
  const [at, later] =
    callsAfter(failure, RETRY_REACH_STEPS).find(
      ([, { tool, outcome }]) => tool === call.tool && outcome === 'success',
    ) ?? []
  if (!later || at === undefined || cause === 'transient') return undefined
  const isBlamed = (name: string): boolean =>
    mentions(call.output, name) ||
    (typeof call.args[name] === 'string' && mentions(symptom.line, call.args[name])) ||
    (cause === 'sandbox' && /sandbox|permission/i.test(name))
  const blamed = changedArguments(call, later).filter(isBlamed)
  const [name] = blamed
  const how = name && blamed.length === 1 && howToPass(name, call.args[name], later.args[name], symptom.line)
  if (!how) return undefined
  const tool = code(call.tool)
  const [when, whenZh] = conditionOf(cause)
  return {
    advice:
      cause === 'sandbox'
        ? `If ${tool} ${when}, ask for approval to call it ${how.advice}.`
        : `Call ${tool} ${how.advice}.`,
    adviceZh:
      cause === 'sandbox'
        ? `如果 ${tool} ${whenZh}，申请批准后再调用，${how.adviceZh}。`
        : `调用 ${tool} 时${how.adviceZh}。`,
    fix: { kind: 'argument', key: `argument:${call.tool}:${how.advice}`, uses: [name] },
    confidence: how.isGeneral ? 'weak' : 'repeated',
    weight: 0.5,
    steps: [at],
    reach: 'exact',
  }
}

/** The change as a rule for any value, where one can be seen. */
function howToPass(
  name: string,
  old: Value | undefined,
  value: Value | undefined,
  error: string,
): (Advice & { isGeneral: boolean }) | undefined {
  const how = (advice: string, adviceZh: string, isGeneral = true): Advice & { isGeneral: boolean } => ({
    advice,
    adviceZh,
    isGeneral,
  })
  const [argument, setting] = [code(name), code(`${name}: ${value}`)]
  if (value === undefined) return how(`without ${argument}`, `不要传 ${argument}`, false)
  if (typeof value === 'number' && Number(old) > value && mentions(error, String(value)))
    return how(`with ${argument} at most ${value}`, `${argument} 不要超过 ${value}`)
  if (typeof value !== 'string')
    return how(`with ${setting}`, `设置 ${setting}`, typeof value === 'boolean' || /limit|max|size/i.test(name))
  if (UUID.test(value) && !UUID.test(String(old)))
    return how(`with a UUID for ${argument}, not a short id or name`, `给 ${argument} 传 UUID，不要传短编号或名称`)
  if (value.startsWith('/') && typeof old === 'string' && value.endsWith(`/${old}`))
    return how(`with an absolute path for ${argument}`, `给 ${argument} 传绝对路径`)
  if (!/^[A-Za-z][\w:.-]{0,59}$/.test(value) || /\d{2}/.test(value) || isTypo(String(old), value)) return undefined
  if (old === undefined)
    return how(`with ${setting}`, `设置 ${setting}`, /sandbox|permission|type|mode|format/i.test(name))
  return how(
    `with ${setting}, not ${code(String(old))}`,
    `设置 ${setting}，不要用 ${code(String(old))}`,
    value.toLowerCase().includes(String(old).toLowerCase()),
  )
}
