import { createHmac, randomBytes } from 'node:crypto'
import { describeSettings } from '@immune/commands'
import { messageOf, saveSettings, type Engine } from '@immune/core'
import { MAX_RULES_BYTES, readRules, saveRules } from '@immune/rules-section'
import type { FastifyInstance } from 'fastify'
import * as z from 'zod/mini'
import { parsed, Refusal } from './refusal.ts'
import type { Setting, SettingsReply } from './replies.ts'

const STAMP_KEY = randomBytes(16)

/** Keyed, so that a stamp is no help in guessing the model's API key. */
export function stampOf(value: unknown): string {
  return createHmac('sha256', STAMP_KEY).update(JSON.stringify(value)).digest('base64url').slice(0, 12)
}

function stampedSettings(engine: Engine): Setting[] {
  const { values } = engine.settings()
  return describeSettings(engine).map((view) => ({ ...view, stamp: stampOf(values[view.key]) }))
}

function settingsReply(engine: Engine): SettingsReply {
  const file = engine.rulesFile()
  return {
    file: engine.paths.settings,
    settings: stampedSettings(engine),
    problems: engine.settings().problems,
    rules: { ...readRules(file), file, maxBytes: MAX_RULES_BYTES },
  }
}

function savedRules(engine: Engine, text: string, version: string): ReturnType<typeof saveRules> {
  try {
    return saveRules(engine.rulesFile(), text, version)
  } catch (error) {
    // The text or the file is at fault, and the message says how.
    throw new Refusal(400, messageOf(error))
  }
}

/** A save names the version that the person started from, and is refused if that is no longer the one on disk. */
export function settingsRoutes(app: FastifyInstance, engine: Engine): void {
  app.get('/api/settings', () => settingsReply(engine))

  app.put<{ Params: { key: string } }>('/api/settings/:key', ({ params: { key }, body }) => {
    const { value, stamp } = parsed({ value: z.json(), stamp: z.string() }, body)
    const now = stampedSettings(engine).find((setting) => setting.key === key)
    if (now && now.stamp !== stamp)
      throw new Refusal(409, `${key} was changed elsewhere meanwhile, so it was not saved.`)
    saveSettings(engine.paths.settings, { [key]: value })
    return settingsReply(engine)
  })

  app.put('/api/rules', ({ body }) => {
    const { text, version } = parsed({ text: z.string(), version: z.string() }, body)
    if ('conflict' in savedRules(engine, text, version)) {
      throw new Refusal(409, 'The rules file was changed elsewhere meanwhile, so it was not saved.')
    }
    return settingsReply(engine)
  })
}
