/** The end of a text in at most `maxChars`, cut at a line's start, since half a line may be half a secret. */
export function lastLines(text: string, maxChars: number): string {
  const excess = text.length - maxChars
  return excess > 0 ? text.slice(text.indexOf('\n', excess - 1) + 1 || text.length) : text
}
