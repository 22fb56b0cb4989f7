import { chmodSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, test } from 'vitest'
import { Host, NPM_ERROR } from '../zcode/host.ts'
import { useMachine } from './rig/machine.ts'
import { bash, newText } from './rig/model.ts'
import { ADVICE, ERROR_LINE, FAIL_AND_FIX, FAILING, FILES } from './rig/pitfall.ts'

const machine = useMachine('headless')

test('a lesson learned on ZCode is recalled in DSH, and the other way round', async () => {
  const zcode = new Host({ IMMUNE_HOME: machine.immuneHome })
  const cwd = machine.project({ ...FILES, 'bin/npm': `#!/bin/sh\nprintf '${NPM_ERROR}' >&2\nexit 1\n` })
  chmodSync(join(cwd, 'bin/npm'), 0o755)
  await zcode.session(cwd).learnPnpm()

  const env = { PATH: `${join(cwd, 'bin')}${delimiter}${process.env.PATH}` }
  const requests = await machine.headless('Build the site', [...FAIL_AND_FIX, bash('npm install')], { cwd, env })
  expect(newText(requests[0])).toMatch(/<immune_memory>[^]*pnpm/)
  expect(newText(requests[3])).toMatch(/EUNSUPPORTEDPROTOCOL[^]*<immune_memory>[^]*pnpm/)

  const later = zcode.session(cwd)
  expect(await later.prompt('Ship the release')).toMatch(ADVICE)
  expect(await later.bash(FAILING, ERROR_LINE, 1)).toMatch(ADVICE)
})
