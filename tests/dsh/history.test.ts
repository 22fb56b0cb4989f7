import { join } from 'node:path'
import { runCommand } from '@immune/commands'
import { Engine } from '@immune/core'
import { expect, test } from 'vitest'
import { useMachine } from './rig/machine.ts'
import { bash, call, inBackground, program } from './rig/model.ts'
import { FAIL_AND_FIX, FAILING, FILES, FIXED } from './rig/pitfall.ts'
import { startWeb } from './rig/web.ts'

const machine = useMachine('web')

const counts = () =>
  [
    'SELECT kind, line, count, sessions FROM errors ORDER BY n',
    'SELECT sum(calls), sum(failures), sum(repeats) FROM days',
    'SELECT id, advice, matches, sessions FROM antibodies ORDER BY n',
  ].map((sql) => machine.query(sql))

test('learning from the logs of sessions that the bundle saw live counts nothing twice', async () => {
  let web = await startWeb(machine)
  const cwd = machine.project(FILES)
  const session = await web.session(cwd)
  const delegate = call('subagent', { description: 'Build', prompt: 'Build it again', run_in_background: false })
  await session.turn('Build the site', [...FAIL_AND_FIX, call('read', { file_path: 'missing.txt' })])
  await session.turn('Have it checked', [delegate, ...FAIL_AND_FIX, { text: 'Checked.' }, ...inBackground(FAILING)])
  await session.turn('Go on', [{ status: 402, text: 'Insufficient Balance' }])
  const fork = await web.api('session.fork', { sessionId: session.id })
  await web.resume(fork.sessionId).turn('Try something else', [bash('no-such-program')])
  await (await web.session(cwd, 'code')).turn('Build from code', [program(FAILING, FIXED)])
  // Stopping writes every log out.
  await web.stop('SIGTERM')
  const live = counts()
  expect(live[0]).toContainEqual(
    expect.objectContaining({ line: expect.stringContaining('top-level await'), count: 4 }),
  )

  web = await startWeb(machine)
  expect((await (await web.session(cwd)).command('/immune learn')).kind).toBe('success')
  expect(counts()).toEqual(live)

  // The same logs do teach a store that has not seen them.
  const engine = new Engine({ env: { ...machine.env, IMMUNE_HOME: join(machine.home, 'another store') } })
  expect((await runCommand('learn', { engine, cwd })).text).toContain('--target=es2022')
  engine.close()
})
