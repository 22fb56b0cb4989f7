import { expandHome } from '@immune/store'
import type { Context } from './command.ts'

/** The file or folder that a command's argument names. No shell has read a slash command, so `~` arrives as typed. */
export function typedPath({ cwd }: Context, typed: string): string {
  return expandHome(typed, cwd)
}
