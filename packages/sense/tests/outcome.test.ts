import { describe, expect, it } from 'vitest'
import { editsOf, type ToolEvent } from '../src/index.ts'
import { bash, ROOT, tool } from './calls.ts'

const TRACEBACK = 'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\nValueError: bad input'
type Case = [command: string, output: string, rest: Partial<ToolEvent>]

describe('a shell call', () => {
  it.each<Case>([
    ['false', '', { exitCode: 1 }],
    ['make', 'boom\n[exit code: 2]', { isError: false }],
    ['make', 'Exit code 2\nboom', {}],
    ['make', 'Exit code: 2\nWall time: 0.1 seconds\nOutput:\nboom', {}],
    ['make', 'Chunk ID: a1\nWall time: 0.1 seconds\nProcess exited with code 2\nOutput:\nboom', {}],
    ['make', '{"output":"boom\\n","metadata":{"exit_code":2,"duration_seconds":0.1}}', {}],
    ['make', '<returncode>2</returncode>\n<output>\nboom\n</output>', {}],
    ['./app', '[killed by signal: SIGKILL]', { isError: false }],
    ['python a.py 2>&1 | tail', TRACEBACK, { exitCode: 0 }],
    ['python a.py', TRACEBACK, { exitCode: 0 }],
    ['go test ./... | grep FAIL', '--- FAIL: TestAdd (0.00s)', { exitCode: 0 }],
    ['python a.py > log 2>&1; tail log', TRACEBACK, { exitCode: 0 }],
    [
      'npx prettier --check . | tail',
      '[warn] a.ts\n[warn] Code style issues found in the above file.',
      { exitCode: 0 },
    ],
    ['bin/test | tail', TRACEBACK, { exitCode: 0 }],
    ['frob sync 2>&1 | tail -3', 'reading\ncould not reach the catalogue', { exitCode: 0 }],
    ['frob sync || true', 'frob: unable to open the index', { exitCode: 0 }],
    ['cat nope.txt | head', 'cat: nope.txt: No such file or directory', { exitCode: 0 }],
    ['cd nope && grep x a', 'bash: line 1: cd: nope: No such file or directory', { exitCode: 1 }],
    ['grep x nope', 'grep: nope: No such file or directory', { exitCode: 2 }],
  ])('fails: %s %j', (command, output, rest) => {
    const call = bash(command, output, rest)
    expect(call.outcome).toBe('failure')
    expect(call.symptoms).not.toEqual([])
  })

  it.each<Case>([
    ['echo', '[exit code: 9]', { exitCode: 0 }],
    ['grep -rn x src', '', { exitCode: 1 }],
    ['cd src && git grep x', 'Exit code 1', { isError: true }],
    ['test -d x && echo yes', '', { exitCode: 1 }],
    ['diff a b', '1c1\n< error: x\n---\n> y', { exitCode: 1 }],
    ['type frob', 'bash: line 1: type: frob: not found', { exitCode: 1 }],
    ['ls *.log 2>/dev/null', '', { exitCode: 2 }],
    ['find . -name x', '', { exitCode: 1, status: 'benign' }],
    ['rm old.txt', "rm: cannot remove 'old.txt': No such file or directory", { exitCode: 1 }],
    ['yes | head -1', 'y', { exitCode: 141 }],
    ['cat app.log | tail', TRACEBACK, { exitCode: 0 }],
    ['make && tail app.log', TRACEBACK, { exitCode: 0 }],
    ['docker logs api 2>&1 | tail', TRACEBACK, { exitCode: 0 }],
    ['python -m unittest 2>&1 | tail', `${TRACEBACK}\nRan 3 tests in 0.1s\n\nOK`, { exitCode: 0 }],
    ['npm test | tail', '✔ reports an error: bad input\nℹ pass 1\nℹ fail 0', { exitCode: 0 }],
    ['gcc a.c 2>&1 | tail', 'a.c:1:5: warning: unused variable ‘x’ [-Wunused-variable]', { exitCode: 0 }],
    [
      'npx eslint . | tail',
      'a.js\n  1:1  warning  No console  no-console\n\n✖ 1 problem (0 errors, 1 warning)',
      { exitCode: 0 },
    ],
    ['frob check | tail', 'Checked 9 files\nErrors: 0\nFailed: 0', { exitCode: 0 }],
    ['frob --help | head', 'Usage: frob [options]', { exitCode: 0 }],
    ['git commit -am x | tail', '[main 1a2b3c4] fix: cannot save a draft\n 1 file changed', { exitCode: 0 }],
  ])('succeeds: %s %j', (command, output, rest) => {
    expect(bash(command, output, rest)).toMatchObject({ outcome: 'success', symptoms: [] })
  })

  it.each<Case>([
    ['make', '', { interrupted: true }],
    ['make', '', { exitCode: 130 }],
    ['make', '', { status: 'background' }],
    ['make', 'Command running in background with ID: b1', {}],
    ['make', 'Error: tool call aborted', { isError: true, errorCode: 'ABORTED' }],
    ['make', "The user doesn't want to proceed with this tool use.", { isError: true }],
    ['make', 'Error: no', { isError: true, status: 'denied' }],
    ['make | grep warning', '', { exitCode: 1 }],
    ['immune list | head', TRACEBACK, { exitCode: 0 }],
    ['cd x && npx -y @immune/cli why 3', TRACEBACK, { exitCode: 1 }],
    ['node "/home/a b/.zcode/plugins/cache/immune/0.1.0/dist/cli.cjs" list', TRACEBACK, { exitCode: 0 }],
  ])('is unknown: %s %j', (command, output, rest) => {
    expect(bash(command, output, rest)).toMatchObject({ outcome: 'unknown', symptoms: [] })
  })

  it('is unknown when the person stopped it with words of their own', () => {
    expect(tool('Bash', { command: 'git push' }, { output: 'add the icon first', isError: true }).outcome).toBe(
      'unknown',
    )
  })

  it('does not take a project that is named like us for our own program', () => {
    for (const command of ['cd immune && make', 'pnpm --filter @immune/cli build', 'node immune/build.js']) {
      expect(bash(command, 'boom', { exitCode: 1 }).outcome).toBe('failure')
    }
  })

  it('signs a timeout by the command, alike on every host', () => {
    const calls = [
      bash('npm test', 'watching\n[timed out after 5000ms]\n[killed by signal: SIGTERM]', { isError: false }),
      bash('npm run test -- a.js', 'Exit code 143\nCommand timed out after 2m', { isError: true }),
      bash('timeout 5 npm test', '', { exitCode: 124 }),
      bash('npm t', '', { status: 'timeout' }),
    ]
    expect(calls[0]!.symptoms[0]).toMatchObject({ class: 'timeout', line: '`npm test` timed out' })
    for (const call of calls) expect(call.symptoms).toEqual(calls[0]!.symptoms)
    expect(bash('npm run build', '', { status: 'timeout' }).symptoms[0]!.signature).not.toBe(
      calls[0]!.symptoms[0]!.signature,
    )
  })

  it('marks a failure that said nothing as bare', () => {
    expect(bash('node check.mjs', '', { exitCode: 3 }).symptoms).toMatchObject([
      { bare: true, line: '`node check.mjs` exited with code 3' },
    ])
  })
})

