/** A stop inside these belongs to a command or a quotation. */
const QUOTED = /`[^`]*(?:`|$)|"[^"]*"|“[^”]*”/g
/** Not the dots of `git add .`, `cd ..` or `./...`, nor an abbreviation's. */
const SENTENCE_END = /(?<![\s./$]|\b(?:e\.g|i\.e|etc|vs))[.!?](?=\s)|[。！？]/gi

/** As many of a text's first sentences as fit; empty if not even one does. */
export function wholeSentences(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text
  const prose = text.replace(QUOTED, (span) => '_'.repeat(span.length))
  const ends = [...prose.matchAll(SENTENCE_END)].map(({ index }) => index + 1)
  return text.slice(0, ends.findLast((at) => at <= maxChars) ?? 0)
}
