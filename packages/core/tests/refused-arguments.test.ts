import { expect, test } from 'vitest'
import { stage } from '../../../tests/support/story.ts'

function caller() {
  const { engine, cwd } = stage({ mode: 'memory' })
  const call = (session, tool, input, error) =>
    engine.handle({ type: 'tool', session, cwd, tool, input, output: error ?? 'ok', isError: !!error })
  const end = (session) => engine.handle({ type: 'stop', session, cwd })
  return { call, end }
}

const adviceOf = ({ shown }) => shown.map(({ advice }) => advice)
const refused = (tool, why) => `InputValidationError: ${tool} failed due to the following issue:\n${why}`

test('advice for a refused argument comes with that refusal, and with no other', () => {
  const { call, end } = caller()
  const missing = 'The required parameter `recursive` is missing'
  call('one', 'list_pages', { space: 'docs' }, refused('list_pages', missing))
  call('one', 'list_pages', { space: 'docs', recursive: true })
  end('one')
  const other = 'An unexpected parameter `depth` was provided'
  expect(adviceOf(call('two', 'list_pages', { depth: 2 }, refused('list_pages', other)))).toEqual([])
  expect(adviceOf(call('two', 'copy_pages', {}, refused('copy_pages', missing)))).toEqual([])
  expect(adviceOf(call('two', 'list_pages', { space: 'blog' }, refused('list_pages', missing)))).toEqual([
    'Call `list_pages` with `recursive: true`.',
  ])
})

test("a limit on the shell tool's own argument is learned, and nothing about the command that never ran", () => {
  const { call, end } = caller()
  const error = 'Error: invalid arguments: timeout must be at most 90000'
  call('one', 'bash', { command: 'cargo test', timeout: 300000 }, error)
  call('one', 'bash', { command: 'cargo test --release', timeout: 90000 })
  end('one')
  expect(adviceOf(call('two', 'bash', { command: 'make', timeout: 120000 }, error))).toEqual([
    'Call `bash` with `timeout` at most 90000.',
  ])
})
