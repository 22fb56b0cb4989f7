import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { immune, REPOSITORY } from '../../../tests/support/cli.ts'
import { stage } from '../../../tests/support/story.ts'

const DEMO = join(REPOSITORY, 'test-fixtures/demo.jsonl')

test("list --json prints this folder's antibodies, and another folder has none", () => {
  const { teach, env, cwd, root } = stage()
  const { learned } = teach()
  expect(JSON.parse(immune(['list', '--json'], { env, cwd }).stdout)).toMatchObject(learned)
  expect(JSON.parse(immune(['list', '--json'], { env, cwd: root }).stdout)).toEqual([])
})

test('replay --json reports on every event and leaves no store behind', () => {
  const staged = stage()
  const { status, stdout } = immune(['replay', DEMO, '--json', '--no-verdicts'], staged)
  const reports = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect([status, reports.map(({ line }) => line)]).toEqual([0, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]])
  expect(reports[2]).toMatchObject({ outcome: 'failure' })
  expect(reports[8].context).toContain(reports[6].learned[0].advice)
  expect(reports[8].shown[0].signatures).toContain(reports[2].signatures[0])
  expect(existsSync(staged.home)).toBe(false)
})

test('the demo shows the failure, the antibody and what the model receives', () => {
  expect(immune(['replay', DEMO], stage()).stdout).toMatch(
    /failed +npm install[^]*learned .*pnpm[^]*injected <immune_memory>/,
  )
})

test('a trace with a BOM, CRLF and blank lines gives the same story; a bad line is named', () => {
  const staged = stage()
  const file = join(staged.root, 'trace.jsonl')
  writeFileSync(file, `\uFEFF${readFileSync(DEMO, 'utf8').replaceAll('\n', '\r\n\r\n')}`)
  expect(immune(['replay', file], staged).stdout).toBe(immune(['replay', DEMO], staged).stdout)
  writeFileSync(file, '\n{"type":"prompt","session":"s"}\n')
  expect(immune(['replay', file], staged)).toMatchObject({
    status: 1,
    stderr: `${file}:2: "text" of a prompt event must be a string\n`,
  })
})
