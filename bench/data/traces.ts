import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sessionEvents } from './sessions.ts'
import { Text } from './text.ts'

/** Writes a trace of one project's sessions, an hour apart, and gives its path. */
export function writeTrace(folder: string, sessions: number, calls: number): string {
  const [text, file] = [new Text(6), join(folder, `trace-${sessions}-${calls}.jsonl`)]
  const events = Array.from({ length: sessions }, (_, number) => {
    const at = Date.now() - 3_600_000 * (sessions - number + 24)
    return sessionEvents(text, { session: `trace-${number}`, cwd: join(folder, 'shop'), calls, at })
  })
  mkdirSync(folder, { recursive: true })
  writeFileSync(
    file,
    events
      .flat()
      .map((event) => `${JSON.stringify(event)}\n`)
      .join(''),
  )
  return file
}
