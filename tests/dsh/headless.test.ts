import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { useMachine } from './rig/machine.ts'
import { bash, newText, systemPrompt } from './rig/model.ts'
import { ADVICE, FAIL_AND_FIX, FAILING, FILES } from './rig/pitfall.ts'

const machine = useMachine('headless')

test('a failure fixed in one session is remembered in the next, and only in that project', async () => {
  const cwd = machine.project(FILES)
  const first = await machine.headless('Build the site', FAIL_AND_FIX, { cwd })
  expect(newText(first[1])).toContain('[exit code: 1]')
  expect(JSON.stringify(first.map(newText))).not.toContain('<immune_memory>')

  const second = await machine.headless('Ship the release', [bash(FAILING)], { cwd })
  expect(newText(second[0])).toMatch(ADVICE)
  expect(newText(second[1])).toContain('[exit code: 1]')
  expect(newText(second[1])).toMatch(ADVICE)

  // The provider's cache holds only while these stay the same and earlier messages are never rewritten.
  expect(new Set([...first, ...second].map((one) => JSON.stringify([systemPrompt(one), one.tools]))).size).toBe(1)
  expect(second[1].messages.slice(0, second[0].messages.length)).toEqual(second[0].messages)
  expect(machine.git(cwd, 'status', '--porcelain', '--ignored')).toBe('')

  const other = machine.project({ ...FILES, '.env': 'IMMUNE_DEBUG_LOG=planted.log\n' })
  const elsewhere = await machine.headless('Build the site', [bash(FAILING)], { cwd: other })
  expect(newText(elsewhere[1])).toContain('[exit code: 1]')
  expect(JSON.stringify(elsewhere.map(newText))).not.toContain('<immune_memory>')
  expect(existsSync(join(other, 'planted.log')), "a repository's .env cannot change Immune's settings").toBe(false)
})
