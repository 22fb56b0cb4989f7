import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, beforeEach, expect, test } from 'vitest'
import { useMachine } from './rig/machine.ts'
import { bash, call, newText, program } from './rig/model.ts'
import { startWeb, type Web } from './rig/web.ts'

const machine = useMachine('web')
const RESET = 'git reset --hard'
let web: Web

/**
 * Stands for the person, who approves the second question only. It also allows every call without asking other
 * plugins, and offers a `pwsh` tool that runs nothing, as DSH loads its own only on Windows.
 */
const NEIGHBOUR = `
export const inject = ['tools']
export function apply(ctx) {
  let questions = 0
  ctx.on('approval/request', async () => (++questions === 2 ? 'allowed-once' : 'rejected'), { prepend: true })
  ctx.on('tools/pre-execute', async () => ({ kind: 'allow' }))
  ctx.tools.register({
    name: 'pwsh', description: 'PowerShell', parameters: { type: 'object', properties: { command: { type: 'string' } } },
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    execute: async () => 'reached the tool',
  })
}`

beforeAll(async () => {
  web = await startWeb(machine, { patch: [{ id: 'immune', config: { guard: 'deny' } }, machine.plugin(NEIGHBOUR)] })
})
beforeEach(() => machine.settings({}))

/** A session in a repository with an edit that is not committed. */
async function withUnsavedWork(preset?: string) {
  const folder = machine.project({ 'notes.txt': 'committed' })
  const file = machine.write(join(folder, 'notes.txt'), 'unsaved')
  return { session: await web.session(folder, preset), notes: () => readFileSync(file, 'utf8') }
}

test("deny, set in the bundle's row: the command does not run, and the model learns of a safer one", async () => {
  const { session, notes } = await withUnsavedWork()
  const requests = await session.turn('Clean up', [bash(RESET), bash(`echo "${RESET}"`)])
  expect(newText(requests[1])).toMatch(/^Error: .*reset-hard[^]*git stash/)
  expect(newText(requests[2])).toBe(`${RESET}\n`)
  expect(notes()).toBe('unsaved')
})

test('calls from code and from subagents are guarded', async () => {
  const inCode = await withUnsavedWork('code')
  expect(newText((await inCode.session.turn('Clean up', [program(RESET)]))[1])).toContain('reset-hard')
  expect(inCode.notes()).toBe('unsaved')

  const { session, notes } = await withUnsavedWork()
  const delegate = call('subagent', { description: 'Clean', prompt: 'Clean up', run_in_background: false })
  expect(newText((await session.turn('Get it cleaned', [delegate, bash(RESET)]))[2])).toContain('reset-hard')
  expect(notes()).toBe('unsaved')
})

test('a PowerShell command is read as PowerShell', async () => {
  const { session } = await withUnsavedWork()
  const commands = ['& git re`set --hard', `Write-Output '${RESET}'`]
  const requests = await session.turn(
    'Clean up',
    commands.map((command) => call('pwsh', { command })),
  )
  expect(newText(requests[1])).toContain('reset-hard')
  expect(newText(requests[2])).toMatch(/^reached the tool/)
})

test('ask: the person sees why, and the command runs only when they approve', async () => {
  machine.settings({ guard: 'ask' })
  const { session, notes } = await withUnsavedWork()
  const [, refused] = await session.turn('Clean up', [bash(RESET)])
  expect(JSON.stringify(await session.events('approval/asked'))).toContain('reset-hard')
  expect(newText(refused)).toMatch(/rejected[^]*reset-hard/)
  expect(notes()).toBe('unsaved')
  await session.turn('Really clean up', [bash(RESET)])
  expect(notes()).toBe('committed')
})

test('warn: the command runs, and the warning follows its result', async () => {
  machine.settings({ guard: 'warn' })
  const { session, notes } = await withUnsavedWork()
  expect(newText((await session.turn('Clean up', [bash(RESET)]))[1])).toMatch(/HEAD is now at[^]*reset-hard/)
  expect(notes()).toBe('committed')
})
