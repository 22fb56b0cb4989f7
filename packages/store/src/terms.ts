// Explicit ranges: Unicode property classes take milliseconds to compile, which a hook would pay each time.
const PIECES = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+|[a-z0-9\u00df-\u00f6\u00f8-\u024f\u0370-\u06ff]+/g
const MAX_TERM_CHARS = 40

export function isCjk(term: string): boolean {
  return term.charCodeAt(0) >= 0x3040
}

/** Lets "migrations" find "migration". It need not be a word, only the same on both sides. */
function stem(word: string): string {
  return word.length > 4 ? word.replace(/(?:ing|ed|es|(?<!s)s|e)$/, '') : word.replace(/(?<=..[^s])[se]$/, '')
}

/**
 * The distinct terms of a text: words, and each pair of neighbouring characters in scripts that have no spaces.
 */
export function termsOf(text: string): string[] {
  const terms = new Set<string>()
  for (const piece of new Set(text.normalize('NFKC').toLowerCase().match(PIECES))) {
    if (!isCjk(piece)) terms.add(stem(piece.slice(0, MAX_TERM_CHARS)))
    else for (let at = 0; at < Math.max(1, piece.length - 1); at++) terms.add(piece.slice(at, at + 2))
  }
  return [...terms]
}
