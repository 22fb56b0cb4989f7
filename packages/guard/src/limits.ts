/** A longer command is `unanalysable` without being read. */
export const MAX_COMMAND_CHARS = 250_000

/** Blocks, substitutions, wrappers and shells inside one another. */
export const MAX_DEPTH = 40

/**
 * How much text may be handled while loops, functions, braces and variables multiply a command. Work is counted, not
 * timed, so that a busy machine gives the same verdict.
 */
export function workAllowance(commandChars: number): number {
  return 1_000_000 + 20 * commandChars
}
