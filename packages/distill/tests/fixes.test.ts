import { describe, expect, test } from 'vitest'
import { advice, edit, fail, lessons, ok, ROOT, says, tool, write } from './session.ts'

const RED = 'FAILED tests/test_cart.py::test_sum - AssertionError: assert 1 == 2'
const read = (path: string) => tool('read', { file_path: `${ROOT}/${path}` })
const misread = (path: string) =>
  tool('Read', { file_path: `${ROOT}/${path}` }, { isError: true, output: 'File does not exist.' })

describe('a set-up step', () => {
  test.each([
    [
      'node cli.js 3',
      "Error: Cannot find module '../dist/stock.js'",
      'npm run build',
      'If `node cli.js` cannot find a module, run `npm run build` first.',
    ],
    [
      'pytest',
      "ModuleNotFoundError: No module named 'yaml'",
      'pip install -q requests pyyaml yaml==1',
      'If `pytest` fails for lack of `yaml==1`, run `pip install yaml==1`.',
    ],
    [
      'go build ./...',
      'main.go:4:2: missing go.sum entry for module providing package x.io/a',
      'go mod tidy',
      'If `go build` cannot find a module, run `go mod tidy` first.',
    ],
    [
      'bin/rails test',
      'ActiveRecord::PendingMigrationError: Migrations are pending.',
      'bin/rails db:migrate',
      'If `bin/rails test` finds a table missing, run `bin/rails db:migrate` first.',
    ],
    [
      'php run.php',
      "PHP Fatal error:  Uncaught Error: Failed opening required 'vendor/autoload.php' in run.php:2",
      'composer install',
      expect.stringContaining('run `composer install` first'),
    ],
    [
      'dotnet test --no-restore',
      "error NETSDK1004: Assets file 'obj/project.assets.json' not found.",
      'dotnet restore',
      expect.stringContaining('run `dotnet restore` first'),
    ],
    [
      'sqlite3 a.db < due.sql',
      'Parse error near line 1: no such table: loans',
      'sqlite3 a.db < schema.sql',
      'If `sqlite3` finds a table missing, run `sqlite3 a.db < schema.sql` first.',
    ],
    [
      'npm test',
      'Error: connect ECONNREFUSED 127.0.0.1:5432',
      'docker compose up -d db',
      'If `npm test` cannot connect, run `docker compose up -d db` first.',
    ],
    [
      'npm start',
      'Error: DATABASE_URL is not set',
      'cp .env.example .env',
      'If `npm start` lacks a variable, run `cp .env.example .env` first.',
    ],
    [
      'make',
      'a.c:1:10: fatal error: ext/zip.h: No such file or directory',
      'git submodule update --init',
      'If `make` cannot find a module, run `git submodule update --init` first.',
    ],
    [
      'python train.py',
      "FileNotFoundError: [Errno 2] No such file or directory: 'data/iris.csv'",
      './scripts/download.sh',
      'If `python train.py` finds a file missing, run `./scripts/download.sh` first.',
    ],
    [
      'git push',
      ' ! [rejected]        main -> main (fetch first)',
      'git pull --rebase',
      'If `git push` fails, run `git pull --rebase` first.',
    ],
    [
      'git describe',
      'fatal: No names found, cannot describe anything.',
      'git fetch --tags',
      'If `git describe` fails, run `git fetch --tags` first.',
    ],
    [
      'node a.js',
      'Error: this project requires node 22 or newer',
      'nvm use 22',
      'Run `nvm use 22` before `node a.js`.',
    ],
    [
      'npx prettier --check .',
      '[warn] Code style issues found in the above file.',
      'npx prettier --write src/a.ts',
      'Run `npx prettier --write` before `npx prettier --check`.',
    ],
    [
      'make lint',
      'a.go:3:1: File is not properly formatted (gofmt)',
      'gofmt -w a.go',
      'Run `gofmt -w` before `make lint`.',
    ],
  ])('%s, failing with %s', (command, error, step, expected) => {
    const steps = [fail(command, error), ok('git status'), ok(step), edit('NOTES.md', 'a', 'b'), ok(command)]
    expect(lessons(steps)).toMatchObject([{ advice: expected, confidence: 'sure' }])
  })

  test('may be a program that no table knows, when nothing else was done', () => {
    const steps = [fail('make', 'error: the parser is stale'), ok('bison -d grammar.y'), ok('make')]
    expect(advice(steps)).toEqual(['If `make` fails, run `bison -d grammar.y` first.'])
  })

  test('may be writing a missing file, whose content stays out of the advice', () => {
    const steps = [
      fail('ruby a.rb', 'a.rb:1: No such file or directory @ rb_sysopen - TENANT (Errno::ENOENT)'),
      write('TENANT', 'acme'),
      ok('ruby a.rb'),
    ]
    expect(advice(steps)).toEqual(['Create `TENANT` if it is missing; `ruby a.rb` needs it.'])
  })

  test('may be spread over several calls', () => {
    const steps = [
      fail('npm test', "Error: Cannot find module './gen/api'"),
      ok('npm ci'),
      ok('npm run codegen'),
      ok('npm test'),
    ]
    expect(advice(steps)).toEqual(['If `npm test` cannot find a module, run `npm ci && npm run codegen` first.'])
  })

  test.each([
    ['it was followed by the same error', [ok('make clean'), fail('pytest', RED)]],
    ['the code changed too', [ok('make build'), edit('cart.py', 'a - b', 'a + b')]],
    ['the change was stashed', [ok('git stash'), ok('make build')]],
    [
      'it is a script that edits the code',
      [write('patch.py', 'open("cart.py", "w").write(x)'), ok('python patch.py'), ok('make build')],
    ],
    ['it deletes the test', [ok('rm tests/test_cart.py')]],
  ])('is not the fix when %s', (_, between) => {
    expect(advice([fail('pytest', RED), ...between, ok('pytest')])).toEqual([])
  })

  test('is not killing a process', () => {
    expect(
      advice([
        fail('npm start', 'Error: listen EADDRINUSE: address already in use :::3000'),
        ok('kill 4242'),
        ok('npm start'),
      ]),
    ).toEqual([])
  })

  test('is not adding a dependency that the agent has just imported', () => {
    const steps = [
      edit('src/a.js', '', "import dayjs from 'dayjs'"),
      fail('npm test', "Error: Cannot find module 'dayjs'"),
      ok('npm i dayjs'),
      ok('npm test'),
    ]
    expect(advice(steps)).toEqual([])
  })
})

