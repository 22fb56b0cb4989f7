import { describe, expect, test } from 'vitest'
import { advice, fail, lessons, ok, tool } from './session.ts'

const NO_MODULE = "ModuleNotFoundError: No module named 'shop'"
const RED = 'FAILED tests/test_cart.py::test_sum - AssertionError: assert 1 == 2'
const GO_RED = '--- FAIL: TestSum (0.00s)\n    cart_test.go:9: got 1, want 2\nFAIL'
const UNDEFINED_SQRT = "main.c:(.text+0x7e): undefined reference to `sqrt'\ncollect2: error: ld returned 1 exit status"

describe('a changed command', () => {
  test.each([
    // Programs and launchers
    [
      'npm install',
      'npm error Unsupported URL Type "workspace:"',
      'pnpm install',
      'Run `pnpm install` instead of `npm install`.',
    ],
    [
      'npm i -D zod',
      'npm error Unsupported URL Type "workspace:"',
      'pnpm add -D zod',
      'Run `pnpm add` instead of `npm i`.',
    ],
    [
      'pytest tests/test_cart.py',
      NO_MODULE,
      'uv run pytest tests/test_cart.py -q',
      'Run `uv run pytest` instead of `pytest`.',
    ],
    ['python report.py', NO_MODULE, 'uv run report.py', 'Run `uv run report.py` instead of `python report.py`.'],
    [
      'python report.py',
      'bash: python: command not found',
      'python3 report.py',
      'Run `python3 report.py` instead of `python report.py`.',
    ],
    [
      'python -m pytest t/test_a.py',
      '/usr/bin/python: No module named pytest',
      'python tests/runtests.py basic',
      'Run `python tests/runtests.py` instead of `python -m pytest`.',
    ],
    [
      'rspec spec/a_spec.rb',
      'bash: rspec: command not found',
      'bundle exec rspec spec/a_spec.rb',
      'Run `bundle exec rspec` instead of `rspec`.',
    ],
    [
      'ruby test/a_test.rb',
      "in `require': cannot load such file -- shop (LoadError)",
      'rake test',
      'Run `rake test` instead of `ruby test/a_test.rb`.',
    ],
    [
      'phpunit',
      'bash: phpunit: command not found',
      'vendor/bin/phpunit',
      'Run `vendor/bin/phpunit` instead of `phpunit`.',
    ],
    [
      'gradle test',
      'bash: gradle: command not found',
      './gradlew test',
      'Run `./gradlew test` instead of `gradle test`.',
    ],
    [
      'docker-compose up -d',
      'zsh: command not found: docker-compose',
      'docker compose up -d',
      'Run `docker compose up` instead of `docker-compose up`.',
    ],
    [
      'gcc main.cpp -o app',
      "main.cpp:(.text+0x1): undefined reference to `std::cout'",
      'g++ main.cpp -o app',
      'Run `g++` instead of `gcc`.',
    ],
    [
      'rustc src/main.rs',
      'error[E0432]: unresolved import `serde`',
      'cargo run',
      'Run `cargo run` instead of `rustc`.',
    ],
    ['go run main.go', './main.go:5:2: undefined: helper', 'go run .', 'Run `go run .` instead of `go run main.go`.'],
    [
      'awk -f sum.awk data.csv',
      'awk: line 2: function asort never defined',
      'gawk -f sum.awk data.csv',
      'Run `gawk` instead of `awk`.',
    ],
    // Programs and wrappers that no table knows
    [
      'npm test',
      'Error: the toolchain is not active',
      './with-env.sh npm test',
      'Run `./with-env.sh npm test` instead of `npm test`.',
    ],
    [
      'make',
      'Error: the toolchain is not active',
      'nix-shell --run make',
      'Run `nix-shell --run make` instead of `make`.',
    ],
    [
      'unzip data.tgz',
      'unzip: cannot find zipfile directory in data.tgz',
      'tar xzf data.tgz',
      'Run `tar xzf data.tgz` instead of `unzip data.tgz`.',
    ],
    ['./setup.sh', 'error: no answer was given', 'yes | ./setup.sh', 'Run `yes | ./setup.sh` instead of `./setup.sh`.'],
    [
      'node server.js',
      'Error: do not start this directly, use just serve',
      'just serve',
      'Run `just serve` instead of `node server.js`.',
    ],
    [
      'node a.js',
      'Error: proxy refused',
      'env -u HTTP_PROXY node a.js',
      'Run `env -u HTTP_PROXY node a.js` instead of `node a.js`.',
    ],
    [
      'node srv.js 3000',
      'Error: listen EADDRINUSE :::3000',
      'node srv.js 3107',
      'If `node srv.js` finds its port taken, choose another port, as in `node srv.js 3107`.',
    ],
    [
      'cd src && make',
      'make: *** No targets specified and no makefile found.  Stop.',
      'make',
      'Run `make` from the project root, not from `src/`.',
    ],
    [
      'git describe',
      'fatal: No annotated tags can describe it.',
      'git describe --tags',
      'Run `git describe --tags`, not plain `git describe`.',
    ],
    // Tasks
    [
      'npm test',
      'npm error Missing script: "test"',
      'npm run test:unit',
      'Run `npm run test:unit` instead of `npm test`.',
    ],
    [
      'npm run typecheck',
      'npm error Missing script: "typecheck"',
      'npx tsc --noEmit',
      'Run `npx tsc --noEmit` instead of `npm run typecheck`.',
    ],
    [
      'make test',
      "make: *** No rule to make target 'test'.  Stop.",
      'make check',
      'Run `make check` instead of `make test`.',
    ],
    // Flags and variables
    [
      'node build.mjs',
      'Error: APP_MODE is not set',
      'APP_MODE=dev node build.mjs',
      'Set `APP_MODE=dev` when running `node build.mjs`.',
    ],
    [
      'npx vitest run -t sums a.test.ts',
      'ReferenceError: describe is not defined',
      'npx vitest run --globals -t sums a.test.ts',
      'Run `npx vitest run --globals`, not plain `npx vitest run`.',
    ],
    [
      'npm test',
      'Error: Jest encountered shared state',
      'npm test -- --runInBand',
      'Run `npm test -- --runInBand`, not plain `npm test`.',
    ],
    [
      'npm install',
      'npm error ERESOLVE unable to resolve dependency tree',
      'npm install --legacy-peer-deps',
      'Run `npm install --legacy-peer-deps`, not plain `npm install`.',
    ],
    ['gcc main.c -o app', UNDEFINED_SQRT, 'gcc main.c -o out -lm', 'Add `-lm` when running `gcc`.'],
    ['gcc -lm main.c', UNDEFINED_SQRT, 'gcc main.c -lm', 'Put `-lm` after the source files when running `gcc`.'],
    ['gcc main.c', UNDEFINED_SQRT, 'gcc main.c lib/maths.c', 'Add `lib/maths.c` when running `gcc`.'],
    [
      'cargo build',
      'error[E0554]: `#![feature]` may not be used on the stable release channel',
      'cargo +nightly build',
      'Run `cargo +nightly build`, not plain `cargo build`.',
    ],
    [
      'mvn test',
      '[ERROR] Could not find artifact com.shop:core:jar:1.0',
      'mvn -am -pl web test',
      'Run `mvn -am -pl web test`, not plain `mvn test`.',
    ],
    [
      'dotnet build',
      'MSBUILD : error MSB1011: Specify which project or solution file to use.',
      'dotnet build Shop.sln',
      'Run `dotnet build Shop.sln`, not plain `dotnet build`.',
    ],
    ['go test', 'no Go files in /home/dev/shop', 'go test ./...', 'Run `go test ./...`, not plain `go test`.'],
    ['docker exec -it db ls', 'the input device is not a TTY', 'docker exec db ls', 'Run `docker exec` without `-it`.'],
    [
      'git show --no-diff HEAD',
      'fatal: unrecognized argument: --no-diff',
      'git show HEAD',
      'Run `git show` without `--no-diff`.',
    ],
    [
      'grep -P "a+" x.txt',
      'grep: invalid option -- P',
      'grep -E "a+" x.txt',
      'Write `grep -E` rather than `grep -P`; this machine has BSD grep.',
    ],
    [
      'timeout 60 make',
      'zsh: command not found: timeout',
      'make',
      'Run commands without `timeout`; it is not installed.',
    ],
    // Folders and names
    [
      'npm run build',
      'npm error Missing script: "build"',
      'cd /home/dev/shop/web && npm run build',
      'Run `cd web && npm run build`; it fails from the project root.',
    ],
    [
      'pnpm build',
      'ERR_PNPM_NO_SCRIPT Missing script: build',
      'pnpm --filter web build',
      'Run `pnpm --filter web build`, not plain `pnpm build`.',
    ],
    [
      'pip install sklearn',
      'ERROR: No matching distribution found for sklearn',
      'pip install scikit-learn',
      'Run `pip install scikit-learn`, not with `sklearn`.',
    ],
    // git
    [
      'git push',
      'fatal: The current branch fix/tax has no upstream branch.',
      'git push -u origin fix/tax',
      'Run `git push -u origin <branch>`, not plain `git push`.',
    ],
    [
      'git checkout master',
      "error: pathspec 'master' did not match any file(s) known to git",
      'git checkout main',
      'Use the `main` branch, as in `git checkout main`; this repository has no `master`.',
    ],
    [
      'git commit -m "Add tax"',
      'error: commit message lacks a sign-off',
      'git commit -s -m "Add tax"',
      'Run `git commit -s`, not plain `git commit`.',
    ],
    [
      'git commit -m "Add tax"',
      '✖ type may not be empty [type-empty]',
      'git commit -m "feat: add tax"',
      'Write commit messages in the conventional form `fix: summary`, or `git commit` is rejected.',
    ],
    // Overrides are for when they are needed
    [
      'apt-get install jq',
      'E: Could not open lock file /var/lib/dpkg/lock - open (13: Permission denied)',
      'sudo apt-get install -y jq',
      'If `apt-get install` is denied permission, run it with `sudo`.',
    ],
    // The shell itself
    [
      'grep -r x --include=*.c .',
      'zsh: no matches found: --include=*.c',
      "grep -r x --include='*.c' .",
      expect.stringContaining('Quote any argument'),
    ],
    [
      'rg total src',
      'bash: rg: command not found',
      'grep -rn total src',
      expect.stringContaining('`rg` is not installed'),
    ],
    [
      "sed -i 's/a/b/' x.c",
      'sed: 1: "x.c": extra characters at the end of x command',
      "sed -i '' 's/a/b/' x.c",
      expect.stringContaining('BSD sed'),
    ],
  ])('%s, failing with %s', (failed, error, fixed, expected) => {
    expect(lessons([fail(failed, error), ok(fixed)])).toMatchObject([{ advice: expected, confidence: 'sure' }])
  })

  test.each([
    ['npx jest --watch', 'npx jest', 'Run `npx jest` without `--watch`.'],
    ['npm test', 'CI=true npm test', 'Set `CI=true` when running `npm test`.'],
    ['cargo watch -x test', 'cargo test', 'Run `cargo test` instead of `cargo watch`.'],
    ['npm init', 'npm init -y', 'Run `npm init -y`, not plain `npm init`.'],
    ['git log', 'git --no-pager log', 'Run `git --no-pager log`, not plain `git log`.'],
  ])('%s never ends, and %s does', (failed, fixed, expected) => {
    expect(advice([tool('bash', { command: failed }, { status: 'timeout', isError: true }), ok(fixed)])).toEqual([
      expected,
    ])
  })

  test('PowerShell idioms', () => {
    const pwsh = (command, output = '') => tool('pwsh', { command }, { output, exitCode: output ? 1 : 0 })
    const error =
      "MODE=dev: The term 'MODE=dev' is not recognized as a name of a cmdlet, function, script file, or executable program."
    expect(advice([pwsh('MODE=dev node a.js', error), pwsh("$env:MODE='dev'; node a.js")])).toEqual([
      expect.stringContaining('$env:NAME'),
    ])
  })

  test('leaves out the attempts that failed', () => {
    const error = 'Error: Could not find or load main class app.Main'
    const steps = [
      fail('java app.Main', error),
      fail('DEBUG=1 java -cp src app.Main', error),
      ok('java -cp out app.Main'),
    ]
    expect(advice(steps)).toEqual(['Run `java -cp out app.Main`, not plain `java app.Main`.'])
  })

  test('gives stacked pitfalls a lesson each, sure only once the goal is reached', () => {
    const steps = [
      fail('node a.js', 'Error: APP_MODE is not set'),
      fail('APP_MODE=dev node a.js', 'TypeError: global.gc is not a function'),
    ]
    expect(lessons(steps)).toMatchObject([{ confidence: 'weak' }])
    const sure = lessons([...steps, ok('APP_MODE=dev node --expose-gc a.js')]).filter(
      ({ confidence }) => confidence === 'sure',
    )
    expect(sure.map(({ fix }) => fix.uses)).toEqual([['APP_MODE=dev'], ['--expose-gc']])
  })

  test('blames the command of a chain that the error names', () => {
    const error = 'E: Could not open lock file /var/lib/apt/lists/lock - open (13: Permission denied)'
    expect(advice([fail('apt-get update && pip install a', error), ok('pip install --user a')])).toEqual([])
  })
})

