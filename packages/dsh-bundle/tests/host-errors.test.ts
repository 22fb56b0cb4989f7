import { Context } from '@deepseek-ai/cordis'
import { expect, test } from 'vitest'
import { stage } from '../../../tests/support/story.ts'
import { watchHostErrors } from '../src/host-errors.ts'
import { Plugin } from '../src/plugin.ts'

// Only DSH 0.2 has `api-session/error`, so the tests in the real DSH cannot reach this.
test('a session error is recorded, unless it only passes on an agent error', async () => {
  const { engine, cwd } = stage()
  const ctx = new Context()
  const agent = { session: { id: 's1', header: { cwd } } }
  ctx.on('agent/error', () => ctx.emit('api-session/error', 's1', 'Insufficient Balance'))
  watchHostErrors(new Plugin(ctx, engine))

  ctx.emit('agent/error', { agent, error: new Error('Insufficient Balance') } as any)
  ctx.emit('api-session/error', 's1', 'The log could not be written')
  await Promise.resolve()
  engine.settle()
  const store = engine.store()
  const errors = store.errors.since(store.sessions.find('s1')!.n, 0)
  expect(errors.map(({ kind, line, count }) => [kind, line, count])).toEqual([
    ['session', 'The log could not be written', 1],
    ['agent', 'Insufficient Balance', 1],
  ])
})
