import { join } from 'node:path'
import { expect, test } from 'vitest'
import { lesson } from '../../packages/commands/tests/past.ts'
import { zcodeDatabase } from '../../packages/history/tests/logs.ts'
import { Host, NPM_ERROR } from '../zcode/host.ts'

test("the plugin learns from ZCode's database what its hooks could not see, and nothing that they did", async () => {
  const host = new Host()
  const session = host.session()
  const [command, id] = ['npm install', 'call_live']
  await session.prompt('set the project up')
  const error = `Exit code 1\n${NPM_ERROR}`
  await session.send('PostToolUseFailure', { tool_name: 'Bash', tool_input: { command }, tool_use_id: id, error })

  const zcode = zcodeDatabase(join(host.folder, '.zcode/cli/db/db.sqlite'))
  const steps = ['set the project up', { command, id, output: NPM_ERROR, exitCode: 1 }]
  zcode.session({ id: session.id, cwd: session.cwd, steps })
  zcode.session(lesson('child', session.cwd), { parent_id: session.id, task_type: 'subagent_child' })
  zcode.db.close()

  expect(await session.type('/immune learn')).toMatch(/1 new session: 2 calls[^]*pnpm install[^]*Already known: 1 call/)
  expect(await host.session().prompt('carry on')).toContain('pnpm install')
})
