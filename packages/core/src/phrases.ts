import type { Locale } from './settings.ts'

/** A text for the model in the chosen language, or in both. */
export function inLocale(locale: Locale, english: string, chinese: string): string {
  return locale === 'en' ? english : locale === 'zh-CN' ? chinese : `${english}\n${chinese}`
}
