import type { Event } from '@immune/sense'
import * as z from 'zod/mini'

/** Writers in other languages put `null` where JavaScript leaves a key out. */
function maybe<Value>(schema: z.ZodMiniType<Value>): z.ZodMiniType<Value | undefined> {
  return z.optional(
    z.pipe(
      z.nullable(schema),
      z.transform((value) => value ?? undefined),
    ),
  )
}

const base = {
  session: z.string().check(z.minLength(1)),
  at: maybe(z.string().check(z.refine((text) => /^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(Date.parse(text))))),
}

const EVENTS: Record<Event['type'], z.ZodMiniType> = {
  start: z.object({
    ...base,
    cwd: z.string().check(z.minLength(1)),
    branch: maybe(z.string()),
    source: maybe(z.enum(['startup', 'resume', 'fork', 'compact', 'clear'])),
    host: maybe(z.string()),
    parent: maybe(z.string()),
  }),
  prompt: z.object({ ...base, text: z.string(), from: maybe(z.enum(['person', 'agent', 'host'])) }),
  say: z.object({ ...base, text: z.string() }),
  step: z.object(base),
  tool: z.object({
    ...base,
    tool: z.string().check(z.minLength(1)),
    input: z.optional(z.unknown()),
    output: maybe(z.string()),
    exitCode: maybe(z.int()),
    isError: maybe(z.boolean()),
    interrupted: maybe(z.boolean()),
    status: maybe(z.enum(['background', 'denied', 'timeout', 'signal', 'sandbox', 'benign'])),
    errorCode: maybe(z.string()),
    id: maybe(z.string()),
    cwd: maybe(z.string()),
  }),
  error: z.object({
    ...base,
    kind: z.enum(['agent', 'session', 'config', 'dev']),
    message: z.string(),
    name: maybe(z.string()),
  }),
  stop: z.object(base),
}

function wanted(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_type') return issue.expected === 'int' ? 'a whole number' : `a ${issue.expected}`
  if (issue.code === 'invalid_value') return `one of ${issue.values.join(', ')}`
  return issue.path[0] === 'at' ? 'an ISO 8601 time' : 'text that is not empty'
}

/** One parsed line of a trace as an event, or what is wrong with it. */
export function traceEvent(record: unknown): { event: Event } | { problem: string } {
  const type = (record as { type?: unknown } | null)?.type
  if (typeof type !== 'string' || !Object.hasOwn(EVENTS, type)) {
    return { problem: `"type" must be one of ${Object.keys(EVENTS).join(', ')}` }
  }
  const result = z.safeParse(EVENTS[type as Event['type']], record)
  if (result.success) return { event: { type, ...(result.data as object) } as Event }
  const issue = result.error.issues[0]!
  return { problem: `"${issue.path.join('.')}" of a ${type} event must be ${wanted(issue)}` }
}
