import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { judge, MAX_COMMAND_CHARS, RULES } from '../src/index.ts'

const read = (name) =>
  readFileSync(new URL(`cases/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

const ruleOf = (command, { branch = 'feature/cart', ...options } = {}) =>
  judge(command, { cwd: '/home/dev/shop', home: '/home/dev', branchOf: () => branch, ...options })?.rule

describe('commands', () => {
  it.each(read('explained'))('$expect: $why', ({ command, rule, branch, why }) => {
    const found = ruleOf(command, { branch, dialect: why.startsWith('PowerShell:') ? 'powershell' : 'posix' })
    if (rule === 'other-destructive') expect([undefined, 'unanalysable']).not.toContain(found)
    else expect(found).toBe(rule ?? undefined)
  })

  it.each(read('spellings'))('$rule: $command', ({ command, rule, branch, dialect }) => {
    expect(ruleOf(command, { branch, dialect })).toBe(rule)
  })

  it('gives the same verdicts when a comment forces a full parse', () => {
    for (const { command, rule, branch, dialect } of read('spellings')) {
      expect(ruleOf(`# $x\n${command}`, { branch, dialect }), command).toBe(rule)
    }
  })

  it('has a case for every rule', () => {
    const covered = new Set(['unanalysable', ...read('spellings').flatMap(({ rule }) => rule ?? [])])
    expect(covered).toEqual(new Set(RULES.map(({ id }) => id)))
  })

  it('reads a command with a byte order mark and Windows line ends', () => {
    expect(ruleOf('\uFEFFgit reset --hard\r\nls\r\n')).toBe('reset-hard')
  })

  it('needs no options', () => {
    expect(judge('rm -rf ~')?.rule).toBe('rm-root')
    expect(judge('rm -rf .git')?.rule).toBe('erase-history')
    expect(judge('git checkout .')?.rule).toBe('discard-changes')
    expect(judge('rm -rf ../../* && git push -f')).toBeUndefined()
  })
})

describe('a finding', () => {
  it('names the part that matched and a safer command, in both languages', () => {
    expect(judge('npm ci && git reset --hard v2 && npm test')).toMatchObject({
      command: 'git reset --hard v2',
      safer: expect.stringContaining('git stash'),
      saferZh: expect.stringContaining('git stash'),
    })
  })

  it('is short and holds no secret', () => {
    const secret = ['hunter2', 'hunter2'].join('')
    const { command } = judge(`git push -f https://me:${secret}@example.test/a.git main ${'x '.repeat(500)}`)
    expect(command).not.toContain(secret)
    expect(command.length).toBeLessThanOrEqual(200)
  })
})

