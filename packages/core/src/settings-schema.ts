import { RULES } from '@immune/guard'
import * as z from 'zod/mini'
import { DEFAULT_SETTINGS, type SettingKey, type Settings } from './settings.ts'

/** What a setting accepts, in words and in a form that a settings page can build a field from. */
export interface SettingRule {
  accepts: string
  choices?: string[]
  min?: number
  max?: number
}

interface Field<Value> extends SettingRule {
  /** Built on use: a hook validates only the few keys that are set. */
  schema: () => z.ZodMiniType<Value>
}

const oneOf = <const Choice extends string>(...choices: Choice[]): Field<Choice> => ({
  accepts: `one of ${choices.join(', ')}`,
  choices,
  schema: () => z.enum(choices),
})
const whole = (min: number, max: number): Field<number> => ({
  accepts: `a whole number from ${min} to ${max}`,
  min,
  max,
  schema: () => z.int().check(z.gte(min), z.lte(max)),
})
const text = (max: number): Field<string> => ({
  accepts: `text of at most ${max} characters`,
  schema: () => z.string().check(z.maxLength(max)),
})
const flag: Field<boolean> = { accepts: 'true or false', schema: () => z.boolean() }
const list: Field<string[]> = {
  accepts: 'a list of at most 100 texts, each of 1 to 200 characters',
  schema: () => z.array(z.string().check(z.minLength(1), z.maxLength(200))).check(z.maxLength(100)),
}
const ruleList: Field<string[]> = {
  accepts: `a list of rules from ${RULES.map(({ id }) => id).join(', ')}`,
  schema: () => z.array(z.enum(RULES.map(({ id }) => id))),
}
const address: Field<string> = {
  accepts: 'an http or https URL',
  schema: () => z.string().check(z.refine((url) => url === '' || (/^https?:/i.test(url) && URL.canParse(url)))),
}

const FIELDS: { [Key in SettingKey]: Field<Settings[Key]> } = {
  locale: oneOf('en', 'zh-CN', 'both'),
  inject: flag,
  globalLibrary: flag,
  retroPrompt: flag,
  guard: oneOf('off', 'warn', 'ask', 'deny'),
  guardDisabledRules: ruleList,
  guardProxies: list,
  file: text(1000),
  order: whole(-1_000_000, 1_000_000),
  header: text(1000),
  maxSilentSteps: whole(0, 1000),
  silentReminder: text(1000),
  repeatLimit: whole(0, 1000),
  repeatAction: oneOf('remind', 'stop'),
  repeatReminder: text(1000),
  llmBaseUrl: address,
  llmModel: text(200),
  llmApiKey: text(4000),
  llmDailyBudget: whole(0, 10_000),
  llmTimeoutMs: whole(100, 300_000),
  allowPrivateEndpoint: flag,
  useHostModel: flag,
  showNoise: flag,
  ignore: list,
  debugLog: text(1000),
}

/** A list as `immune config` prints it, or its items between commas. */
function listIn(text: string): unknown {
  try {
    return /^\s*\[\s*["\]]/.test(text) ? JSON.parse(text) : text.split(',').flatMap((item) => item.trim() || [])
  } catch {
    return text // The schema then says what is accepted.
  }
}

/** The environment and the command line give only text, so text is first read as the key's own type. */
function typed(key: SettingKey, value: unknown): unknown {
  if (typeof DEFAULT_SETTINGS[key] === 'boolean' && (value === 0 || value === 1)) return value === 1
  if (typeof value !== 'string') return value
  const word = value.trim().toLowerCase()
  const { choices } = FIELDS[key]
  if (choices) return choices.find((choice) => choice.toLowerCase() === word) ?? value
  switch (typeof DEFAULT_SETTINGS[key]) {
    case 'boolean':
      return /^(?:1|true|on|yes)$/.test(word) || (/^(?:0|false|off|no)$/.test(word) ? false : value)
    case 'number':
      return word ? Number(word) : value
    case 'object':
      return listIn(value)
    default:
      return value
  }
}

export function settingRule(key: SettingKey): SettingRule {
  const { accepts, choices, min, max } = FIELDS[key]
  return { accepts, choices, min, max }
}

export function parseSetting(key: SettingKey, value: unknown): { value: unknown } | { problem: string } {
  const result = z.safeParse<z.ZodMiniType>(FIELDS[key].schema(), typed(key, value))
  if (result.success) return { value: result.data }
  const given = key === 'llmApiKey' ? '' : `, not ${JSON.stringify(value)?.slice(0, 60)}`
  return { problem: `${key} accepts ${FIELDS[key].accepts}${given}` }
}
