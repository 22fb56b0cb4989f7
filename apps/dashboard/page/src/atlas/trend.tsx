import { useState, type ReactNode } from 'react'
import type { TrendDay } from '../../../src/replies.ts'
import { pathOf } from '../api.ts'
import { useText } from '../language.ts'
import { useLoaded } from '../live.ts'
import { Failure } from '../ui/feedback.tsx'

interface Bar {
  from: number
  to: number
  failures: number
  repeats: number
}

const DAY_MS = 86_400_000
const BARS = { least: 14, most: 40 }

/** Equal stretches of time that end on the last day with data, so quiet days show as gaps. */
function barsOf(days: TrendDay[]): Bar[] {
  const last = Date.parse(days.at(-1)!.day)
  const span = (last - Date.parse(days[0]!.day)) / DAY_MS + 1
  const daysEach = span <= BARS.most ? 1 : 7 * Math.ceil(span / 7 / BARS.most)
  const width = daysEach * DAY_MS
  const bars = Array.from({ length: Math.max(BARS.least, Math.ceil(span / daysEach)) }, (_, back) => {
    const to = last - back * width
    return { from: to - width + DAY_MS, to, failures: 0, repeats: 0 }
  })
  for (const { day, failures, repeats } of days) {
    const bar = bars[Math.floor((last - Date.parse(day)) / width)]!
    bar.failures += failures
    bar.repeats += repeats
  }
  return bars.reverse()
}

function Chart({ days }: { days: TrendDay[] }): ReactNode {
  const t = useText()
  const [pointed, setPointed] = useState<number>()
  const bars = barsOf(days)
  const most = Math.max(1, ...bars.map((bar) => bar.failures))
  const sum = (key: 'failures' | 'repeats'): number => bars.reduce((total, bar) => total + bar[key], 0)
  const whole = { from: bars[0]!.from, to: bars.at(-1)!.to, failures: sum('failures'), repeats: sum('repeats') }
  const shown = bars[pointed ?? -1] ?? whole
  const dates = new Intl.DateTimeFormat(t.language, { dateStyle: 'medium', timeZone: 'UTC' })
  const describe = ({ repeats, failures }: Bar): string =>
    t(
      `${t.number(repeats)} of ${t.number(failures)} failed calls had been seen in an earlier session`,
      `${t.number(failures)} 次失败调用中，${t.number(repeats)} 次在更早的会话里出现过`,
    )
  const dated = (bar: Bar): string => `${dates.formatRange(bar.from, bar.to)}: ${describe(bar)}`
  return (
    <div className="chart">
      <p>
        <strong>{t.percent(shown.repeats / (shown.failures || 1))}</strong>
        {shown === whole ? describe(whole) : dated(shown)}
      </p>
      <div className="bars" data-most={t.number(most)} onPointerLeave={() => setPointed(undefined)}>
        {bars.map((bar, index) => (
          <div
            key={bar.to}
            role="img"
            aria-label={dated(bar)}
            onPointerEnter={() => setPointed(bar.failures ? index : undefined)}
          >
            <i style={{ height: `${(100 * (bar.failures - bar.repeats)) / most}%` }} />
            <i className="repeats" style={{ height: `${(100 * bar.repeats) / most}%` }} />
          </div>
        ))}
      </div>
      <footer>
        <span>{dates.format(whole.from)}</span>
        <span>{dates.format(whole.to)}</span>
      </footer>
    </div>
  )
}

export function Trend({ project }: { project: string }): ReactNode {
  const t = useText()
  const { data, error } = useLoaded<{ days: TrendDay[] }>(pathOf('atlas/trend', { project }))
  const title = t('Repeated failures', '重复失败')
  return (
    <section className="panel" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <span className="key repeats">{t('Repeated', '重复')}</span>
        <span className="key">{t('New', '首次')}</span>
      </header>
      <Failure error={error} canRetry />
      {data?.days.length === 0 && <p className="blank">{t('No calls recorded yet.', '还没有记录到调用。')}</p>}
      {!!data?.days.length && <Chart days={data.days} />}
    </section>
  )
}
