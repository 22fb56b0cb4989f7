import { hash } from '@immune/sense'

/** Deeper arguments all count as equal, so that no input can exhaust the stack. */
const MAX_ARGUMENT_DEPTH = 100

/** Equal for two calls that do the same thing, whatever their key order, spacing and `description`. It holds no text. */
export function callKey(tool: string, input: unknown): string {
  return hash(`${tool}\n${canonical(input, 0)}`)
}

function canonical(value: unknown, depth: number): string {
  if (typeof value === 'string') return JSON.stringify(value.trim().replace(/\s+/g, ' '))
  if (typeof value !== 'object' || value === null) return String(value)
  if (depth > MAX_ARGUMENT_DEPTH) return ''
  if (Array.isArray(value)) return `[${value.map((item) => canonical(item, depth + 1)).join()}]`
  const entries = Object.entries(value)
    .filter(([key, item]) => item !== undefined && (depth > 0 || key !== 'description'))
    .map(([key, item]) => `${JSON.stringify(key)}:${canonical(item, depth + 1)}`)
  return `{${entries.sort().join()}}`
}
