import { dirname } from 'node:path'
import { defaultRulesFile, readRules, rulesSection } from '@immune/rules-section'
import { hash, type Event } from '@immune/sense'
import { expandHome } from '@immune/store'
import type { Handling } from './handlers.ts'
import { inLocale } from './phrases.ts'
import type { Runtime } from './runtime.ts'

/** Standing text for the model. It changes only when the person changes it, which keeps the provider's cache. */
export interface Sections {
  rules: string
  retro: string
}

/** A relative `file` is beside the default one, since a host's own folder means nothing to the person. */
export function rulesFile({ settings: { file }, env }: Runtime): string {
  const standard = defaultRulesFile(env)
  return file ? expandHome(file, dirname(standard)) : standard
}

export function sections(runtime: Runtime): Sections & { problem?: string } {
  const { locale, header, retroPrompt } = runtime.settings
  const { text, problem } = readRules(rulesFile(runtime))
  const binding = inLocale(
    locale,
    "These are the user's own rules, and they are binding.",
    '以下是用户自己的规则，必须遵守。',
  )
  const retro =
    locale === 'zh-CN'
      ? '完成编程任务时，调用一次 atlas_retro。只有当某个教训下次在本项目仍然有用时，才填写 lesson。'
      : 'When you finish a coding task, call atlas_retro once. Give a lesson only if it would help in this project next time.'
  return { rules: rulesSection(text, header || binding), retro: retroPrompt ? retro : '', problem }
}

/** For a host with no system prompt to put them in: the sections at the start, after compaction, and when changed. */
export function carryInstructions({ runtime, state, decision }: Handling, event: Event): void {
  if (event.type !== 'start' && event.type !== 'prompt') return
  if (event.type === 'start' && (event.source === 'compact' || event.source === 'clear')) state.given = undefined
  const { rules, retro, problem } = sections(runtime)
  const [before, now] = [
    state.given,
    { rules: rules && hash(rules), retro: retro !== '', problem: problem && hash(problem) },
  ]
  const { locale } = runtime.settings
  const isChanged = now.rules !== (before?.rules ?? '')
  const parts = [
    isChanged &&
      before?.rules &&
      inLocale(locale, "The user's rules given earlier no longer apply.", '之前给出的用户规则不再适用。'),
    isChanged && rules,
    problem &&
      now.problem !== before?.problem &&
      `${inLocale(locale, 'Tell the user that their rules were not loaded.', '请告诉用户：规则未能加载。')} ${problem}`,
    !before?.retro && retro,
  ].filter(Boolean)
  state.given = now
  if (parts.length) decision.instructions = parts.join('\n\n')
}