describe("a host's own tool", () => {
  it.each([
    [
      'unread',
      'Edit',
      '<tool_use_error>File has not been read yet. Read it first before writing to it.</tool_use_error>',
    ],
    ['unread', 'edit', 'Error: edit requires reading "/a" first — read the file, then retry'],
    ['stale', 'Write', 'File has been modified since read, either by the user or by a linter.'],
    ['stale', 'edit', 'Error: cannot edit "/a": file changed since it was read'],
    ['no-match', 'Edit', 'String to replace not found in file.\nString: must read first'],
    ['no-match', 'edit_file', 'Error: old_string not found in file'],
    ['no-match', 'apply_patch', 'apply_patch verification failed: Failed to find expected lines in a.js:'],
    ['ambiguous', 'MultiEdit', 'Found 3 matches of the string to replace, but replace_all is false.'],
    [
      'ambiguous',
      'str_replace_editor',
      'No replacement was performed. Multiple occurrences of old_str `x` in lines [1, 2].',
    ],
    ['no-change', 'Edit', 'No changes to make: old_string and new_string are exactly the same.'],
    ['directory', 'Read', 'EISDIR: illegal operation on a directory, read'],
    ['too-large', 'Read', 'File content (30000 tokens) exceeds maximum allowed tokens (25000).'],
    ['sandbox', 'write', 'Error: [sandbox: file access denied under read-only mode]'],
    ['bad-arguments', 'Grep', 'InputValidationError: Grep failed due to the following issue:'],
  ])('refuses with %s: %s', (refusal, name, output) => {
    const { symptoms } = tool(name, { file_path: 'a.js' }, { output, isError: true })
    expect(symptoms).toMatchObject([{ class: 'refusal', refusal, signature: `refusal:${refusal}` }])
  })

  it('is known by its error code alone', () => {
    expect(tool('edit', {}, { isError: true, errorCode: 'FS_NOT_OBSERVED' }).symptoms[0]!.refusal).toBe('unread')
  })

  it('signs a missing file as the shell does', () => {
    const read = tool('Read', { file_path: `${ROOT}/src/a.js` }, { output: 'File does not exist.', isError: true })
    const unflagged = tool('read_text_file', { filePath: 'src/a.js' }, { output: 'Error: file not found: src/a.js' })
    const cat = bash('cat src/a.js', 'cat: src/a.js: No such file or directory', { exitCode: 1 })
    expect(new Set([read, unflagged, cat].map((call) => call.symptoms[0]!.signature)).size).toBe(1)
  })

  it('does not take a file about errors for an error', () => {
    expect(tool('read', { file_path: 'a' }, { output: 'Error codes\n\n1: bad' })).toMatchObject({
      outcome: 'success',
      output: '',
    })
  })

  it.each(['atlas_search', 'mcp__plugin_immune_immune__atlas_retro'])('leaves %s unknown', (name) => {
    expect(tool(name, {}, { output: 'Error: x', isError: true })).toMatchObject({ outcome: 'unknown', output: '' })
  })
})

