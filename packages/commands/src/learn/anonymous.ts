import { homedir } from 'node:os'
import { clip, redact, sense, type Event } from '@immune/sense'

/** As much of a long text as a fixture keeps, half from each end. */
const TEXT_CHARS = 16_000
const SHORT_VALUE_CHARS = 200
const MAX_DEPTH = 20
/** Anyone's home folder, since a log may come from another machine; also as hosts spell it in folder names. */
const HOMES: [pattern: RegExp, replacement: string][] = [
  [
    /(?<![\w.~-])((?:\/mnt)?\/[a-z](?=\/Users))?\/(?:(?:home|Users)\/[^\s/\\:"'`<>|;,()[\]{}]+|root(?![\w.-]))/g,
    '/home/dev',
  ],
  [/(?<!\w)([A-Za-z]:[\\/]{1,4}Users[\\/]{1,4})(?:[^\\/:"'`<>|\n]{1,64}(?=[\\/])|[^\s\\/:"'`<>|]+)/g, '$1dev'],
  [/(?<=[\\/]-{1,2}|[\\/][A-Z]--)(?:home|Users)-[^\s/\\-]+/g, 'home-dev'],
]

function shortened(text: string): string {
  if (text.length <= TEXT_CHARS) return text
  return `${text.slice(0, TEXT_CHARS / 2)}\n[…]\n${text.slice(-TEXT_CHARS / 2)}`.toWellFormed()
}

/** Redacted before it is cut, so that no half of a secret is left. */
function anonymousText(text: string): string {
  const home = homedir()
  const own = home.length > 5 ? text.replaceAll(`${home}/`, '/home/dev/') : text
  const named = own === home && home.length > 5 ? '/home/dev' : own
  return shortened(
    HOMES.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), redact(named)),
  )
}

/** A value such as a password shows what it is only beside its name. */
function isSecret(name: string, value: string): boolean {
  const word = redact(value.slice(0, SHORT_VALUE_CHARS).replace(/\W/g, '0'))
  const pair = `"${name}": "${word}"`
  return redact(pair) !== pair
}

/** In a command given as a list of words, the name is the flag before it, and may depend on the program. */
function isSecretWord(words: unknown[], index: number): boolean {
  const [program, flag, word] = [words[0], words[index - 1], words[index]]
  if (typeof flag !== 'string' || typeof word !== 'string' || !flag.startsWith('-') || redact(word) !== word)
    return false
  return !redact(`${clip(String(program), SHORT_VALUE_CHARS)} ${flag} ${word}`).endsWith(word)
}

function anonymous(value: unknown, name: string, depth: number): unknown {
  if (typeof value === 'string') return isSecret(name, value) ? '[redacted]' : anonymousText(value)
  if (typeof value !== 'object' || !value) return value
  if (depth > MAX_DEPTH) return '[…]'
  if (Array.isArray(value))
    return value.map((item, index) => (isSecretWord(value, index) ? '[redacted]' : anonymous(item, name, depth + 1)))
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [anonymousText(key), anonymous(item, key, depth + 1)]),
  )
}

/** An event fit to commit: no secrets, no home folder, and none of the text of the files that were read. */
export function anonymousEvent(event: Event): Event {
  const call = event.type === 'tool' ? sense(event) : undefined
  const isFileText = call?.kind === 'read' && call.outcome === 'success'
  const { type, session, ...rest } = isFileText ? { ...event, output: '' } : event
  return anonymous({ type, session, ...rest }, '', 0) as Event
}
