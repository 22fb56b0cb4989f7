import { statSync } from 'node:fs'
import { redact } from '@immune/sense'
import { editText, readText, type Env } from '@immune/store'
import stripJsonComments from 'strip-json-comments'
import { InputError, messageOf } from './errors.ts'
import { parseSetting } from './settings-schema.ts'
import { DEFAULT_SETTINGS, isSettingKey, SETTING_VARIABLES, type SettingKey, type Settings } from './settings.ts'

export type SettingSource = 'default' | 'host' | 'settings.json' | 'environment' | 'override'

export interface ResolvedSettings {
  values: Settings
  sources: Partial<Record<SettingKey, SettingSource>>
  /** One message for each value that was not used. */
  problems: string[]
}

export interface SettingInputs {
  file: string
  env: Env
  /** The host's own configuration, below the file. */
  host?: unknown
  /** Above everything. */
  overrides?: unknown
}

interface Layer {
  source: SettingSource
  values: unknown
  problem?: string
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function fileLayer(file: string): Layer {
  let text = ''
  try {
    text = readText(file)?.trim() || '{}'
    return { source: 'settings.json', values: JSON.parse(stripJsonComments(text, { trailingCommas: true })) }
  } catch (error) {
    // A mistake elsewhere in the file, or another encoding, must not switch the guard off.
    const named = [...text.replaceAll('\0', '').matchAll(/guard["']?\s*[:=]\s*["']?(\w*)/g)].map(([, mode]) => mode)
    const guard = new Set(named).size > 1 ? 'deny' : named[0]
    return {
      source: 'settings.json',
      values: { guard },
      problem: `${file} cannot be read as JSON in UTF-8: ${messageOf(error)}`,
    }
  }
}

function resolve(layers: Layer[]): ResolvedSettings {
  const resolved: ResolvedSettings = { values: { ...DEFAULT_SETTINGS }, sources: {}, problems: [] }
  for (const { source, values, problem } of layers) {
    const complain = (text: string): void => void resolved.problems.push(redact(`${source}: ${text}`))
    if (problem) complain(problem)
    if (values !== undefined && !isRecord(values)) complain('settings must be an object of keys and values')
    for (const [key, given] of Object.entries(isRecord(values) ? values : {})) {
      if (given === undefined || given === null) continue
      if (!isSettingKey(key)) {
        complain(`${key.slice(0, 60)} is not a setting`)
        continue
      }
      const parsed = parseSetting(key, given)
      // Whoever misspells a guard mode wanted a guard.
      const value = 'value' in parsed ? parsed.value : key === 'guard' ? 'deny' : undefined
      const variable = source === 'environment' ? ` (${SETTING_VARIABLES[key]})` : ''
      if ('problem' in parsed) complain(`${parsed.problem}${variable}${value ? '; deny is used instead' : ''}`)
      if (value === undefined) continue
      Object.assign(resolved.values, { [key]: value })
      resolved.sources[key] = source
    }
  }
  return resolved
}

function stampOf(file: string): string {
  try {
    const stats = statSync(file, { throwIfNoEntry: false })
    return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : ''
  } catch (error) {
    return messageOf(error) // Reading it will fail the same way, and report it.
  }
}

/** Gives the current settings, reading the file again only when it has changed. Never throws. */
export function watchSettings({ file, env, host, overrides }: SettingInputs): () => ResolvedSettings {
  let last: { stamp: string; settings: ResolvedSettings } | undefined
  return () => {
    const stamp = stampOf(file)
    if (last?.stamp !== stamp) {
      const variables = Object.entries(SETTING_VARIABLES).map(([key, name]) => [key, env[name] || undefined])
      const settings = resolve([
        { source: 'host', values: host ?? undefined },
        stamp ? fileLayer(file) : { source: 'settings.json', values: undefined },
        { source: 'environment', values: Object.fromEntries(variables) },
        { source: 'override', values: overrides },
      ])
      last = { stamp, settings }
    }
    return last.settings
  }
}

/** Changes these keys in the settings file and keeps the others. `null` or `undefined` removes a key. */
export function saveSettings(file: string, changes: Record<string, unknown>): void {
  editText(file, (text) => changed(file, text, changes))
}

function changed(file: string, text: string, changes: Record<string, unknown>): string {
  if (stripJsonComments(text) !== text)
    throw new InputError(`${file} has comments, which saving would lose. Edit it by hand.`)
  const { values, problem } = fileLayer(file)
  if (problem || !isRecord(values)) throw new InputError(`${problem ?? `${file} is not a JSON object`}. Mend it first.`)
  for (const [key, given] of Object.entries(changes)) {
    const isRemoval = given === undefined || given === null
    if (isRemoval && Object.hasOwn(values, key)) delete values[key]
    else if (!isSettingKey(key)) {
      throw new InputError(`${key} is not a setting. The settings are ${Object.keys(DEFAULT_SETTINGS).join(', ')}.`)
    } else if (!isRemoval) {
      const parsed = parseSetting(key, given)
      if ('problem' in parsed) throw new InputError(`${parsed.problem}.`)
      values[key] = parsed.value
    }
  }
  return `${JSON.stringify(values, null, 2)}\n`
}
