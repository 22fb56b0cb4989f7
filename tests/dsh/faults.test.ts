import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { useMachine } from './rig/machine.ts'
import { newText } from './rig/model.ts'
import { FAIL_AND_FIX, FILES } from './rig/pitfall.ts'
import { startWeb } from './rig/web.ts'

const machine = useMachine('web')

test('with a store that cannot be opened the session goes on, and /immune says why', async () => {
  const junk = 'This is not a database. '.repeat(100)
  const file = machine.write('junk.sqlite', junk)
  const web = await startWeb(machine, { env: { IMMUNE_DB_PATH: file } })
  const session = await web.session(machine.project(FILES))
  const requests = await session.turn('Build the site', FAIL_AND_FIX)
  expect(newText(requests[2])).toContain('built')
  expect((await session.events('turn/end'))[0].data.reason.kind).toBe('completed')
  expect(await session.command('/immune')).toEqual({ kind: 'error', text: expect.stringContaining(file) })
  expect(await web.stop('SIGTERM')).toBe(0)
  expect(readFileSync(file, 'utf8')).toBe(junk)
})

test('bad settings do not stop DSH, and /immune names them', async () => {
  const web = await startWeb(machine, { patch: [{ id: 'immune', config: { locale: 'klingon', colour: 'red' } }] })
  machine.write(join(machine.immuneHome, 'settings.json'), '{ "inject": ')
  const session = await web.session(machine.project(FILES))
  expect(newText((await session.turn('Build the site', FAIL_AND_FIX))[2])).toContain('built')
  const { text } = await session.command('/immune')
  expect(text).toMatch(/locale accepts one of en, zh-CN/)
  expect(text).toContain('colour is not a setting')
  expect(text).toContain('settings.json cannot be read as JSON')
  machine.settings({})
  await web.stop('SIGTERM')
})

test('a name that another plugin wants is left to it and reported, even when that plugin loads later', async () => {
  const rival = machine.plugin(`
    export const inject = ['commands']
    export async function apply(ctx) {
      await new Promise((resolve) => setTimeout(resolve, 1500))
      ctx.commands.register({ name: 'immune', description: 'Taken', handler: () => ({ kind: 'success', text: 'rival' }) })
    }`)
  const web = await startWeb(machine, { patch: [rival] })
  const session = await web.session(machine.project(FILES))
  expect((await session.command('/immune')).text).toBe('rival')
  expect(readFileSync(join(machine.immuneHome, 'faults.jsonl'), 'utf8')).toContain('Skipped the command /immune')
  await web.stop('SIGTERM')
})
