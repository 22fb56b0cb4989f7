import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { BLANK_ANTIBODY, IN_MEMORY, Store, termsOf } from '../src/index.ts'

function storeWith(...advices) {
  const store = new Store(IN_MEMORY)
  const saved = advices.map((advice) => store.antibodies.save({ ...BLANK_ANTIBODY, project: 1, advice }))
  const find = (text, project = 1) =>
    store.antibodies.list({ projects: [project], statuses: ['active'], text }).antibodies.map(({ advice }) => advice)
  return { store, saved, find }
}

const [PORT, PERMISSION, MIGRATE] = [
  '启动vite前先释放端口5173',
  '脚本没有执行权限时用 chmod',
  'Run the migrations before seeding',
]

test.each([
  ['端口', PORT],
  ['权限', PERMISSION],
  ['执行权限', PERMISSION],
  ['vite端口', undefined],
  ['释放端口', PORT],
  ['ＶＩＴＥ', PORT],
  ['migration', MIGRATE],
  ['migr', MIGRATE],
  ['seed migrations', MIGRATE],
])('finds %s', (text, advice = PORT) => {
  expect(storeWith(PORT, PERMISSION, MIGRATE).find(text)).toEqual([advice])
})

test('another project finds nothing, and neither does query syntax', () => {
  const { find } = storeWith(PORT, MIGRATE)
  expect(find('端口', 11)).toEqual([])
  for (const text of ['zzz OR migrations', '*', '"', 'NEAR(a b)', 'terms: -x']) expect(find(text)).toEqual([])
})

test('an edit or a deletion leaves the index', () => {
  const { store, saved, find } = storeWith(PORT, MIGRATE)
  store.antibodies.save({ ...saved[0], advice: 'Use another socket' })
  store.antibodies.delete(saved[1])
  expect([find('端口'), find('migration'), find('socket')]).toEqual([[], [], ['Use another socket']])
  expect(store.index.similar(1, termsOf('socket migrations'))).toMatchObject({
    total: 1,
    matches: [{ antibody: saved[0].n }],
  })
})

test('any text can be a query, and finds an antibody made of that text', async () => {
  const { store, find } = storeWith()
  const pieces = fc.constantFrom(
    '"',
    "'",
    '*',
    '(',
    ')',
    ' AND ',
    ' NOT ',
    ':',
    '^',
    '-',
    '\0',
    '%',
    '端口',
    'é',
    'ß',
    'x1',
  )
  const texts = fc.array(fc.oneof(pieces, fc.string({ unit: 'binary', maxLength: 4 }))).map((parts) => parts.join(''))
  await fc.assert(
    fc.property(texts, (text) => {
      const saved = store.antibodies.save({ ...BLANK_ANTIBODY, project: 1, advice: text })
      const expected = termsOf(text).length ? 1 : 0
      expect(store.index.similar(1, termsOf(text)).matches).toHaveLength(expected)
      if (text) expect(find(text)).toHaveLength(expected)
      store.antibodies.delete(saved)
    }),
    { seed: 1, numRuns: 300 },
  )
})