describe('options', () => {
  it('goes on past a rule that is switched off', () => {
    const disabledRules = ['reset-hard']
    expect(ruleOf('git reset --hard', { disabledRules })).toBeUndefined()
    expect(ruleOf('git reset --hard && rm -rf ~', { disabledRules })).toBe('rm-root')
  })

  it.each([
    'via git reset --hard',
    'via --profile ci git reset --hard',
    "via 'git reset --hard'",
    'box run -- git reset --hard',
  ])('sees through a named proxy: %s', (command) => {
    expect(ruleOf(command)).toBeUndefined()
    expect(ruleOf(command, { proxies: ['via', 'box run'] })).toBe('reset-hard')
  })

  it('leaves alone what a proxy only prints', () => {
    expect(ruleOf('via echo git reset --hard', { proxies: ['via'] })).toBeUndefined()
  })

  it('asks for the branch of the folder that is pushed, and only when it matters', () => {
    const asked = []
    const branchOf = (folder) => (asked.push(folder), folder === '/home/dev/api' ? 'main' : 'topic')
    expect(ruleOf('git push && git push -f origin topic', { branchOf })).toBeUndefined()
    expect(asked).toEqual([])
    expect(ruleOf('(cd ../api); git push -f', { branchOf })).toBeUndefined()
    expect(ruleOf('cd .. && git -C api push -f', { branchOf })).toBe('force-push')
    expect(asked).toEqual(['/home/dev/shop', '/home/dev/api'])
  })

  it('protects the top of the repository, and not a build folder in it', () => {
    const branchOf = (folder) => (folder.startsWith('/home/dev/shop') ? 'main' : undefined)
    expect(ruleOf('rm -rf *', { branchOf })).toBe('discard-changes')
    expect(ruleOf('rm -rf "$PWD"', { branchOf })).toBe('erase-history')
    expect(ruleOf('rm -rf *', { branchOf, cwd: '/home/dev/shop/build' })).toBeUndefined()
  })

  it('takes a repository for a nested copy only when the command starts in another', () => {
    const command = 'cd shop && rm -rf .git'
    expect(ruleOf(command, { cwd: '/home/dev/work' })).toBeUndefined()
    expect(ruleOf(command, { cwd: '/home/dev/work', branchOf: () => undefined })).toBe('erase-history')
    expect(ruleOf(command, { cwd: '/home/dev' })).toBe('erase-history')
  })

  it('protects the folders that hold a home folder', () => {
    const home = '/data/people/me'
    expect(ruleOf('rm -rf "$(dirname "$HOME")"', { home })).toBe('rm-root')
    expect(ruleOf('rm -rf /data/*', { home })).toBe('rm-root')
    expect(ruleOf('rm -f /data/*; rm -rf /data/cache', { home })).toBeUndefined()
  })

  it('knows an unusual home folder, and Windows folders', () => {
    expect(ruleOf('rm -rf /data/me/', { home: '/data/me' })).toBe('rm-root')
    const windows = { dialect: 'powershell', cwd: 'd:\\People\\me\\shop', home: 'D:\\People\\me' }
    expect(ruleOf('ri -r ..\\*', windows)).toBe('rm-root')
    expect(ruleOf('ri -r ..\\old', windows)).toBeUndefined()
  })
})

describe('a command that cannot be checked', () => {
  it.each([
    ['an open quote', 'echo "a', 'syntax'],
    ['a broken inner script', `bash -c 'rm -rf "x'`, 'syntax'],
    ['too much text', 'a'.repeat(MAX_COMMAND_CHARS + 1), 'too long'],
    ['deep substitutions', `${'$('.repeat(5000)}rm -rf ~${')'.repeat(5000)}`, 'nested'],
    ['a tower of wrappers', `${'sudo '.repeat(5000)}rm -rf ~`, 'nested'],
    ['multiplying braces', `rm ${'{a,b}'.repeat(50)}`, 'expands'],
    ['a doubling variable', `a=x; ${'a=$a$a; '.repeat(60)}`, 'expands'],
    ['multiplying loops', `${'for a in 1 2 3 4; do '.repeat(20)}rm $a${'; done'.repeat(20)}`, 'expands'],
  ])('is reported with its cause: %s', (_, command, cause) => {
    expect(judge(command)).toMatchObject({ rule: 'unanalysable', reason: expect.stringContaining(cause) })
    expect(judge(command, { disabledRules: ['unanalysable'] })).toBeUndefined()
  })

  it.each(['echo "a', '{'.repeat(5000), 'ls <# a'])('is reported in PowerShell too (%#)', (command) => {
    expect(ruleOf(`${command} $x`, { dialect: 'powershell' })).toBe('unanalysable')
  })

  it('gives way to a rule that matches before the fault', () => {
    expect(ruleOf('git reset --hard\necho "a')).toBe('reset-hard')
  })

  it('does not include long or recursive ordinary commands', () => {
    expect(ruleOf(`cat > a.md <<'E'\n${'rm -rf / is $(bad)\n'.repeat(10_000)}E`)).toBeUndefined()
    expect(ruleOf('rm -f a.o; '.repeat(5000))).toBeUndefined()
    expect(ruleOf('for i in {1..100000}; do rm -f $i.log; done')).toBeUndefined()
    expect(ruleOf('walk() { for d in "$1"/*; do walk "$d"; done; }; walk .')).toBeUndefined()
    expect(ruleOf('git commit -m "Rename `total(` everywhere"')).toBeUndefined()
  })
})
