import { join } from 'node:path'
import { expect, test } from 'vitest'
import { useMachine } from '../dsh/rig/machine.ts'
import { call } from '../dsh/rig/model.ts'
import { FAIL_AND_FIX, FAILING, FILES } from '../dsh/rig/pitfall.ts'
import { eventually, startWeb } from '../dsh/rig/web.ts'
import { immune } from '../support/cli.ts'

const machine = useMachine('web')
const TOTALS = `SELECT count(*) AS sessions, total(turn) AS turns, (SELECT total(calls) FROM days) AS calls,
  (SELECT total(count) FROM errors) AS errors FROM sessions`

test("the real DSH's logs teach what its live sessions did, and add nothing to a store that saw them", async () => {
  const web = await startWeb(machine)
  const cwd = machine.project(FILES)
  const session = await web.session(cwd)
  const edit = call('edit', { file_path: join(cwd, 'build.mjs'), old_string: 'built', new_string: 'done' })
  const delegate = call('subagent', { description: 'Build', prompt: 'Build the site', run_in_background: false })
  await session.turn('Get it built', [edit, delegate, ...FAIL_AND_FIX])
  await session.turn('Go on', [{ status: 402, text: 'Insufficient Balance' }])
  const code = `await tools.bash({ command: '${FAILING}', description: 'Build' })`
  await (await web.session(cwd, 'code')).turn('Build it', [call('run_code', { description: 'Build', code })])

  const env = { IMMUNE_HOME: join(machine.home, 'fresh'), DSH_HOME: machine.dshHome }
  const preview = () => JSON.parse(immune(['learn', '--dry-run', '--json'], { env, cwd }).stdout)
  await eventually(() => expect(preview()).toMatchObject({ sessions: 3, calls: 6, failures: 3, skippedAt: [] }))
  expect(JSON.stringify(preview().antibodies)).toContain('--target=es2022')

  const before = machine.query(TOTALS)
  const { text } = await session.command('/immune learn')
  expect(text).toMatch(/^0 new sessions: 0 calls[^]*Already known: 6 calls/)
  expect(machine.query(TOTALS)).toEqual(before)
})
