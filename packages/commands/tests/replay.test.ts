import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { REPOSITORY } from '../../../tests/support/cli.ts'
import { NPM_FAILURE } from '../../../tests/support/story.ts'
import { workbench } from './workbench.ts'

const failing = {
  type: 'tool',
  session: 's',
  tool: 'bash',
  input: { command: 'npm install' },
  output: NPM_FAILURE,
  exitCode: 1,
}

async function replayed(files) {
  const { run, cwd } = workbench()
  mkdirSync(join(cwd, 'pins'))
  for (const [name, lines] of Object.entries(files)) {
    writeFileSync(join(cwd, 'pins', name), lines.map((line) => JSON.stringify(line)).join('\n'))
  }
  return { ...(await run('replay pins')), cwd }
}

test("the project's own fixtures pass", async () => {
  const { text } = await workbench().run('replay test-fixtures', { cwd: REPOSITORY })
  expect(text).toMatch(/^Traces: \d\d+ passed, 0 failed/)
})

test('an unmet expectation is shown with its file, line and difference, and other files still run', async () => {
  const { text, failed } = await replayed({
    'a.jsonl': [failing, { ...failing, expect: { outcome: 'success', shown: ['pnpm'], guard: 'reset-hard' } }],
    'b.jsonl': [{ ...failing, expect: { shwon: [] } }],
    'c.jsonl': [{ ...failing, expect: { outcome: 'failure', shown: [], guard: null } }],
  })
  expect(failed).toBe(true)
  expect(text).toContain('Traces: 1 passed, 2 failed')
  expect(text).toContain('pins/a.jsonl:2: outcome\n    expected: "success"\n    got:      "failure"')
  expect(text).toContain('pins/a.jsonl:2: shown\n    expected: text with "pnpm"\n    got:      nothing')
  expect(text).toContain('pins/a.jsonl:2: guard')
  expect(text).toContain('b.jsonl:1: "shwon" is not an expectation')
})

test('a fixture can write no file', async () => {
  const { text, cwd } = await replayed({
    'a.jsonl': [{ type: 'command', session: 's', run: 'export out.json', expect: { output: 'is not a subcommand' } }],
    'b.jsonl': [{ type: 'settings', values: { debugLog: 'out.json' } }, failing],
  })
  expect(text).toMatch(/ok {3}pins\/a\.jsonl[^]*b\.jsonl:1: .*debugLog/)
  expect(existsSync(join(cwd, 'out.json'))).toBe(false)
})

test.each(['expects', 'expected', 'Expect', 'exepct', 'expct', 'expet', 'expest'])(
  'the key %j is an error',
  async (key) => {
    const { text } = await replayed({
      'a.jsonl': [{ ...failing, [key]: { outcome: 'success' } }],
      'b.jsonl': [{ ...failing, note: 'mine', exec: 1 }],
    })
    expect(text).toContain('1 passed, 1 failed')
    expect(text).toContain(`a.jsonl:1: "${key}" would check nothing`)
  },
)

test('a guard expectation checks the rule while the guard is off', async () => {
  const reset = { ...failing, input: { command: 'git reset --hard' } }
  const { text } = await replayed({
    'a.jsonl': [{ ...reset, expect: { guard: 'reset-hard' } }],
    'b.jsonl': [{ ...reset, expect: { guard: null } }],
  })
  expect(text).toMatch(/ok {3}pins\/a\.jsonl[^]*b\.jsonl:1: guard\s+expected: null\s+got: +"reset-hard"/)
})
