// No host promises a stable format, so no field is trusted to have its usual type.
export type Fields = Record<string, unknown>

/** The year 9999. Later times have no ISO 8601 form that a trace accepts. */
const LAST_TIME = 253_402_300_799_999

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {}
}

export function listOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isFields) : []
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : ''
}

export function wholeOf(value: unknown): number | undefined {
  return Number.isSafeInteger(value) ? (value as number) : undefined
}

/** Epoch milliseconds, from those or from ISO 8601. */
export function timeOf(value: unknown): number | undefined {
  const time = typeof value === 'string' ? Date.parse(value) : value
  return typeof time === 'number' && time > 0 && time <= LAST_TIME ? time : undefined
}

/** The visible texts of a message's content, which is a string or a list of blocks. */
export function textsOf(content: unknown): string[] {
  if (typeof content === 'string') return [content]
  return listOf(content).flatMap(({ type, text }) => (/text$/i.test(textOf(type)) && textOf(text)) || [])
}

/** Text that is not JSON stays text, as a model's malformed arguments do in a live session. */
export function decoded(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value
  } catch {
    return value
  }
}
