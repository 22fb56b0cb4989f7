export type Locale = 'en' | 'zh-CN' | 'both'
export type GuardMode = 'off' | 'warn' | 'ask' | 'deny'

/** Empty text means "the built-in one" or "none". */
export interface Settings {
  locale: Locale
  inject: boolean
  globalLibrary: boolean
  retroPrompt: boolean
  guard: GuardMode
  guardDisabledRules: string[]
  guardProxies: string[]
  file: string
  order: number
  header: string
  maxSilentSteps: number
  silentReminder: string
  repeatLimit: number
  repeatAction: 'remind' | 'stop'
  repeatReminder: string
  llmBaseUrl: string
  llmModel: string
  llmApiKey: string
  llmDailyBudget: number
  llmTimeoutMs: number
  allowPrivateEndpoint: boolean
  useHostModel: boolean
  showNoise: boolean
  ignore: string[]
  debugLog: string
}

export type SettingKey = keyof Settings

export const DEFAULT_SETTINGS: Settings = {
  locale: 'both',
  inject: true,
  globalLibrary: true,
  retroPrompt: true,
  guard: 'off',
  guardDisabledRules: [],
  guardProxies: [],
  file: '',
  order: 10150,
  header: '',
  maxSilentSteps: 2,
  silentReminder: '',
  repeatLimit: 0,
  repeatAction: 'remind',
  repeatReminder: '',
  llmBaseUrl: '',
  llmModel: '',
  llmApiKey: '',
  llmDailyBudget: 50,
  llmTimeoutMs: 30_000,
  allowPrivateEndpoint: false,
  useHostModel: false,
  showNoise: false,
  ignore: [],
  debugLog: '',
}

export const SETTING_VARIABLES: Partial<Record<SettingKey, string>> = {
  guard: 'IMMUNE_GUARD',
  locale: 'IMMUNE_LOCALE',
  globalLibrary: 'IMMUNE_GLOBAL_LIBRARY',
  llmBaseUrl: 'IMMUNE_LLM_BASE_URL',
  llmModel: 'IMMUNE_LLM_MODEL',
  llmApiKey: 'IMMUNE_LLM_API_KEY',
  allowPrivateEndpoint: 'IMMUNE_ALLOW_PRIVATE_ENDPOINT',
  debugLog: 'IMMUNE_DEBUG_LOG',
}

export function isSettingKey(key: string): key is SettingKey {
  return Object.hasOwn(DEFAULT_SETTINGS, key)
}
