import { InputError, type Engine } from '@immune/core'
import { StoreError } from '@immune/store'
import * as z from 'zod/mini'

/** A request that is answered with this status and message. */
export class Refusal extends Error {
  readonly statusCode: number

  constructor(statusCode: number, message: string) {
    super(message)
    this.statusCode = statusCode
  }
}

export function parsed<Shape extends z.core.$ZodShape>(shape: Shape, given: unknown): z.output<z.ZodMiniObject<Shape>> {
  const result = z.safeParse(z.object(shape), given)
  if (result.success) return result.data
  const names = result.error.issues.map(({ path }) => String(path[0] ?? 'the body'))
  throw new Refusal(400, `Missing or not valid: ${[...new Set(names)].join(', ')}.`)
}

/** A whole number in a URL. */
export function whole(max: number = Number.MAX_SAFE_INTEGER): z.ZodMiniType<number> {
  return z.coerce.number().check(z.int(), z.gte(0), z.lte(max))
}

/** Anything unforeseen is a fault of ours, and is kept for `immune doctor`. */
export function refusalFor(error: Error & { statusCode?: number }, engine: Engine): Refusal {
  if (error.statusCode) return new Refusal(error.statusCode, error.message)
  if (error instanceof InputError) return new Refusal(400, error.message)
  if (error instanceof StoreError || 'syscall' in error) return new Refusal(503, error.message)
  return new Refusal(500, `Immune failed: ${engine.report('dashboard', error)}`)
}
