import { existsSync } from 'node:fs'
import { cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Engine } from '@immune/core'

/** Runs `work` on a temporary copy of the store and of what waits in its spool, so that the real ones stay as they are. */
export async function rehearse<T>(real: Engine, work: (copy: Engine) => Promise<T>): Promise<T> {
  const home = await mkdtemp(join(tmpdir(), 'immune-dry-run-'))
  const env = { ...real.env, IMMUNE_HOME: home, IMMUNE_DB_PATH: undefined }
  const copy = new Engine({ env, settings: { ...real.settings().values, debugLog: '' }, now: () => real.now() })
  try {
    // The spool first: what a hook moves from it to the store meanwhile is then in both, and is taken once.
    if (existsSync(real.paths.spool)) await cp(real.paths.spool, copy.paths.spool, { recursive: true })
    if (existsSync(real.paths.database)) await real.store().copyTo(copy.paths.database)
    return await work(copy)
  } finally {
    copy.close()
    await rm(home, { recursive: true, force: true })
  }
}
