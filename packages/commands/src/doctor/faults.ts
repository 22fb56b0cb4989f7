import type { Engine } from '@immune/core'
import { clearFaults, readFaults } from '@immune/store'
import { counted } from '../words.ts'
import { note, ok, problem, type Remark } from './finding.ts'

/** An older fault is still listed, but whatever caused it has stopped. */
const RECENT_MS = 86_400_000
const HOW_TO_CLEAR = 'run "immune doctor --clear-faults".'

export function checkFaults(engine: Engine, isClearing: boolean): Remark[] {
  const faults = readFaults(engine.paths.faults).filter((fault) => Number.isFinite(fault?.at))
  const kinds = Map.groupBy(faults.toReversed(), ({ where, message }) => `${where}: ${message}`)
  const lines = [...kinds].map(([text, all]) => {
    const times = all.length > 1 ? ` (${all.length} times)` : ''
    return `- ${new Date(all[0]!.at).toISOString().slice(0, 16)}Z${times} ${text.replace(/\p{Cc}+/gu, ' ')}`
  })
  if (isClearing) clearFaults(engine.paths.faults)
  if (!faults.length) return [ok('none recorded')]
  const text = [`${counted(faults.length, 'fault')} ${isClearing ? 'cleared' : 'recorded'}:`, ...lines].join('\n')
  if (isClearing) return [note(text)]
  return faults.some(({ at }) => at > engine.now() - RECENT_MS)
    ? [problem(text, `Remove the cause that each names, or report it as a bug. Then ${HOW_TO_CLEAR}`)]
    : [note(text, `None is from the last day. To forget them, ${HOW_TO_CLEAR}`)]
}