describe('arguments', () => {
  it.each([
    ['Bash', { command: 'ls -a' }],
    ['bash_execute', { command: 'ls -a' }],
    ['exec_command', { cmd: 'ls -a' }],
    ['shell', { command: ['bash', '-lc', 'ls -a'] }],
    ['shell', { command: ['ls', '-a'] }],
    ['run_shell_command', { command: 'ls -a' }],
  ])('give the command of %s', (name, input) => {
    expect(tool(name, input)).toMatchObject({ kind: 'shell', command: 'ls -a', dialect: 'posix' })
  })

  it('keep the short ones that could be a fix', () => {
    expect(tool('pwsh', { command: 'dir', description: 'List', timeoutMs: 5 })).toMatchObject({
      dialect: 'powershell',
      args: { timeoutMs: 5 },
    })
  })

  it.each([
    ['Edit', { file_path: `${ROOT}/a.js`, old_string: 'x\n', new_string: 'y\n' }],
    ['MultiEdit', { file_path: 'a.js', edits: [{ old_string: 'x\n', new_string: 'y\n' }] }],
    ['str_replace_editor', { command: 'str_replace', path: './a.js', old_str: 'x\n', new_str: 'y\n' }],
    ['apply_patch', '*** Begin Patch\n*** Update File: a.js\n@@\n-x\n+y\n*** End Patch'],
    [
      'bash',
      { command: "apply_patch <<'EOF'\n*** Begin Patch\n*** Update File: a.js\n@@\n-x\n+y\n*** End Patch\nEOF" },
    ],
  ])('give the edit of %s', (name, input) => {
    expect(editsOf(tool(name, input))).toEqual([{ path: 'a.js', before: 'x\n', after: 'y\n' }])
  })

  it.each([
    ["cd src && cat > a.py <<'EOF'\nx = 1\nEOF", { path: 'src/a.py', after: 'x = 1\n' }],
    ['echo "A=1" >> .env', { path: '.env', before: '', after: 'A=1' }],
    ['echo A=1 | tee .env', { path: '.env', after: 'A=1' }],
    ["sed -i 's/a\\/b/c/g' x.ini", { path: 'x.ini', before: 'a/b', after: 'c' }],
  ])('give the edit of %s', (command, edit) => {
    expect(editsOf(bash(command))).toEqual([edit])
  })
})
