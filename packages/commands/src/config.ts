import {
  DEFAULT_SETTINGS,
  InputError,
  saveSettings,
  SETTING_VARIABLES,
  settingRule,
  type Engine,
  type SettingKey,
  type SettingSource,
} from '@immune/core'
import { redact } from '@immune/sense'
import type { Command, Result } from './command.ts'

export interface SettingView extends ReturnType<typeof settingRule> {
  key: SettingKey
  value: unknown
  source: SettingSource
  variable?: string
}

/** Every setting, with where its value came from. The model's key is never shown. */
export function describeSettings(engine: Engine): SettingView[] {
  const { values, sources } = engine.settings()
  const shown = { ...values, llmApiKey: values.llmApiKey && '(set)', llmBaseUrl: redact(values.llmBaseUrl) }
  return (Object.keys(DEFAULT_SETTINGS) as SettingKey[]).map((key) => ({
    key,
    value: shown[key],
    source: sources[key] ?? 'default',
    variable: SETTING_VARIABLES[key],
    ...settingRule(key),
  }))
}

function lineOf({ key, value, source, variable }: SettingView): string {
  return `${key} = ${JSON.stringify(value)}  (${source === 'environment' ? variable : source})`
}

/** All but the rejected values of other keys: an unreadable file or a misspelt key may have been meant for this one. */
function problemsOf(engine: Engine, key: string): string[] {
  return engine.settings().problems.filter((problem) => (/^\S+: (\w+) accepts /.exec(problem)?.[1] ?? key) === key)
}

function showOne(engine: Engine, key: string, wasChanged: boolean): Result {
  const views = describeSettings(engine)
  const view = views.find((one) => one.key === key)
  if (!view && wasChanged) return { text: `${key} was removed.`, data: null }
  if (!view)
    throw new InputError(`${key} is not a setting. The settings are ${views.map((one) => one.key).join(', ')}.`)
  const note =
    wasChanged && view.source === 'environment'
      ? `Saved, but ${view.variable} outranks the file.`
      : `Accepts ${view.accepts}.`
  const problems = problemsOf(engine, key)
  const unused = problems.map((problem) => `Setting not used, from ${problem}`)
  return { text: [lineOf(view), ...unused, note].join('\n'), data: { ...view, problems } }
}

export const config: Command = {
  name: 'config',
  summary: 'Show settings and their sources; or get KEY, set KEY VALUE, unset KEY',
  args: '[action] [key] [text...]',
  run({ engine }, args) {
    const isNamed = ['get', 'set', 'unset', 'list'].includes(args[0] ?? '')
    const [key, ...words] = args.slice(Number(isNamed))
    const action = isNamed ? args[0] : words.length ? 'set' : 'get'
    if ((action === 'set' && !words.length) || (action === 'unset' && !key)) {
      throw new InputError('Usage: config set KEY VALUE, or config unset KEY.')
    }
    const isChange = action === 'set' || action === 'unset'
    if (key && isChange) saveSettings(engine.paths.settings, { [key]: action === 'set' ? words.join(' ') : null })
    if (key) return showOne(engine, key, isChange)
    const [settings, problems] = [describeSettings(engine), engine.problems()]
    return {
      text: [`Settings; changes are saved in ${engine.paths.settings}`, ...settings.map(lineOf), ...problems].join(
        '\n',
      ),
      data: { settings, problems },
    }
  },
}
