import { expect, test } from 'vitest'
import { stage } from '../../../tests/support/story.ts'

/** A taught lesson that is in no brief, so that it is first shown on its failure. */
function taught(options = {}) {
  const staged = stage(options)
  const store = staged.engine.store()
  const { id } = staged.teach().learned[0]
  store.antibodies.save({ ...store.antibodies.find(id), weight: 0 })
  const one = staged.session()
  one.prompt()
  return { one, current: () => store.antibodies.find(id) }
}

test('the failure that brings the advice up is no recurrence', () => {
  const { one, current } = taught()
  expect(one.failNpm().shown).toHaveLength(1)
  one.stop()
  expect(current()).toMatchObject({ verdict: 'untested', shown: 1, failed: 0, matches: 1 })
})

test.each([
  ['in the same step', [], 0],
  ['in a later step', [{ type: 'step' }], 1],
])('a second failure %s', (_, between, failed) => {
  const { one, current } = taught()
  one.send({ type: 'step' })
  one.failNpm()
  between.forEach(one.send)
  one.failNpm()
  one.stop()
  expect(current().failed).toBe(failed)
})

test.each([
  ['in the same batch', '00.200', 0],
  ['after the model had time to answer', '09.000', 1],
])('on a host without steps, a second failure %s', (_, seconds, failed) => {
  const { one, current } = taught()
  one.failNpm({ at: '2027-01-01T09:00:00.000Z' })
  one.failNpm({ at: `2027-01-01T09:00:${seconds}Z` })
  one.stop()
  expect(current().failed).toBe(failed)
})

test('a session that held and then failed counts once, as failed', () => {
  const { one, current } = taught()
  one.failNpm()
  one.bash('pnpm install')
  one.stop()
  expect(current()).toMatchObject({ verdict: 'held', held: 1, failed: 0 })
  for (const _ of [1, 2]) {
    one.prompt()
    one.failNpm()
    one.stop()
  }
  expect(current()).toMatchObject({ verdict: 'failed', held: 0, failed: 1 })
})

test('recorded sessions give no verdicts', () => {
  const { one, current } = taught({ verdicts: false })
  one.failNpm()
  one.failNpm()
  one.stop()
  expect(current()).toMatchObject({ verdict: 'untested', held: 0, failed: 0 })
})

test('being shown does not raise the rank', () => {
  const { teach, session, engine } = stage()
  const { id } = teach().learned[0]
  const { rank } = engine.store().antibodies.find(id)
  for (let n = 0; n < 6; n++) {
    const one = session()
    one.prompt()
    one.stop()
  }
  expect(engine.store().antibodies.find(id)).toMatchObject({ shown: 6, rank, matches: 0, verdict: 'untested' })
})

test('a call that a hook host reports twice is counted once', () => {
  const { session, engine } = stage()
  const one = session()
  const [signature] = one.failNpm({ id: 'call-1' }).signatures
  one.failNpm({ id: 'call-1' })
  one.stop()
  expect(engine.store().errors.find(1, signature).count).toBe(1)
})
