import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { workbench } from './workbench.ts'

test('~ is the home folder in every command, and only as a whole name', async () => {
  const { run, cwd, elsewhere } = workbench()
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, elsewhere)
  onTestFinished(() => void vi.unstubAllEnvs())
  writeFileSync(join(elsewhere, 'x.jsonl'), JSON.stringify({ type: 'start', session: 's', cwd }))
  await run('add Seed first.')
  const lines = ['export ~/team.json', 'import ~/team.json', 'export ~/skill', 'replay ~/x.jsonl', 'learn ~/x.jsonl']
  for (const line of [...lines, 'atlas export ~/atlas.md', 'atlas export ~draft.md']) {
    expect((await run(line)).failed, line).toBeFalsy()
  }
  expect(readdirSync(elsewhere).sort()).toEqual(['atlas.md', 'skill', 'team.json', 'x.jsonl'])
  expect(readdirSync(cwd)).toEqual(['~draft.md'])
})
