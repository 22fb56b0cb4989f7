import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { git, repository } from '../../../tests/support/scratch.ts'
import { stage } from '../../../tests/support/story.ts'
import { checkCall } from '../src/index.ts'

// These commands are data: nothing here runs them.
const bash = (command, cwd?) => ({ session: 's', tool: 'bash', input: { command }, cwd })

describe('the guard', () => {
  test('is off by default, and follows the settings without a restart', () => {
    const { engine, configure } = stage()
    expect(engine.check(bash('git reset --hard'))).toBeUndefined()
    for (const guard of ['warn', 'ask', 'deny']) {
      configure({ guard, order: guard.length })
      expect(engine.check(bash('git reset --hard'))).toMatchObject({
        rule: 'reset-hard',
        action: guard,
        message: expect.stringMatching(/rule reset-hard.*Safer: .*git stash/),
      })
    }
    configure({ guard: 'deny', guardDisabledRules: ['reset-hard'] })
    expect([engine.check(bash('git reset --hard')), engine.check(bash('rm -rf /'))?.rule]).toEqual([
      undefined,
      'rm-root',
    ])
  })

  test("reads the repository's current branch", () => {
    const { engine, root } = stage({ env: { IMMUNE_GUARD: 'deny' } })
    const folder = repository(join(root, 'app'))
    expect(engine.check(bash('git push -f', folder))?.rule).toBe('force-push')
    git(folder, 'checkout', '-b', 'cart')
    expect(engine.check(bash('git push -f', folder))).toBeUndefined()
  })

  test('works when the home folder cannot exist', () => {
    const { root } = stage()
    writeFileSync(join(root, 'file'), '')
    const env = { IMMUNE_HOME: join(root, 'file/home'), IMMUNE_GUARD: 'deny' }
    expect(checkCall({ env }, bash('git reset --hard'))?.action).toBe('deny')
  })

  test('does not wave through what it cannot analyse', () => {
    const { engine } = stage({ env: { IMMUNE_GUARD: 'ask' } })
    const nested = `${'$('.repeat(5000)}git reset --hard${')'.repeat(5000)}`
    expect(engine.check(bash(nested))).toMatchObject({ rule: 'unanalysable', action: 'ask' })
  })
})

describe("the person's rules", () => {
  function withRules(options = {}) {
    const staged = stage(options)
    const write = (content) => {
      mkdirSync(dirname(staged.engine.rulesFile()), { recursive: true })
      writeFileSync(staged.engine.rulesFile(), content)
    }
    return { ...staged, write }
  }

  test('are a section, word for word, and nothing when there are none', () => {
    const { engine, write, configure } = withRules()
    expect(engine.sections().rules).toBe('')
    write('Answer in {{language}}.')
    expect(engine.sections().rules).toMatch(/binding\.\s+Answer in \{\{language\}\}\./)
    configure({ header: '# Mine', retroPrompt: false })
    expect(engine.sections()).toEqual({ rules: expect.stringMatching(/^# Mine\s+Answer/), retro: '' })
  })

  test('are carried at the start, when changed or removed, and after compaction', () => {
    const { session, write, cwd } = withRules({ carryInstructions: true })
    write('First rule.')
    const one = session()
    expect(one.started.instructions).toMatch(/First rule\.[^]*atlas_retro/)
    expect(one.prompt().instructions).toBeUndefined()
    write('The second rule.')
    expect(one.prompt().instructions).toMatch(/no longer apply[^]*The second rule\.\s*$/)
    expect(one.send({ type: 'start', cwd, source: 'resume' }).instructions).toBeUndefined()
    expect(one.send({ type: 'start', cwd, source: 'compact' }).instructions).toContain('The second rule.')
    write('')
    expect(one.prompt().instructions).toBe("The user's rules given earlier no longer apply.")
  })

  test('that are not UTF-8 get a message, once', () => {
    const { session, write, engine } = withRules({ carryInstructions: true })
    write(Buffer.from('\uFEFFrule', 'utf16le'))
    const one = session()
    expect([one.started.instructions, ...engine.problems()]).toEqual([
      expect.stringContaining('UTF-8'),
      expect.stringContaining('UTF-8'),
    ])
    expect(one.prompt().instructions).toBeUndefined()
  })
})

test('reminder texts can be replaced, and silence can be switched off', () => {
  const { session, configure } = stage({ settings: { silentReminder: 'Speak up.', maxSilentSteps: 1 } })
  const reminders = (one) =>
    [1, 2, 3].map(() => {
      const { reminder } = one.send({ type: 'step' })
      one.bash('make')
      return reminder
    })
  expect(reminders(session())).toEqual([undefined, 'Speak up.', undefined])
  configure({ maxSilentSteps: 0, repeatLimit: 2, repeatReminder: 'Stop that.' })
  expect(reminders(session())).toEqual([undefined, undefined, 'Stop that.'])
})
