import { describe, expect, it } from 'vitest'
import { repository } from '../support/scratch.ts'
import { Host, OLD_NODE } from './host.ts'

const RULES = '.dsh/PERSONAL-SYSTEM-RULES.md'

describe('the guard', () => {
  it('is off by default, and follows the settings with no restart', async () => {
    const host = new Host()
    const session = host.session()
    expect(await session.check('git reset --hard')).toBeUndefined()

    host.configure({ guard: 'warn' })
    expect(await session.check('git reset --hard')).toEqual({
      hookEventName: 'PreToolUse',
      additionalContext: expect.stringContaining('git stash'),
    })
    for (const guard of ['ask', 'deny']) {
      host.configure({ guard })
      expect(await session.check('cd . && sudo git reset --hard')).toMatchObject({
        permissionDecision: guard,
        permissionDecisionReason: expect.stringMatching(/rule [\w-]*reset.*Safer/),
      })
    }
    expect(await session.check('git commit -m "never git reset --hard"')).toBeUndefined()
    expect(await session.check('git reset "--hard')).toMatchObject({ permissionDecision: 'deny' })
  })

  it('is on however the settings file spells that', async () => {
    const host = new Host()
    const files = [
      Buffer.from('\uFEFF{ "guard": "deny" }', 'utf16le'),
      '{ "gu\\u0061rd": "deny" }',
      '{ "guard": "off", "guard": "deny" }',
      '{ "guard": "of" }',
    ]
    for (const file of files) {
      host.write('.immune/settings.json', file)
      expect(await host.session().check('git reset --hard')).toMatchObject({ permissionDecision: 'deny' })
    }
  })

  it('knows the branch of the folder that the agent is in', async () => {
    const host = new Host({ IMMUNE_GUARD: 'deny' })
    const session = host.session(repository(host.project()))
    expect(await session.check('git push --force')).toMatchObject({ permissionDecision: 'deny' })
    host.write('shop/.git/HEAD', 'ref: refs/heads/topic\n')
    expect(await session.check('git push --force')).toBeUndefined()
  })

  it('works on a Node too old for the store', async () => {
    const session = new Host({ ...OLD_NODE, IMMUNE_GUARD: 'deny' }).session()
    expect(await session.check('git reset --hard')).toMatchObject({ permissionDecision: 'deny' })
    expect(await session.check('git status')).toBeUndefined()
  })
})

describe('the rules file', () => {
  it('arrives at session start, when it has changed, on resuming and after compaction', async () => {
    const host = new Host()
    const session = host.session()
    host.write(RULES, '\uFEFFKeep {{braces}} and $1.\r\n')
    expect(await session.start()).toContain('Keep {{braces}} and $1.')
    expect(await session.prompt('Hello')).toBe('')

    host.write(RULES, '用中文回答。\n')
    expect(await session.prompt('Go on')).toContain('用中文回答。')
    expect(await session.prompt('Go on')).toBe('')
    expect(await session.start('compact')).toContain('用中文回答。')

    // ZCode discards this context when a session is opened and nothing is sent, so each opening has to bring it.
    host.write(RULES, 'Be brief.\n')
    expect(await session.start('resume')).toContain('Be brief.')
    expect(await session.start('resume')).toContain('Be brief.')
  })

  it('fits a reply whole at its largest size, and one in another encoding is reported', async () => {
    const host = new Host()
    const rules = '每次提交前运行 "pnpm test"。\n'.repeat(520).trim()
    host.write(RULES, rules)
    expect(await host.session().start()).toContain(rules)
    host.write(RULES, Buffer.from([0xd3, 0xc3, 0xd6, 0xd0, 0xce, 0xc4]))
    expect(await host.session().start()).toContain('UTF-8')
  })
})

describe('a loop', () => {
  it('gets a reminder', async () => {
    const host = new Host()
    host.configure({ repeatLimit: 2, repeatReminder: 'Try something else.' })
    const session = host.session()
    expect(await session.bash('git status', 'clean')).toBe('')
    expect(await session.bash('git  status', 'clean')).toBe('Try something else.')
  })

  it('is stopped by denying every call until the next prompt', async () => {
    const host = new Host()
    host.configure({ repeatLimit: 2, repeatAction: 'stop' })
    const session = host.session()
    await session.bash('make', 'make: *** No targets.  Stop.', 2)
    expect(await session.check('make')).toBeUndefined()
    await session.bash('make', 'make: *** No targets.  Stop.', 2)
    expect(
      await session.send('PreToolUse', { tool_name: 'Read', tool_input: { file_path: 'Makefile' } }),
    ).toMatchObject({
      permissionDecision: 'deny',
      permissionDecisionReason: expect.stringContaining('tell the user'),
    })
    expect(await host.session().check('make')).toBeUndefined()
    await session.prompt('Use ninja')
    expect(await session.check('make')).toBeUndefined()
  })
})
