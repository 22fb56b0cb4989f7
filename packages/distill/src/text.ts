const FILLER = new Set(
  (
    'the and for not with from this that are was has have can cannot could does error errors failed fail failure ' +
    'file files directory such found find exit code line run src lib usr bin home dev tmp var true false null ' +
    'test tests use using you your please try none new get set'
  ).split(' '),
)

/** The telling words of a text, in lower case, with camelCase and snake_case names split. */
export function wordsOf(text: string): Set<string> {
  const words = text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z][a-z\d]{2,}|\d{4,}/g)
  return new Set(words?.filter((word) => !FILLER.has(word)).map((word) => word.replace(/(?<=...)s$/, '')))
}

export function sharedWords(text: string, words: Set<string>): number {
  let count = 0
  for (const word of wordsOf(text)) if (words.has(word)) count++
  return count
}

/** Whether `name` stands in `text` as a whole, rather than inside a longer name. */
export function mentions(text: string, name: string): boolean {
  if (!name) return false
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length)) {
    if (!/[\w-]/.test(text[at - 1] ?? '') && !/[\w-]/.test(text[at + name.length] ?? '')) return true
  }
  return false
}

/** A slip of the fingers: one letter wrong, missing or extra, or two swapped. A changed digit is a choice. */
export function isTypo(wrong: string, right: string): boolean {
  const [lost, gained] = changedMiddle(wrong, right)
  if (/\d/.test(lost + gained) || Math.min(wrong.length, right.length) < 2) return false
  if (lost.length <= 1 && gained.length <= 1) return true
  return lost.length === 2 && gained === `${lost[1]}${lost[0]}`
}

/** What is left of two sequences once their common start and end are removed. */
export function changedMiddle<T extends string | string[]>(before: T, after: T): [T, T] {
  const shorter = Math.min(before.length, after.length)
  let start = 0
  let end = 0
  while (start < shorter && before[start] === after[start]) start++
  while (end < shorter - start && before[before.length - 1 - end] === after[after.length - 1 - end]) end++
  return [before.slice(start, before.length - end) as T, after.slice(start, after.length - end) as T]
}

export function unique<T>(items: T[]): T[] {
  return [...new Set(items)]
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

export function code(text: string): string {
  return `\`${oneLine(text).replaceAll('`', "'")}\``
}

/** One argument as a shell would need it typed. Only its `source` line can tell whether a `*` was the shell's. */
export function quoted(word: string, source = ''): string {
  const isLiteral =
    /[*?[$]/.test(word) && (source.includes(`'${word}'`) || (source.includes(`"${word}"`) && !word.includes('$')))
  if (isLiteral || /^s\/.*\\/.test(word)) return `'${word}'`
  if (/^[^\s"'|&;()<>]+$|^\$\(.*\)$/.test(word)) return word
  return word.includes('"') ? `'${word}'` : `"${word}"`
}

export function baseName(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path
}

/** A file's name without its folder and extension. */
export function stemOf(path: string): string {
  return baseName(path).replace(/(?<=.)\.\w{1,5}$/, '')
}

/** Whether two paths, either of which may be relative to an unknown folder, can name one file. */
export function samePath(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => `/${path.replaceAll('\\', '/').replace(/^(?:\.{0,2}\/)+/, '')}`)
  return a!.endsWith(b!) || b!.endsWith(a!)
}
