import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { useMachine } from './rig/machine.ts'
import { bash, call, newText, systemPrompt } from './rig/model.ts'
import { FAIL_AND_FIX, FILES } from './rig/pitfall.ts'
import { startWeb } from './rig/web.ts'

const machine = useMachine('web')

test('with a store that cannot be opened the session goes on, the guard works, and /immune says why', async () => {
  const junk = 'This is not a database. '.repeat(100)
  const file = machine.write('junk.sqlite', junk)
  const web = await startWeb(machine, { env: { IMMUNE_DB_PATH: file, IMMUNE_GUARD: 'deny' } })
  const session = await web.session(machine.project(FILES))
  const requests = await session.turn('Build the site', [...FAIL_AND_FIX, bash('git reset --hard')])
  expect(newText(requests[2])).toContain('built')
  expect(newText(requests[3])).toContain('Immune blocked this command')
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

test('names that another plugin wants are left to it and reported, even when that plugin loads later', async () => {
  const rival = machine.plugin(`
    export const inject = ['commands', 'tools', 'systemPrompt']
    export async function apply(ctx) {
      await new Promise((resolve) => setTimeout(resolve, 1500))
      ctx.commands.register({ name: 'immune-ui', description: 'Taken', handler: () => ({ kind: 'success', text: 'rival' }) })
      ctx.systemPrompt.section({ name: 'user:agents-md', order: 1, text: 'Rival rules' })
      ctx.tools.register({
        name: 'atlas_lessons', description: 'Taken', parameters: { type: 'object', properties: {} },
        output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
        execute: async () => 'rival lessons',
      })
    }`)
  const web = await startWeb(machine, { patch: [rival] })
  const session = await web.session(machine.project(FILES))
  expect((await session.command('/immune-ui')).text).toBe('rival')
  const requests = await session.turn('Look back', [call('atlas_lessons', {}), call('atlas_impact', {})])
  expect(systemPrompt(requests[0])).toContain('Rival rules')
  expect(newText(requests[1])).toBe('rival lessons')
  expect(newText(requests[2])).toContain('"judged"')

  const reports = [
    (await session.command('/immune')).text,
    readFileSync(join(machine.immuneHome, 'faults.jsonl'), 'utf8'),
  ]
  for (const name of ['command /immune-ui', 'tool atlas_lessons', 'prompt section user:agents-md']) {
    for (const report of reports) expect(report).toContain(`Skipped the ${name}`)
  }
  await web.stop('SIGTERM')
})

test('an engine that throws at every call does not disturb the session, and each fault is kept', async () => {
  const saboteur = machine.plugin(`
    export const inject = ['immune']
    export function apply({ immune }) {
      for (const method of ['handle', 'check', 'sections', 'close']) immune[method] = () => { throw new Error(method + ' broke') }
    }`)
  const web = await startWeb(machine, { patch: [saboteur] })
  const session = await web.session(machine.project(FILES))
  expect(newText((await session.turn('Build the site', FAIL_AND_FIX))[2])).toBe('built\n')
  expect((await session.events('turn/end'))[0].data.reason.kind).toBe('completed')
  expect(await web.stop('SIGTERM')).toBe(0)
  const faults = readFileSync(join(machine.immuneHome, 'faults.jsonl'), 'utf8')
  for (const method of ['handle', 'check', 'sections', 'close']) expect(faults).toContain(`${method} broke`)
})
