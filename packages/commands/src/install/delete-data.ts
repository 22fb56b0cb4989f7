// IMMUNE_HOME and IMMUNE_DB_PATH can point anywhere, so only what is recognisably Immune's is deleted.
import { existsSync, lstatSync, readdirSync, rmdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { DEFAULT_SETTINGS, type Engine } from '@immune/core'
import { Store, StoreError, type Paths } from '@immune/store'
import { readData } from './host-files.ts'
import { pinnedCopy } from './zcode.ts'

/** What the ZCode plugin keeps in the home, by folder. */
const PLUGIN_FILES = { cache: /^zcode-\w+\.bin$/, zcode: /^\d+\.(?:ask|taken|answer)$/ }

const namesIn = (folder: string): string[] =>
  statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : []

function isOurDatabase({ home, database }: Paths): boolean {
  try {
    if (statSync(database, { throwIfNoEntry: false })?.size) new Store(database).close()
    return true
  } catch (error) {
    if (!(error instanceof StoreError)) throw error
    return error.problem === 'newer' || (error.problem === 'corrupt' && database === join(home, 'immune.sqlite'))
  }
}

/** Many programs have a settings.json. */
function isOurSettings(file: string): boolean {
  try {
    return Object.keys(Object(readData(file))).every((key) => Object.hasOwn(DEFAULT_SETTINGS, key))
  } catch {
    return false // There is no telling whose it is.
  }
}

/** Returns what was deleted, and what was left because it may be someone else's. */
export function deleteData(engine: Engine): { deleted: string[]; left: string[] } {
  const { home, database, spool, settings, faults } = engine.paths
  engine.close()
  const folders = Object.keys(PLUGIN_FILES).map((name) => join(home, name))
  const deleted = [
    ...(isOurDatabase(engine.paths) ? [database, `${database}-wal`, `${database}-shm`] : []),
    ...(isOurSettings(settings) ? [settings] : []),
    spool,
    faults,
    pinnedCopy(engine),
    ...Object.values(PLUGIN_FILES).flatMap((ours, n) =>
      namesIn(folders[n]!).flatMap((name) => (ours.test(name) ? join(folders[n]!, name) : [])),
    ),
  ].filter((path) => existsSync(path))
  for (const path of deleted) rmSync(path, { recursive: true, force: true })
  for (const folder of [...folders, home]) {
    if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() && !namesIn(folder).length) rmdirSync(folder)
  }
  const left = [database, ...namesIn(home).map((name) => join(home, name))].filter((path) => existsSync(path))
  return { deleted, left: [...new Set(left)] }
}
