/** What the API answers, as the page reads it. */
import type { AntibodyView, AtlasData, projectSummaries, sessionsOfError, SettingView } from '@immune/commands'
import type { Locale } from '@immune/core'
import type { Rules } from '@immune/rules-section'

export type { AntibodyView, Explanation, RecentEvent, RetroDetail, TrendDay } from '@immune/commands'

export type Overview = ReturnType<typeof projectSummaries> & {
  folder: string
  version: string
  locale: Locale
  embedder?: string
}
export type AtlasPart = AtlasData & { isLast: boolean }
export type ErrorSessions = ReturnType<typeof sessionsOfError>

export interface AntibodyList {
  antibodies: AntibodyView[]
  total: number
}

export interface Setting extends SettingView {
  /** Changes with the value, without giving it away. */
  stamp: string
}

export interface SettingsReply {
  file: string
  settings: Setting[]
  problems: string[]
  rules: Rules & { file: string; maxBytes: number }
}
