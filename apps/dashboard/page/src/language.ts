import { createContext, useContext } from 'react'

export type Language = 'en' | 'zh-CN'
export type Words = readonly [english: string, chinese: string]

/** Picks the wording for the page's language. Both stand side by side in the source, so neither can be missing. */
export interface Text {
  (...words: Words): string
  language: Language
  number(value: number): string
  percent(share: number): string
  /** "3 errors" or "3 个错误". */
  count(value: number, one: string, many: string, chinese: string): string
  time(at: number): string
  ago(at: number): string
}

const UNITS: [Intl.RelativeTimeFormatUnit, ms: number][] = [
  ['year', 31_536_000_000],
  ['month', 2_592_000_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
]

export function textIn(language: Language): Text {
  const pick = (...words: Words): string => words[language === 'en' ? 0 : 1]
  const { format: number } = new Intl.NumberFormat(language)
  const { format: percent } = new Intl.NumberFormat(language, { style: 'percent' })
  const { format: time } = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' })
  const relative = new Intl.RelativeTimeFormat(language, { style: 'short' })
  function ago(at: number): string {
    const [unit, ms] = UNITS.find(([, length]) => Math.abs(at - Date.now()) >= length) ?? []
    return unit && ms ? relative.format(Math.trunc((at - Date.now()) / ms), unit) : pick('just now', '刚刚')
  }
  const count: Text['count'] = (value, one, many, chinese) =>
    `${number(value)} ${pick(value === 1 ? one : many, chinese)}`
  return Object.assign(pick, { language, number, percent, time, ago, count })
}

export const TextContext = createContext<Text | undefined>(undefined)

export function useText(): Text {
  return useContext(TextContext)!
}
