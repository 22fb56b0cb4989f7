import type { Engine } from '@immune/core'
import { fileSpool, spoolName } from '@immune/store'

/** Where a session started. The folder in a payload follows the agent's `cd`, even out of the project. */
export function sessionFolder(engine: Engine, session: string | undefined): string | undefined {
  try {
    return session && fileSpool<never, { cwd: string }>(engine.paths.spool).readState(spoolName(session))?.cwd
  } catch {
    return undefined // The command itself will say why the data cannot be read.
  }
}