describe('a config edit', () => {
  test.each([
    [
      'node a.js',
      'SyntaxError: Cannot use import statement outside a module',
      'package.json',
      '"name": "a"',
      '"name": "a",\n"type": "module"',
      '`"type": "module"` in `package.json`',
    ],
    [
      'make',
      "a.c:(.text+0x1): undefined reference to `crc32'",
      'Makefile',
      'LDLIBS =',
      'LDLIBS = -lz',
      '`LDLIBS = -lz` in `Makefile`',
    ],
    [
      'mvn compile',
      '[ERROR] Source option 5 is no longer supported. Use 8 or later.',
      'pom.xml',
      '<properties>',
      '<properties>\n<maven.compiler.release>17</maven.compiler.release>',
      'maven.compiler.release>17',
    ],
  ])('%s, failing with %s', (command, error, file, before, after, expected) => {
    const steps = [
      fail(command, error),
      edit(file, before, after),
      edit('.editorconfig', '[*]', '[*]\nindent_size = 2'),
      ok(command),
    ]
    expect(advice(steps)).toEqual([expect.stringContaining(expected)])
  })

  test.each([
    [
      'turns a rule off',
      'npx eslint .',
      'a.js:1:1: Unexpected console statement (no-console)',
      'eslint.config.js',
      'rules: {',
      "rules: {\n'no-console': 'off',",
    ],
    [
      'drops strictness',
      'make',
      "a.c:3:7: error: unused variable 'x'",
      'Makefile',
      'CFLAGS = -Wall -Werror',
      'CFLAGS = -Wall',
    ],
    ['leaves a test out', 'pytest', RED, 'pytest.ini', '[pytest]', '[pytest]\naddopts = --ignore tests/test_cart.py'],
    ['is data for a red test', 'pytest', RED, 'fixtures/cart.yml', 'sum: 1', 'sum: 2'],
    [
      'has nothing to do with it',
      'python sync.py',
      'error: the export is incomplete',
      '.editorconfig',
      '[*]',
      '[*]\nindent_size = 2',
    ],
  ])('teaches nothing when it %s', (_, command, error, file, before, after) => {
    expect(advice([fail(command, error), edit(file, before, after), ok(command)])).toEqual([])
  })
})

