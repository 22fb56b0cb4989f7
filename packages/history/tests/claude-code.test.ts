import { join } from 'node:path'
import { sense } from '@immune/sense'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../../tests/support/scratch.ts'
import { claudeRows, read, text, write } from './logs.ts'

const story = { id: 's1', cwd: '/srv/shop', steps: ['build it', { command: 'make', exitCode: 2, id: 'toolu_1' }] }
const readRows = (rows) => read(write(join(scratchFolder(), 'log'), rows))
const said = (content, more = {}) => ({ ...claudeRows(story)[0], message: { content }, ...more })

test('only what the person typed is a prompt', async () => {
  const { prompts, skipped } = await readRows([
    { type: 'summary', summary: 'Earlier work', leafUuid: 'x' },
    said('Review the diff', { isMeta: true }),
    said('<command-name>/clear</command-name>'),
    said('<local-command-stdout>use yarn</local-command-stdout>'),
    said('<bash-stdout>use yarn</bash-stdout>'),
    said('<task-notification>done</task-notification>'),
    said('A summary', { isCompactSummary: true }),
    said(text('[Request interrupted by user]')),
    said([...text('<ide_opened_file>a.ts</ide_opened_file>'), ...text('use pnpm<system-reminder>x</system-reminder>')]),
    said('', { type: 'attachment', attachment: { type: 'queued_command', prompt: 'and lint it' } }),
  ])
  expect(prompts.map((prompt) => prompt.text)).toEqual(['use pnpm', 'and lint it'])
  expect(skipped).toEqual([])
})

test('a model error, a background command and an interrupted one are told apart from results', async () => {
  const [prompt, call, result] = claudeRows({ ...story, steps: ['go', { command: 'make' }] })
  const { events, tools } = await readRows([
    prompt,
    call,
    { ...result, toolUseResult: { backgroundTaskId: 'b1' } },
    call,
    { ...result, toolUseResult: { interrupted: true } },
    said(text('API Error: 529 Overloaded'), { type: 'assistant', isApiErrorMessage: true }),
  ])
  expect(tools.map((one) => sense(one).outcome)).toEqual(['unknown', 'unknown'])
  expect(events.at(-2)).toMatchObject({ type: 'error', message: 'API Error: 529 Overloaded' })
})

test('a subagent is a session of its own, in its own file or interleaved with others', async () => {
  const own = await readRows(claudeRows(story, { isSidechain: true, agentId: 'a7' }))
  expect(own.prompts).toMatchObject([{ session: 's1/a7', from: 'agent' }])
  const chain = (name) =>
    claudeRows(story, { isSidechain: true }).map((row, index) => ({
      ...row,
      uuid: `${name}${index}`,
      parentUuid: index ? `${name}${index - 1}` : null,
    }))
  const [a, b] = [chain('a'), chain('b')]
  const { tools } = await readRows([said('go'), ...a.flatMap((row, index) => [row, b[index]])])
  expect(tools.map(({ session }) => session)).toEqual(['s1/a0', 's1/b0'])
})

test('history that a resumed session repeats has the same keys, and is read after the original', async () => {
  const folder = scratchFolder()
  write(join(folder, 'a'), claudeRows({ ...story, id: 'resumed', steps: [...story.steps, 'more'] }))
  write(join(folder, 'b'), claudeRows(story))
  const { logs, keys } = await read(folder)
  expect(logs.map(({ session }) => session)).toEqual(['s1', 'resumed'])
  expect([keys.length, new Set(keys).size]).toEqual([5, 3])
})