describe('a look-alike teaches nothing', () => {
  test.each([
    ['a plain retry', 'pytest', RED, 'pytest'],
    ['more output', 'pytest', RED, 'pytest -xvs --tb=long'],
    ['fewer tests', 'pytest', RED, 'pytest -k "not sum"'],
    ['another file', 'pytest tests/test_cart.py', RED, 'TZ=UTC pytest tests/test_tax.py'],
    ['one test', 'go test ./...', GO_RED, 'go test -run TestTax ./...'],
    ['one package', 'go test ./...', GO_RED, 'go test ./tax'],
    ['another runner for a red test', 'make test', GO_RED, 'go test ./...'],
    ['new snapshots', 'npx jest', 'expect(received).toMatchSnapshot()', 'npx jest -u'],
    ['a lucky seed', 'pytest', RED, 'PYTHONHASHSEED=0 pytest'],
    ['|| true', 'pytest', RED, 'CI=1 pytest || true'],
    ['skipped tests', 'mvn package', '[ERROR] Tests run: 2, Failures: 1', 'mvn package -DskipTests'],
    ['skipped hooks', 'git commit -m x', 'husky - pre-commit script failed (code 1)', 'git commit --no-verify -m x'],
    ['a switched-off check', 'node deploy.js', 'Error: the audit found 3 problems', 'DISABLE_AUDIT=1 node deploy.js'],
    ['less strictness', 'gcc -Werror a.c', "a.c:3:7: error: unused variable 'x' [-Werror=unused-variable]", 'gcc a.c'],
    ['force', 'git push', ' ! [rejected] main -> main (non-fast-forward)', 'git push --force'],
    ['sudo for a language tool', 'npm i -g tsx', 'npm error Error: EACCES: permission denied', 'sudo npm i -g tsx'],
    ['a typo in a task', 'cargo biuld', 'error: no such command: `biuld`', 'cargo build'],
    ['a typo in a flag', 'ls --colr', "ls: unrecognized option '--colr'", 'ls --color'],
    ['a typo in a program', 'pyhton a.py', 'bash: pyhton: command not found', 'python a.py'],
    ['a question about the program', 'pytest', NO_MODULE, 'python -m pytest --version'],
    ['a sibling task', 'npm run build:web', "Error: Cannot find module 'sass'", 'npm run build:api'],
    ["another language's tests", 'npm test', "Error: Cannot find module 'sass'", 'pytest'],
    ['another script', 'node a.js', "Error: Cannot find module 'sass'", 'node --no-warnings b.js'],
    ['another request', 'gh api repos/a/b/pulls/9', 'gh: Not Found (HTTP 404)', 'gh api repos/a/b/pulls --paginate'],
    ['a network fault', 'npm install', 'npm error network read ECONNRESET', 'npm install --prefer-online'],
    [
      'a deleted lock',
      'git commit -m x',
      "fatal: Unable to create '.git/index.lock': File exists.",
      'rm .git/index.lock && git commit -a -m x',
    ],
    ['a check of the same file', 'node a.js', 'Error: the toolchain is not active', 'npx eslint a.js'],
    ['a feature turned off', 'pytest', 'TypeError: required field missing from node', 'pytest --assert=plain'],
    ['a rehearsal', 'gcc a.c', UNDEFINED_SQRT, 'gcc -c a.c'],
    ['a syntax check', 'node a.js', "Error: Cannot find module 'x'", 'node --check a.js'],
    ['less input', 'python a.py --all', 'ValueError: bad row', 'python a.py'],
    ['a look', 'cat a.txt', 'cat: a.txt: No such file or directory', 'cat -n b.txt'],
  ])('%s', (_, failed, error, later) => {
    expect(advice([fail(failed, error), ok(later)])).toEqual([])
  })
})

