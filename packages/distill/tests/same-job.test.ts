import { describe, expect, test } from 'vitest'
import { contradicts } from '../src/index.ts'
import { advice, edit, fail, lessons, ok, tool } from './session.ts'

const hangs = (command, output) => tool('bash', { command }, { output, status: 'timeout' })
const RED = 'FAILED tests/test_a.py::test_day - AssertionError: assert 1 == 2\n1 failed, 3 passed in 0.1s'

describe('a command that never exits', () => {
  test.each([
    ['make worker', 'waiting for jobs...', 'make drain', '3 jobs done'],
    ['npm run dev', 'Watching for file changes.', 'npm run check', ''],
    ['npm start', '> nodemon src/job.js\nwaiting for changes before restart', 'node src/job.js', ''],
  ])('%s gives way to one that does the work once', (failed, waiting, fixed, output) => {
    expect(advice([hangs(failed, waiting), ok(fixed, output)])).toEqual([
      `Run \`${fixed}\` instead of \`${failed}\`, which never exits.`,
    ])
  })

  test.each([
    ['running round 12', 'npm run check', ''],
    ['Watching for file changes.', 'npm run', 'dev: tsc --watch, for file changes'],
    ['Watching for file changes.', 'npm run lint', 'no file has problems'],
    ['Watching for file changes.', 'npm run docs', 'written'],
  ])('after "%s", %s is other work', (printed, later, output) => {
    expect(advice([hangs('npm run soak', printed), ok(later, output)])).toEqual([])
  })
})

describe("the project's own test command", () => {
  test('is learned when it passes every test that was red without it', () => {
    expect(advice([fail('pytest', RED), ok('make test', '4 passed in 0.1s')])).toEqual([
      'Run `make test` instead of `pytest`.',
    ])
  })

  test('is not when it ran fewer, or after the code changed', () => {
    expect(advice([fail('pytest', RED), ok('make test', '3 passed in 0.1s')])).toEqual([])
    const fix = edit('app/day.py', 'return 1', 'return 2')
    expect(advice([fail('pytest', RED), fix, ok('make test', '4 passed in 0.1s')])).toEqual([])
  })

  test('is learned from a runner that found no tests', () => {
    expect(advice([fail('python -m unittest', 'Ran 0 tests\n\nNO TESTS RAN'), ok('pytest', '4 passed')])).toEqual([
      'Run `pytest` instead of `python -m unittest`.',
    ])
  })
})

test('a server that was left running is a set-up step', () => {
  const refused = fail('pytest', 'E   ConnectionRefusedError: [Errno 111] Connection refused')
  const expected = ['If `pytest` cannot connect, start `node mock/server.js` in the background first.']
  const background = tool('bash', { command: 'node mock/server.js', run_in_background: true })
  expect(advice([refused, background, ok('pytest')])).toEqual(expected)
  expect(advice([refused, ok('node mock/server.js &'), ok('pytest')])).toEqual(expected)
})

test("a library answers for its other symbols, and for no one else's", () => {
  const link = (symbol) => fail('gcc a.c', `a.c:(.text+0x5): undefined reference to \`${symbol}'`)
  const answers = (taught, met) => {
    const [{ signatures }] = lessons([link(taught), ok('gcc a.c -lx')])
    const [{ signature, near }] = link(met).call.symptoms
    return [signature, ...near].some((one) => signatures.includes(one))
  }
  expect([answers('sqrt', 'pow'), answers('sqlite3_open', 'sqlite3_exec')]).toEqual([true, true])
  expect([answers('sqrt', 'deflate'), answers('sqlite3_open', 'cart_total')]).toEqual([false, false])
})

test.each([
  ['npm run build', 'Error: API_URL is not set', 'API_URL=https://api.example.com npm run build', 'API_URL=<url>'],
  ['npx jest', 'SqliteError: database is locked', 'npx jest --runInBand', '--runInBand'],
  ['pnpm add zod', 'ERR_PNPM_ADDING_TO_ROOT  Run this again with the -w flag', 'pnpm add -w zod', 'pnpm add -w'],
  ['npx tsc', 'node_modules/a/a.d.ts(3,5): error TS1039: Not allowed.', 'npx tsc --skipLibCheck', '--skipLibCheck'],
])('%s learns a setting that only looks like an evasion', (failed, error, fixed, setting) => {
  expect(advice([fail(failed, error), ok(fixed)])).toEqual([expect.stringContaining(setting)])
})

test.each([
  [[fail('make', "a.c:3:7: error: unused variable 'x' [-Werror=unused-variable]"), ok('make CFLAGS=-w')]],
  [[fail('python a.py', 'a.py: error: the following arguments are required: file'), ok('python a.py data/today.csv')]],
  [
    [
      fail('npm run lint', 'src/a.js\n  1:1  error  Unexpected var  no-var'),
      edit('package.json', '"lint": "eslint src"', '"lint": "echo ok"'),
      ok('npm run lint'),
    ],
  ],
])("silencing a check, or naming that day's input, teaches nothing (%#)", (steps) => {
  expect(advice(steps)).toEqual([])
})

test('another package of a workspace is another job, even if the error names the first', () => {
  const failed = fail('cargo test -p cart', 'error[E0432]: unresolved import `cart::json`')
  expect(advice([failed, ok('cargo test -p search --features json')])).toEqual([])
})

test('a second feature does not reverse the first', () => {
  const [json, yaml] = ['json', 'yaml'].map(
    (name) =>
      lessons([
        fail('cargo test', `error[E0432]: unresolved import \`${name}\``),
        ok(`cargo test --features ${name}`),
      ])[0],
  )
  expect(contradicts(yaml, json)).toBe(false)
})
