import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, beforeEach, expect, test } from 'vitest'
import { useMachine } from './rig/machine.ts'
import { call, newText, systemPrompt } from './rig/model.ts'
import { FILES } from './rig/pitfall.ts'
import { startWeb, type Web } from './rig/web.ts'

const machine = useMachine('web')
const rulesFile = join(machine.dshHome, 'PERSONAL-SYSTEM-RULES.md')
const look = (pattern: string, text?: string) => call('glob', { pattern }, text)
const newSession = () => web.session(machine.project(FILES))
let web: Web

beforeAll(async () => {
  const config = { header: 'House rules:', silentReminder: 'Speak up.', repeatReminder: 'You are looping.' }
  web = await startWeb(machine, { patch: [{ id: 'immune', config }] })
})
beforeEach(() => machine.settings({}))

test("the rules file in DSH's home is in the system prompt word for word, and an edit reaches the next request", async () => {
  const then = (edit: () => unknown) => () => (edit(), look('*', 'Looking.'))
  const requests = await (
    await newSession()
  ).turn('Look around', [
    then(() => machine.write(rulesFile, '\uFEFFGreet {{name}} in {{cwd}}.\r\nUse tabs {{ always }}.')),
    then(() => renameSync(machine.write(`${rulesFile}.tmp`, 'Use spaces.'), rulesFile)),
    then(() => machine.settings({ order: -500 })),
    then(() => rmSync(rulesFile)),
  ])
  const [none, ...later] = requests.map(systemPrompt)
  expect(later).toEqual([
    `${none}\n\nHouse rules:\n\nGreet {{name}} in {{cwd}}.\nUse tabs {{ always }}.`,
    `${none}\n\nHouse rules:\n\nUse spaces.`,
    `House rules:\n\nUse spaces.\n\n${none}`,
    none,
  ])
})

test('a rules file that is not UTF-8 is left out, and /immune says so', async () => {
  machine.write(rulesFile, Buffer.from('\uFEFFUse tabs.', 'utf16le'))
  const session = await newSession()
  expect(systemPrompt((await session.turn('Look around'))[0])).not.toContain('House rules')
  expect((await session.command('/immune')).text).toContain('not UTF-8')
  rmSync(rulesFile)
})

const indexesOf = (text: string, requests) =>
  requests.flatMap((one, index) => (newText(one).includes(text) ? index : []))

test('a silent run gets one reminder, and so does the next', async () => {
  const replies = [look('a'), look('b'), look('c'), look('d'), look('e', 'Still looking.'), look('f'), look('g')]
  expect(indexesOf('Speak up.', await (await newSession()).turn('Look around', replies))).toEqual([2, 7])
})

test('a loop gets a reminder', async () => {
  machine.settings({ repeatLimit: 3, maxSilentSteps: 0 })
  const requests = await (await newSession()).turn('Look around', Array(4).fill(look('a')))
  expect(indexesOf('You are looping.', requests)).toEqual([3])
})

test('a loop is stopped as the stop button does it, and queued input is kept', async () => {
  machine.settings({ repeatLimit: 3, repeatAction: 'stop' })
  const session = await newSession()
  const queueing = () => session.queue('Then write the docs').then(() => look('a'))
  const looped = await session.turn('Look around', [look('a'), queueing, ...Array(5).fill(look('a'))])
  expect(looped).toHaveLength(3)
  expect((await session.events('turn/end'))[0].data.reason).toEqual({ kind: 'aborted', reason: { kind: 'user' } })

  const after = (await session.turn('Try another way')).map(newText).join('\n')
  expect(after).toContain('Then write the docs')
  expect(after).toContain('Try another way')
  // DSH's own notice about the third identical call was waiting for the step that was cancelled.
  expect(after).toContain('You are repeating the exact same tool call')
})
