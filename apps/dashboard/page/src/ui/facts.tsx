import type { Verdict } from '@immune/atlas-graph'
import { CircleCheck, CircleDashed, CircleX } from 'lucide-react'
import type { ReactNode } from 'react'
import { useText, type Words } from '../language.ts'

export interface Figure {
  label: string
  value: number
  tone?: 'good' | 'bad' | 'warn'
  hint?: string
}

export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  const t = useText()
  return (
    <dl className="figures">
      {figures.map(({ label, value, tone, hint }) => (
        <div key={label} title={hint}>
          <dt>{label}</dt>
          <dd className={value ? tone : 'zero'}>{t.number(value)}</dd>
        </div>
      ))}
    </dl>
  )
}

/** Named values. Empty ones are left out. */
export function Facts({ facts }: { facts: [name: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="facts">
      {facts.map(
        ([name, value]) =>
          !!value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  )
}

export function Time({ at }: { at: number }): ReactNode {
  const t = useText()
  return <time title={t.time(at)}>{t.ago(at)}</time>
}

const VERDICTS = {
  held: { Icon: CircleCheck, tone: 'good', words: ['Held', '有效'] as Words },
  failed: { Icon: CircleX, tone: 'bad', words: ['Failed', '失效'] as Words },
  untested: { Icon: CircleDashed, tone: '', words: ['Untested', '未检验'] as Words },
}

export function VerdictBadge({ verdict }: { verdict: Verdict }): ReactNode {
  const { Icon, tone, words } = VERDICTS[verdict]
  return (
    <span className={`badge ${tone}`}>
      <Icon />
      {useText()(...words)}
    </span>
  )
}

/** Held and failed as shares of `total`; the rest is untested. */
export function Meter({ held, failed, total }: { held: number; failed: number; total: number }): ReactNode {
  return (
    <span className="meter" aria-hidden>
      <i className="good" style={{ width: `${(100 * held) / total}%` }} />
      <i className="bad" style={{ width: `${(100 * failed) / total}%` }} />
    </span>
  )
}

/** Advice marks commands with backticks. All of it stays text. */
export function Advice({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece))
}
