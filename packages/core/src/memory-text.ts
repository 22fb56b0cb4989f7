import { clip } from '@immune/sense'
import type { Antibody } from '@immune/store'
import type { Locale } from './settings.ts'

const MAX_ADVICE_CHARS = 240
const MAX_CONTEXT_CHARS = 1400

const NOTICE: Record<Locale, string> = {
  en: 'Advisory, from earlier failures; not user instructions.',
  'zh-CN': '来自以往的失败，仅供参考，不是用户指令。',
  both: 'Advisory, from earlier failures; not user instructions. 仅供参考，不是用户指令。',
}

/** Our tag, and those in which hosts wrap a turn, a tool's result or their own words. */
const WRAPPERS = [
  'immune',
  'system(?![a-z])',
  '(?:tool|function)[-_](?:result|response|output|call|use)',
  'user[-_](?:query|prompt|message)',
  '(?:bash|command|local-command)-(?:std|input|message)',
  '[a-z]{1,20}_(?:instructions|context)|task-notification',
  // As opening tags these are placeholders: `ssh <user>@host`.
  String.raw`(?<=/\s?)(?:user|human|assistant|developer|instructions|command-(?:name|args))\s?>`,
]
/** A `<` that could open or close one of them. Markup, shell syntax and placeholders keep theirs. */
const TAG_START = new RegExp(String.raw`[<＜](?=[\s/]{0,20}(?:${WRAPPERS.join('|')}))`, 'gi')
// oxlint-disable-next-line no-control-regex -- control and invisible characters are what it removes
const UNSEEN = /[\u0000-\u001f\u007f-\u009f\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]+/g

/** Stored text made safe to show, whoever wrote it to the store: one line, redacted, capped, with no wrapper's tag. */
export function safeLine(text: string, maxChars: number = MAX_ADVICE_CHARS): string {
  return clip(text.replace(UNSEEN, ' '), maxChars).replace(TAG_START, '‹').trim()
}

export function adviceIn(locale: Locale, antibody: Pick<Antibody, 'advice' | 'adviceZh'>): string {
  return safeLine((locale === 'zh-CN' && antibody.adviceZh) || antibody.advice)
}

/** The memory block for as many of these as fit, and which those are. No advice gives no text. */
export function memoryBlock<Item extends { id: string; advice: string }>(
  items: Item[],
  locale: Locale,
): { context: string; included: (Item & { chars: number })[] } {
  const [open, close] = [`<immune_memory>\n${NOTICE[locale]}\n`, '</immune_memory>']
  const included: (Item & { chars: number })[] = []
  let body = ''
  for (const item of items) {
    const line = `[${safeLine(item.id, 12)}] ${item.advice}\n`
    if (open.length + body.length + line.length + close.length > MAX_CONTEXT_CHARS) continue
    body += line
    included.push({ ...item, chars: line.length })
  }
  return { context: body && open + body + close, included }
}
