import type { Settings } from '../settings.ts'

/** Anything that answers a prompt with text. */
export type Model = (prompt: { system: string; user: string }, signal: AbortSignal) => Promise<string>

export class ModelError extends Error {
  /** Asking again would fail the same way. */
  readonly isFinal: boolean
  readonly retryAfterMs: number

  constructor(message: string, { isFinal = false, retryAfterMs = 0 } = {}) {
    super(message)
    this.isFinal = isFinal
    this.retryAfterMs = retryAfterMs
  }
}

export function hasEndpoint({ llmBaseUrl, llmModel }: Settings): boolean {
  return llmBaseUrl !== '' && llmModel !== ''
}

export function wantsModel(settings: Settings): boolean {
  return hasEndpoint(settings) || settings.useHostModel
}
