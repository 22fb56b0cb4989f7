import type { Context } from '@deepseek-ai/cordis'
import { Engine } from '@immune/core'
import { offerAgentTools } from './agent-tools.ts'
import { watchCalls } from './calls.ts'
import { offerCommands } from './commands.ts'
import { answerWebClient } from './dashboard.ts'
import { trustedEnv } from './environment.ts'
import { watchHostErrors } from './host-errors.ts'
import { Plugin } from './plugin.ts'
import { offerSections } from './sections.ts'
import { watchTurns } from './turns.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    /** Immune's engine, for plugins that name `immune` in their `inject`. */
    immune: Engine
  }
}

export const name = 'immune'

const PARTS = [watchTurns, watchCalls, watchHostErrors, offerSections, offerAgentTools, offerCommands, answerWebClient]

/**
 * There is no `Config` schema and no `inject` list, because DSH refuses to start when either is not met.
 * The engine checks `config` key by key.
 */
export function apply(ctx: Context, config?: unknown): void {
  const engine = new Engine({ host: 'dsh', hostSettings: config, env: trustedEnv(ctx) })
  const plugin = new Plugin(ctx, engine)
  ctx.effect(() => () => plugin.close())
  plugin.claim('service immune', () => ctx.provide('immune', engine))
  for (const part of PARTS) plugin.attempt('load', () => part(plugin))
}
