import { Importer } from '@immune/core'
import { locate } from '@immune/store'
import { expect, test } from 'vitest'
import { allBytes } from '../../../tests/support/scratch.ts'
import { workbench } from './workbench.ts'

test('a project paused in mid-turn records and answers nothing more, also once it is erased', async () => {
  const { run, teach, session, home, tool } = workbench()
  teach()
  const one = session()
  one.prompt()
  await run('pause')
  one.bash('echo zebrafish')
  expect([allBytes(home).includes('zebrafish'), tool('atlas_lessons', {}).total]).toEqual([false, 0])
  await run('forget --project')
  expect(teach().learned).toEqual([])
  await run('resume')
  expect(teach().learned).toHaveLength(1)
})

test("work done during a pause is not learned from the host's log afterwards", async () => {
  let now = 1000
  const { run, session, env, cwd } = workbench({ now: () => now })
  const { id } = session()
  await run('pause', { session: id })
  now = 3000
  await run('resume', { session: id })
  const importer = new Importer({ env }, () => locate(cwd))
  const start = { type: 'start', session: id, cwd, host: 'zcode' }
  const call = (at) => ({
    type: 'tool',
    session: id,
    tool: 'bash',
    input: { command: 'ls' },
    at: new Date(at).toISOString(),
  })
  importer.take([500, 2000, 4000].map((at) => ({ start, key: String(at), event: call(at) })))
  importer.close()
  expect(importer.tally.calls).toBe(2)
})

test('a session that does not exist cannot be paused', async () => {
  expect(await workbench().run('pause --session nosuch')).toMatchObject({ failed: true })
})

test('resume and list name the pause that is still in force', async () => {
  const { run, session } = workbench()
  const inside = { session: session().id }
  await run('pause')
  for (const line of ['resume', 'list']) {
    expect((await run(line, inside)).text).toMatch(/^.*paused for the whole project; "resume --project"/)
  }
  expect((await run('resume', inside)).data.paused).toBe(true)
  await run('pause', inside)
  for (const line of ['resume --project', 'list']) {
    expect((await run(line, inside)).text).toContain('Memory is paused for this session')
  }
  expect((await run('resume', inside)).text).toBe('Memory is no longer paused for this session.')
  expect((await run('list', inside)).text).not.toContain('paused')
})
