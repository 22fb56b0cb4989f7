import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { symptomOf } from '../src/index.ts'
import { ROOT, SEEDED, symptomsFor } from './calls.ts'

const signature = (output: string) => symptomsFor(output)[0]!.signature

describe('the cause', () => {
  it.each([
    [
      'missing-module',
      'left-pad',
      "node:internal/modules/cjs/loader:1228\n  throw err;\n\nError: Cannot find module 'left-pad'\n    at f (a.js:1:1)\n\nNode.js v22.1.0",
    ],
    ['missing-module', 'yaml', "E   ModuleNotFoundError: No module named 'yaml'\n=== 1 error in 0.1s ==="],
    [
      'missing-module',
      'zlib.h',
      'a.c:1:10: fatal error: zlib.h: No such file or directory\ncompilation terminated.\nmake: *** [Makefile:2: a] Error 1',
    ],
    [
      'missing-module',
      'org.acme.Db',
      'Exception in thread "main" java.lang.RuntimeException: start\n\tat A.main(A.java:3)\nCaused by: java.lang.ClassNotFoundException: org.acme.Db',
    ],
    ['missing-command', 'pnpm', 'zsh: command not found: pnpm'],
    [
      'missing-command',
      'pnpm',
      "pnpm : The term 'pnpm' is not recognized as the name of a cmdlet, function, script file, or operable program.",
    ],
    [
      'missing-command',
      'lint',
      'npm error Missing script: "lint"\nnpm error\nnpm error To see a list of scripts, run:',
    ],
    ['missing-path', 'data/a.csv', `FileNotFoundError: [Errno 2] No such file or directory: '${ROOT}/data/a.csv'`],
    ['missing-path', 'go.sum', 'open go.sum: no such file or directory'],
    [
      'missing-path',
      'a.tgz',
      'tar: a.tgz: Cannot open: No such file or directory\ntar: Error is not recoverable: exiting now',
    ],
    ['missing-env', 'API_URL', 'Error: Missing required environment variable API_URL'],
    [
      'missing-name',
      'sqrt',
      "/usr/bin/ld: a.o: in function `main':\na.c:(.text+0x1): undefined reference to `sqrt'\ncollect2: error: ld returned 1 exit status",
    ],
    ['missing-name', 'shop.users', "ERROR 1146 (42S02) at line 1: Table 'shop.users' doesn't exist"],
    ['usage', '--fast', 'usage: frob [-h]\nfrob: error: unrecognized arguments: --fast'],
    ['permission', './a.sh', 'bash: ./a.sh: Permission denied'],
    ['missing-module', 'sharp', "web:build: Error: Cannot find module 'sharp'\nweb:build: ELIFECYCLE Command failed."],
    ['missing-command', 'pnpm', 'bash: pnpm: 未找到命令'],
    [
      'version',
      undefined,
      "* What went wrong:\nExecution failed for task ':a'.\n> invalid source release: 21\n\nBUILD FAILED in 1s",
    ],
    ['port-in-use', undefined, 'OSError: [Errno 98] Address already in use'],
    ['connection', undefined, 'curl: (7) Failed to connect to localhost port 80 after 0 ms: Connection refused'],
    ['transient', undefined, 'npm error code ECONNRESET\nnpm error network request failed, reason: socket hang up'],
    ['compile', undefined, 'error[E0308]: mismatched types\n --> src/main.rs:2:5\nerror: could not compile `a`'],
    [
      'assertion',
      undefined,
      "E       AssertionError: assert 'a' == 'b'\nFAILED t.py::test_a - AssertionError: assert 'a' == 'b'",
    ],
    ['other', undefined, 'loading\nthe licence server said no'],
  ])('is %s %s', (errorClass, subject, output) => {
    const [symptom] = symptomsFor(output)
    expect([symptom!.class, symptom!.subject]).toEqual([errorClass, subject])
    expect(symptomOf(symptom!.line).signature).toBe(symptom!.signature)
  })

  it("points at the project's own frame", () => {
    const output = `Traceback (most recent call last):\n  File "${ROOT}/a.py", line 7, in f\n  File "/usr/lib/x.py", line 1, in g\nValueError: bad`
    expect(symptomsFor(output)[0]).toMatchObject({ file: 'a.py', row: 7 })
  })
})