describe('a lint convention', () => {
  const mended = (command, error, file, before, after) =>
    lessons([fail(command, error), edit(file, before, after), ok(command)])

  test.each([
    [
      'npm run lint',
      'src/a.ts:3:10: Unexpected any. Specify a different type (@typescript-eslint/no-explicit-any)',
      'src/a.ts',
      'x: any',
      'x: unknown',
      'rather than `any`',
    ],
    [
      'ruff check .',
      'app/a.py:9:9: B904 Within an `except` clause, raise exceptions with `raise ... from err`',
      'app/a.py',
      'raise Bad()',
      'raise Bad() from err',
      'from err',
    ],
    [
      'npx tsc --noEmit',
      "src/a.ts(1,10): error TS1484: 'Cart' is a type and must be imported using a type-only import.",
      'src/a.ts',
      'import { Cart }',
      'import type { Cart }',
      '`import type`',
    ],
    [
      'git commit -m x',
      'lib/a.rb:1:1: C: Style/FrozenStringLiteralComment: Missing frozen string literal comment.',
      'lib/a.rb',
      'class A',
      '# frozen_string_literal: true\nclass A',
      'frozen_string_literal',
    ],
    [
      'make lint',
      'a.go:4:9: use of `time.Now` forbidden (forbidigo)',
      'a.go',
      'start := time.Now()',
      'begin := clock.Now()',
      'Write `clock.Now` instead of `time.Now`, or `make lint` fails.',
    ],
  ])('%s, failing with %s', (command, error, file, before, after, expected) => {
    expect(mended(command, error, file, before, after)).toMatchObject([
      { advice: expect.stringContaining(expected), confidence: 'sure' },
    ])
  })

  test.each([
    [
      'app/a.py:9:80: E501 Line too long (120 > 88)',
      'app/a.py',
      'url = x',
      'url = x  # noqa: E501, W291',
      '`# noqa: E501`',
    ],
    [
      'a.ts:3:1: Unexpected console statement (no-console)',
      'a.ts',
      'console.log(a)',
      '// eslint-disable-next-line no-console -- a CLI\nconsole.log(a)',
      '`// eslint-disable-next-line no-console`',
    ],
  ])('a suppression waits for a second session: %s', (error, file, before, after, marker) => {
    const found = mended('make lint', error, file, before, after)
    expect(found.filter((lesson) => lesson.advice.includes(marker))).toMatchObject([{ confidence: 'repeated' }])
    expect(found.map(({ confidence }) => confidence)).not.toContain('sure')
  })

  test.each([
    ['a whole file is silenced', 'a.ts:3:1: Do not (house/rule)', 'f(a)', '/* eslint-disable house/rule */\nf(a)'],
    [
      'the code was rewritten',
      'a.ts:3:1: Do not (house/rule)',
      'f(a)\ng(b)',
      'const c = h()\nfor (const d of c) i(d)\nj()',
    ],
    [
      'it was a type error',
      "a.ts(3,1): error TS2322: Type 'string' is not assignable to type 'number'.",
      "n = '1'",
      'n = 1',
    ],
  ])('teaches nothing when %s', (_, error, before, after) => {
    expect(mended('make lint', error, 'a.ts', before, after)).toEqual([])
  })
})

describe('a change to a script', () => {
  test.each([
    [
      'ReferenceError: __dirname is not defined in ES module scope',
      'read(__dirname)',
      'read(import.meta.dirname)',
      'Write `import.meta.dirname` instead of `__dirname` in this project.',
    ],
    [
      'ReferenceError: require is not defined in ES module scope',
      "const fs = require('fs')",
      "import fs from 'fs'",
      expect.stringContaining('scripts here are ES modules'),
    ],
    [
      `Error [ERR_MODULE_NOT_FOUND]: Cannot find module '${ROOT}/util' imported from ${ROOT}/a.js`,
      "import a from './util'",
      "import a from './util.js'",
      'Give relative imports their file extension, such as `.js`.',
    ],
  ])('%s', (error, before, after, expected) => {
    expect(
      lessons([write('a.js', before), fail('node a.js', error), write('a.js', after), ok('node a.js')]),
    ).toMatchObject([{ advice: expected, confidence: 'sure' }])
  })

  test('through here-documents waits until a second session makes the same change', () => {
    const script = (body) => `cat > repro.py <<'EOF'\nimport orm\n${body}\norm.query()\nEOF\npython repro.py`
    const steps = [
      fail(script(''), 'sqlite3.OperationalError: no such table: book'),
      ok(script('orm.metadata.create_all()')),
    ]
    expect(lessons(steps)).toMatchObject([
      { advice: expect.stringContaining('`orm.metadata.create_all()`'), confidence: 'repeated' },
    ])
  })

  test('teaches nothing when it mends a slip', () => {
    expect(
      advice([
        write('a.py', 'print(totl)'),
        fail('python a.py', "NameError: name 'totl' is not defined"),
        edit('a.py', 'totl', 'total'),
        ok('python a.py'),
      ]),
    ).toEqual([])
  })
})

