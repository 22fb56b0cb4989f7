import { InputError, saveSettings } from '@immune/core'
import { redact } from '@immune/sense'
import type { Context } from '../command.ts'
import { openWorkspace } from '../workspace.ts'
import type { AtlasScope } from './read.ts'

/** Forgets runtime errors and says how many went. Retros, antibodies and Immune's own faults stay. */
export function clearErrors(context: Context, { project }: AtlasScope = {}): number {
  const { store } = openWorkspace(context)
  return store.write(() => store.errors.clear(project))
}

/** Starts or stops muting the errors whose line or call begins with `typed`. Returns all the ignored prefixes. */
export function setIgnored({ engine }: Context, typed: string, isIgnored: boolean): string[] {
  const prefix = redact(typed.trim())
  if (!prefix) throw new InputError('Give the start of an error line, or of a call.')
  const before = engine.settings().values.ignore
  const others = before.filter((one) => one.toLowerCase() !== prefix.toLowerCase())
  if (!isIgnored && others.length === before.length) throw new InputError(`"${prefix}" is not being ignored.`)
  const ignore = isIgnored ? [...others, prefix] : others
  saveSettings(engine.paths.settings, { ignore })
  return ignore
}
