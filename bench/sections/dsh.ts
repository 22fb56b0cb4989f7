// The built DSH bundle in a real Cordis context. A tool call is timed through every listener that DSH runs for it.
import { Context } from '@deepseek-ai/cordis'
import * as bundle from '@immune/dsh-bundle'
import { sessionEvents } from '../data/sessions.ts'
import { fixture, type Fixture } from '../data/stores.ts'
import { Text } from '../data/text.ts'
import { percentile, timeAsync, timeCall, type Time } from '../measure.ts'
import type { Options } from '../options.ts'
import { count, figure, type Row } from '../table.ts'

/** The part of Cordis that DSH calls. Its events' own types would need all of DSH. */
interface Events {
  emit(name: string, ...args: unknown[]): void
  waterfall(name: string, ...args: unknown[]): Promise<unknown>
}

const SESSIONS = 20
const CALLS_IN_SESSION = 250

async function measure({ size, cwd, env }: Fixture): Promise<Row[]> {
  Object.assign(process.env, { IMMUNE_HOME: env.IMMUNE_HOME, DSH_HOME: env.HOME })
  const context = new Context()
  const plugin = await context.plugin(bundle, { guard: 'deny' })
  const [events, text, signal] = [context as unknown as Events, new Text(5), new AbortController().signal]
  const [calls, turnEnds] = [[] as Time[], [] as Time[]]
  let answered = 0

  for (let number = 0; number < SESSIONS; number++) {
    const session = { id: `dsh-${number}`, header: { cwd }, firstLiveSeq: 0 }
    const agent = { session, inject: () => answered++ }
    const preStep = (step: number, messages: object[]): Promise<unknown> =>
      events.waterfall('agent/pre-step', { agent, messages, step, signal }, async () => ({ kind: 'enter', messages }))

    for (const event of sessionEvents(text, { session: session.id, cwd, calls: CALLS_IN_SESSION, at: Date.now() })) {
      if (event.type === 'prompt') {
        events.emit('session/event', session, { type: 'turn/start' })
        await preStep(1, [{ source: { kind: 'user' }, content: [{ type: 'text', text: event.text }] }])
      } else if (event.type === 'stop') {
        turnEnds.push(timeCall(() => events.emit('session/event', session, { type: 'turn/end', data: { reason: {} } })))
      } else if (event.type === 'tool') {
        const exec = { agent, name: event.tool.toLowerCase(), arguments: event.input, callId: event.id }
        const value = event.exitCode === undefined ? {} : { kind: 'foreground', exitCode: event.exitCode }
        const result = { isError: false, content: [{ type: 'text', text: event.output }], value }
        const time = await timeAsync(async () => {
          await events.waterfall('tools/pre-execute', exec, async () => ({ kind: 'allow' }))
          events.emit('tools/result', exec, result)
          await preStep(2, [])
        })
        calls.push(time)
      }
    }
  }
  await plugin.dispose()
  if (!answered) throw new Error('The bundle answered no failure, so its listeners cannot have run.')
  const note = `median ${figure(percentile(calls, 0.5).wall)} ms; ${count(calls.length)} calls, 1 in 10 failing; guard on`
  return [
    { name: `In DSH, a tool call, p99 (${size} store)`, value: percentile(calls, 0.99), unit: 'ms', atMost: 2, note },
    { name: `In DSH, end of turn, median (${size} store)`, value: percentile(turnEnds, 0.5), unit: 'ms' },
  ]
}

export async function dsh({ folder, sizes }: Options): Promise<Row[]> {
  const rows: Row[] = []
  for (const size of sizes) rows.push(...(await measure(fixture(folder, size))))
  return rows
}
