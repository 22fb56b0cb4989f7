// dsh-error-atlas's records.json. Its own loader asks for very little, so a field of the wrong type is left out.
import { fingerprint, sense, symptomOf, type Symptom } from '@immune/sense'
import type { ErrorKind } from '@immune/store'
import * as z from 'zod/mini'

/** The atlas redacts nothing and cuts long texts, so the word before a closing "…" may be half a secret. */
const text = z.pipe(
  z.catch(z.string(), ''),
  z.transform((whole) => {
    const start = whole.slice(0, 4000)
    return start.endsWith('…') ? start.replace(/(?<![!-~])[!-~]+…$/, '…') : start
  }),
)
const texts = z.catch(z.array(text), [])
const time = z.catch(z.optional(z.number().check(z.gt(0), z.lt(1e14))), undefined)

const RECORD = z.object({
  key: z.string(),
  kind: z.enum(['tool', 'exit', 'agent', 'session', 'config']),
  id: text,
  name: text,
  message: text,
  count: z.catch(z.int().check(z.gte(1)), 1),
  first: time,
  last: time,
  sessions: texts,
})

const RETRO = z.object({
  title: z.pipe(z.string().check(z.minLength(1)), text),
  id: text,
  done: text,
  cause: text,
  fix: text,
  lesson: text,
  essence: text,
  sessionId: text,
  cwd: text,
  tags: texts,
  files: texts,
  errorIds: texts,
  at: time,
  auto: z.catch(z.boolean(), false),
  turn: z.catch(z.int(), 0),
})

const LOGGED = z.object({ kind: text, name: text, message: text, sessionId: text })

const FILE = z.object({
  version: z.catch(z.number(), 1),
  updatedAt: time,
  records: z.catch(z.array(z.unknown()), []),
  retros: z.catch(z.array(z.unknown()), []),
  log: z.catch(z.array(z.unknown()), []),
})

export type AtlasRecord = z.infer<typeof RECORD>
export type AtlasRetro = z.infer<typeof RETRO>

export interface AtlasFile {
  version: number
  updatedAt?: number
  /** Each with every session that the file names for it. */
  records: AtlasRecord[]
  retros: AtlasRetro[]
  unreadable: number
}

/** A known program with its subcommand or script, or `shell` for any other. */
const FINGERPRINT = /^[a-z][\w.+-]*(?: [\w:@./-]+){0,2}$/

export function isAtlasFile(json: unknown): boolean {
  const { records, retros } = Object(json) as Record<string, unknown>
  return Array.isArray(records) || Array.isArray(retros)
}

function readable<Item>(schema: z.ZodMiniType<Item>, items: unknown[]): Item[] {
  return items.flatMap((item) => z.safeParse(schema, item).data ?? [])
}

export function readAtlasFile(json: unknown): AtlasFile {
  const file = z.parse(FILE, json)
  const [records, retros] = [readable(RECORD, file.records), readable(RETRO, file.retros)]
  // The log has no ids, and knows of sessions beyond the twelve that a record lists.
  const join = ({ kind, name, message }: z.infer<typeof LOGGED> | AtlasRecord): string =>
    [kind, name, message].join('\0')
  const logged = Map.groupBy(readable(LOGGED, file.log), join)
  for (const record of records) {
    const sessions = [...record.sessions, ...(logged.get(join(record)) ?? []).map(({ sessionId }) => sessionId)]
    record.sessions = [...new Set(sessions)].filter(Boolean)
  }
  const unreadable = file.records.length + file.retros.length - records.length - retros.length
  return { version: file.version, updatedAt: file.updatedAt, records, retros, unreadable }
}

/** A record's error, signed as the same failure would be in a live session. */
export function errorOf(
  record: AtlasRecord,
  version: number,
  root: string,
): { kind: ErrorKind; name: string; symptom: Symptom } {
  const { kind, name, message } = record
  if (kind !== 'exit' && kind !== 'tool')
    return { kind, name: symptomOf(name || kind).line, symptom: symptomOf(message) }
  // `exit code N · fingerprint · detail`, where either of the last two may be absent. Before version 3 the
  // fingerprint's place held the whole command.
  const [, code, rest = message] = (kind === 'exit' && /^exit code (-?\d{1,10})(?: · |$)(.*)$/s.exec(message)) || []
  const parts = rest.split(' · ')
  const command = code && (version < 3 || FINGERPRINT.test(parts[0]!)) ? parts.shift() : undefined
  const event = { type: 'tool', session: '', output: parts.join(' · ') } as const
  const call = sense(
    kind === 'exit'
      ? { ...event, tool: 'bash', input: { command: command || 'shell' }, exitCode: Number(code ?? 1) }
      : { ...event, tool: name || 'tool', isError: true },
    root,
  )
  return { kind, name: fingerprint(call), symptom: call.symptoms[0] ?? { ...symptomOf(message), bare: true } }
}