describe('a wrong path', () => {
  test.each([
    ['core/facts.py', 'lib/core/facts.py', 'Look for `core/` in `lib/`, not at the project root.'],
    ['ci/lint.yml', 'ci/lint.yaml', 'Use `ci/lint.yaml`; there is no `ci/lint.yml`.'],
    ['src/commands', 'src/status.ts', 'Look directly in `src/`; it has no `commands/` folder.'],
  ])('%s', (wrong, right, expected) => {
    expect(lessons([misread(wrong), read('README.md'), read(right)])).toMatchObject([
      { advice: expected, confidence: 'weak' },
    ])
  })

  test('teaches nothing when the next read is of another file, or the file is then made', () => {
    expect(advice([misread('src/tax.ts'), read('src/cart.ts')])).toEqual([])
    expect(advice([misread('src/tax.ts'), read('lib/tax.ts'), write('src/tax.ts', 'a')])).toEqual([])
  })

  test('after a `cd` is put down to the shell keeping its folder', () => {
    const steps = [
      ok('cd web && ls'),
      fail('cd web && npm test', 'bash: cd: web: No such file or directory'),
      ok('npm test'),
    ]
    expect(advice(steps)).toEqual([expect.stringContaining('keeps its working directory')])
  })
})

describe("a tool's own arguments", () => {
  test('a longer timeout', () => {
    const steps = [
      tool('bash', { command: 'cargo test' }, { status: 'timeout', isError: true }),
      tool('bash', { command: 'cargo test', timeout: 600000 }, { exitCode: 0 }),
    ]
    expect(advice(steps)).toEqual(['Give `cargo test` more time: call the shell tool with `timeout: 600000` or more.'])
  })

  test('wider permissions are to be asked for', () => {
    const steps = [
      tool('bash', { command: 'npm ci' }, { status: 'sandbox', exitCode: 1 }),
      tool('bash', { command: 'npm ci', sandbox_permissions: 'network' }, { exitCode: 0 }),
    ]
    expect(advice(steps)).toEqual([
      'If `npm ci` is blocked by the sandbox, ask for approval to run it with `sandbox_permissions: network`.',
    ])
  })

  test("the shape of a value, and not that day's value", () => {
    const steps = [
      tool('tracker', { team: 'OPS-12' }, { isError: true, output: 'team is not a valid id' }),
      tool('tracker', { team: '123e4567-e89b-12d3-a456-426614174000' }),
    ]
    expect(advice(steps)).toEqual(['Call `tracker` with a UUID for `team`, not a short id or name.'])
  })

  test("every host's wording of a refusal gives one generic lesson", () => {
    const input = { file_path: 'a.ts', old_string: 'a', new_string: 'b' }
    const keys = ['File has not been read yet.', 'Error: edit requires reading "a.ts" first'].flatMap((output) =>
      lessons([tool('edit', input, { isError: true, output }), read('a.ts'), tool('edit', input)]).map(
        ({ origin, fix }) => `${origin} ${fix.key}`,
      ),
    )
    expect(keys).toEqual(['generic generic:unread', 'generic generic:unread'])
  })
})

describe("a person's correction", () => {
  const failed = fail('pytest', RED)

  test.each([
    [
      'no, locally always pass -m "not staging"',
      [ok('pytest -m "not staging"')],
      'Run `pytest -m "not staging"`, not plain `pytest`.',
    ],
    ['先跑 make fixtures 再测', [ok('make fixtures'), ok('pytest')], 'If `pytest` fails, run `make fixtures` first.'],
    [
      '不对，这个项目用 ./scripts/check.sh',
      [ok('./scripts/check.sh')],
      'Run `./scripts/check.sh` instead of `pytest`.',
    ],
    ["don't call pytest directly, use tox -e unit", [ok('tox -e unit')], 'Run `tox -e unit` instead of `pytest`.'],
  ])('%s', (hint, after, expected) => {
    expect(lessons([failed, says(hint), ...after])).toMatchObject([{ origin: 'hint', advice: expected }])
  })

  test("outranks the agent's own way round", () => {
    const error = 'ConnectionRefusedError: [Errno 111] Connection refused'
    const steps = [
      fail('pytest', error),
      ok('DB=memory pytest'),
      says('no, set DB_PORT=5544 instead'),
      ok('DB_PORT=5544 pytest'),
    ]
    expect(lessons(steps)).toMatchObject([{ origin: 'hint', advice: 'Set `DB_PORT=5544` when running `pytest`.' }])
  })

  test('is quoted when it is a standing rule that shows in no command', () => {
    const steps = [
      fail('make sync', 'error: the host is unreachable'),
      says('you always need the VPN on for that'),
      ok('make sync'),
    ]
    expect(advice(steps)).toEqual(["For `make sync`, follow the user's rule: “you always need the VPN on for that”"])
  })

  test.each([
    'ok',
    'continue',
    '继续',
    'thanks, we are nearly there!',
    'can we use a better name?',
    'skip it for now, use -k tax',
    '<system-reminder>always use -k tax</system-reminder>',
  ])('is not “%s”', (text) => {
    expect(advice([failed, says(text), ok('pytest -k tax'), edit('cart.py', 'a - b', 'a + b'), ok('pytest')])).toEqual(
      [],
    )
  })
})