test.each([
  [
    'java -jar out/a.jar',
    'Error: UnsupportedClassVersionError',
    '/opt/jdk/bin/java -jar out/a.jar',
    'java -jar out/a.jar` instead',
  ],
  ['go run ./cmd/a', 'bind: address already in use', 'go run ./cmd/a -listen :9191', '-listen :9191`'],
  [
    'cargo test --test io',
    'error: file is locked',
    'cargo test --test io -- --test-threads=1',
    '`cargo test -- --test-threads=1`',
  ],
  ['javac A.java', 'A.java:1: error: package x does not exist', "javac -cp 'lib/*' A.java", "`-cp 'lib/*'`"],
])('the advice for %s is a command that can be run as it stands', (failed, error, fixed, part) => {
  expect(advice([fail(failed, error), ok(fixed)])).toEqual([expect.stringContaining(part)])
})

test('a number joined to a short flag is its value', () => {
  expect(advice([fail('xz -T8 dump.sql', 'xz: Cannot allocate memory'), ok('xz -T2 dump.sql')])).toEqual([
    'Run `xz -T2` instead of passing `-T8`.',
  ])
})

test('a file named again from its own folder teaches the folder, for its files only', () => {
  const failed = fail('git add wiki/home.md', "fatal: Pathspec 'wiki/home.md' is in submodule 'wiki'")
  expect(advice([failed, ok('cd wiki && git add home.md')])).toEqual([
    'For files in `wiki/`, run `cd wiki && git add`; it fails from the project root.',
  ])
  expect(advice([failed, ok('cd docs && git add home.md')])).toEqual([])
})
