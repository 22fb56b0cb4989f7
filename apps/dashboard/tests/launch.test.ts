import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'
import { REPOSITORY } from '../../../tests/support/cli.ts'
import { stage } from '../../../tests/support/story.ts'

test.each([
  ['immune ui', ['apps/cli/bin/immune.cjs', 'ui']],
  ['immune-dashboard', ['apps/dashboard/bin/immune-dashboard.js']],
])('the built %s prints a URL that serves the page and the data', async (_, [bin, ...words]) => {
  const { env, cwd, teach } = stage()
  teach()
  const args = [REPOSITORY + bin, ...words, '--port', '0']
  const child = spawn(process.execPath, args, { env, cwd, stdio: ['ignore', 'pipe', 'inherit'] })
  const exited = once(child, 'exit')
  onTestFinished(async () => void (child.kill(), await exited))
  const [printed] = await Promise.race([once(child.stdout, 'data'), exited])
  const url = new URL(/http\S+/.exec(String(printed))![0])
  expect(await (await fetch(url)).text()).toContain('<title>Immune</title>')
  expect(await (await fetch(`${url.origin}/api/antibodies${url.search}`)).text()).toContain('pnpm install')
})
