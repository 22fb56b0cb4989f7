import { symptomOf } from '@immune/sense'
import { REACH_STEPS } from './failure.ts'
import type { Fix, Lesson, Step } from './lesson.ts'
import { areRivals } from './programs.ts'
import { recommendedPart } from './safety.ts'
import { mentions, samePath } from './text.ts'
import { Timeline } from './timeline.ts'

const programOf = (command: string): string => command.split(' ')[0]!
/** Flags that can be given many times, so that one value does not rule out another. */
const ADDITIVE = /^--?(?:features|tags|require|import|include|with|extra|add-\w+|[DILcr])[= ]/
const settingOf = (text: string): string | undefined =>
  ADDITIVE.test(text) ? undefined : /^(-{0,2}[\w.-]+)[= ]\S+$/.exec(text)?.[1]

/** Whether the project has moved on, so that the older advice is now wrong. */
export function contradicts(
  newer: Lesson,
  older: Pick<Lesson, 'advice' | 'fix' | 'calls'> & { origin?: string },
): boolean {
  if (newer.fix.kind !== 'command' || newer.fix.key === older.fix.key) return false
  const { uses = [], avoids = [] } = newer.fix
  const abandoned = avoids.filter((text) => uses.some((used) => areRivals(programOf(text), programOf(used))))
  // A person may have reasons to keep the old program for one job, and one machine lacking it is no move at all.
  const isMove = (): boolean => older.origin !== 'person' && symptomOf(newer.symptom).class !== 'missing-command'
  const names = (text: string): boolean => mentions(older.advice, text) && mentions(recommendedPart(older.advice), text)
  if (abandoned.some((text) => names(text) || (names(programOf(text)) && isMove()))) return true

  if (!older.calls.some((call) => newer.calls.includes(call))) return false
  const olderUses = older.fix.uses ?? []
  if (avoids.some((text) => olderUses.includes(text)) || older.fix.avoids?.some((text) => uses.includes(text)))
    return true
  const isSetting = (text: string): boolean => text.startsWith('-') || text.includes('=') || text.startsWith('cd ')
  return uses
    .filter(isSetting)
    .some((text) =>
      olderUses.some(
        (other) => other !== text && settingOf(text) !== undefined && settingOf(other) === settingOf(text),
      ),
    )
}

/** Whether the failing call at `at` had taken this advice, which was then followed in vain. */
export function isFollowed({ kind, uses = [], avoids = [] }: Fix, steps: Step[], at: number): boolean {
  const timeline = new Timeline(steps)
  const plain = (text: string): string => text.replace(/["']/g, '')
  const has = (step: number, text: string): boolean => {
    const line = plain(timeline.call(step)?.command ?? '')
    return plain(text)
      .split(' ')
      .every((word) => word.startsWith('<') || mentions(line, word))
  }
  switch (kind) {
    case 'command':
      return uses.length
        ? uses.every((text) => has(at, text))
        : avoids.length > 0 && !avoids.some((text) => has(at, text))
    case 'setup': {
      const recent = Array.from({ length: REACH_STEPS }, (_, back) => at - back)
      return uses.every((text) =>
        recent.some((step) => (step === at || timeline.call(step)?.outcome === 'success') && has(step, text)),
      )
    }
    case 'config':
      return timeline.edits(at - REACH_STEPS, at).some(({ path }) => samePath(uses[0] ?? '', path))
    default:
      // Breaking a convention again, or meeting a host's refusal again, is not following the advice.
      return false
  }
}

const PARTICULAR = [
  /[\w.~-]\/[\w.*-]|\w\/`|\w\\\w/,
  /\w\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|php|pl|cs|[ch](?:pp)?|sh|ps1|sql|json|ya?ml|toml|ini|xml|env)\b/,
  /:\/\/|\w@\w|\blocalhost\b|\d\.\d+\.\d+\.\d|\w\.(?:com|org|net|io|dev|cn|local|internal)\b/,
  /(?<![\w-])[A-Za-z_]\w{0,60}=\S|-D\w/,
]

/** Whether a lesson could serve another project: it names no file, host, URL, variable value or name of this one. */
export function isPortable(
  { advice, symptom, trigger }: Pick<Lesson, 'advice' | 'symptom' | 'trigger'>,
  projectNames: string[],
): boolean {
  const text = `${advice}\n${trigger}\n${symptom}`
  const lower = text.toLowerCase()
  return (
    !PARTICULAR.some((pattern) => pattern.test(text)) &&
    !projectNames.some((name) => mentions(lower, name.toLowerCase()))
  )
}