describe('lint', () => {
  it.each([
    ['no-console', `${ROOT}/a.js\n  3:1  error  Unexpected console statement  no-console`],
    ['no-console', '  x eslint(no-console): Unexpected console statement.\n   ,-[a.js:3:1]'],
    ['lint/style/useConst', 'a.ts:3:1 lint/style/useConst  FIXABLE  ━━━━'],
    ['F401', 'a.py:3:8: F401 [*] `os` imported but unused'],
    ['F401', 'F401 [*] `os` imported but unused\n --> a.py:3:8'],
    ['unused-import', 'a.py:3:0: W0611: Unused import os (unused-import)'],
    ['gosec/G204', 'a.go:3:2: G204: Subprocess launched with variable (gosec)'],
    ['Style/For', 'a.rb:3:1: C: [Correctable] Style/For: Prefer each over for.'],
    ['Style/For', '== a.rb ==\nC:  3:  1: [Correctable] Style/For: Prefer each over for.'],
    ['SC2164', 'a.sh:3:1: warning: Use cd ... || exit in case cd fails. [SC2164]'],
    ['SC2086', 'In a.sh line 3:\necho $1\n     ^-- SC2086 (info): Double quote to prevent globbing.'],
    ['unused-variable', 'a.c:3:9: error: unused variable ‘x’ [-Werror=unused-variable]'],
    ['CA1822', "A.cs(3,5): error CA1822: Member 'F' can be marked as static [/src/A.csproj]"],
    ['MagicNumber', "[ERROR] src/A.java:3:9: '7' is a magic number. [MagicNumber]"],
  ])('names %s and its place', (rule, output) => {
    expect(symptomsFor(output)).toMatchObject([{ class: 'lint', rule, signature: `lint:${rule}`, row: 3 }])
  })

  it('gives one symptom for each rule, however many findings come first', () => {
    const many = Array.from({ length: 200 }, (_, row) => `a.py:${row + 1}:80: E501 Line too long`)
    expect(
      symptomsFor([...many, 'b.py:1:1: E722 Do not use bare `except`'].join('\n')).map(({ rule }) => rule),
    ).toEqual(['E501', 'E722'])
  })
})

describe('signatures', () => {
  it.each([
    ['bash: line 1: jq: command not found', 'sh: 3: jq: not found'],
    [
      'Error: listen EADDRINUSE: address already in use :::3000',
      'Error: listen EADDRINUSE: address already in use 127.0.0.1:4000',
    ],
    [
      'fatal: The current branch fix/a-b has no upstream branch.',
      'fatal: The current branch new-cart has no upstream branch.',
    ],
    ['E   TypeError: the pool is closed', 'TypeError: the pool is closed'],
    ["not ok 1 - a\n  error: 'the pool is closed'\n  name: 'TypeError'", '✖ a (1ms)\n  TypeError: the pool is closed'],
    ['sqlite3.OperationalError: disk image is malformed', 'app.db.OperationalError: disk image is malformed'],
    ['Error: cannot lock /tmp/x81Kq/a.db for writing', 'Error: cannot lock /tmp/b77/c.db for writing'],
  ])('are equal for %j and %j', (one, other) => expect(signature(one)).toBe(signature(other)))

  it.each([
    ["KeyError: 'APP_MODE'", "KeyError: 'APP_PORT'"],
    ['TypeError: a.map is not a function', 'TypeError: b.trim is not a function'],
    ['E   assert 1 == 2', 'E   assert 3 == 4'],
    ['Error: Request failed with status code 401', 'Error: Request failed with status code 404'],
    [
      'expect(received).toBe(expected)\n\nExpected: 1\nReceived: 2',
      'expect(received).toBe(expected)\n\nExpected: "a"\nReceived: "b"',
    ],
    ['E   AssertionError\nFAILED t.py::test_a', 'E   AssertionError\nFAILED t.py::test_b'],
  ])('differ for %j and %j', (one, other) => expect(signature(one)).not.toBe(signature(other)))

  it('put members of one owner nearer than errors that only share their wording', () => {
    const [red, green, split] = ['ink.red', 'ink.green', 'text.split'].map(
      (name) => symptomOf(`TypeError: ${name} is not a function`).near,
    )
    expect(red).toEqual(green)
    expect(red![0]).not.toBe(split![0])
    expect(red![1]).toBe(split![1])
  })

  it('ignore the file, row and column', async () => {
    const file = fc.stringMatching(/^[a-z]{1,8}(\/[a-z_]{1,8}){0,3}\.c$/)
    const expected = symptomOf('a.c:1:1: error: expected a declaration').signature
    const check = (path: string, row: number, column: number) =>
      expect(symptomOf(`${path}:${row}:${column}: error: expected a declaration`).signature).toBe(expected)
    await fc.assert(
      fc.property(file, fc.nat(), fc.nat(), (...place) => void check(...place)),
      SEEDED,
    )
  })

  it('survive signing the stored line again', async () => {
    const word = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('error:', 'a.go:1:2:', "'x'", 'not found', '(rule)', '\n'),
    )
    const property = fc.property(fc.array(word, { maxLength: 60, size: 'max' }), (words) => {
      const symptom = symptomOf(words.join(' '))
      expect(symptom.line.length).toBeLessThanOrEqual(240)
      expect(symptomOf(symptom.line)).toEqual(symptom)
    })
    await fc.assert(property, SEEDED)
  })
})
