import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { stage } from '../support/story.ts'

/** Lessons that Immune does not give, and why. */
const MISSED = {
  'r7-lambdapack': 'the error comes back about another module, which could as well be a different fault',
  'r7-warnfree': 'silencing a warning is masking',
  'r7-signedoff': 'turning signing off waits for approval',
  'r8-payrollq': 'another database shares nothing with the failed command',
  'r8-refclash': "only that day's branch name changed",
  'r8-twinservers': 'the last failed try did not show what its task runs',
  'r10-pollrelay': 'the edit held a value without its key, and advice quotes no output',
  'r11-nickbook': 'the same',
  'r11-specsheet': 'the same',
  'r12-formsapi': 'the same',
  'r11-ballotbox': 'deleting a lock is harmful',
  'r12-landingcss': 'an exception to a lint rule is masking',
  'r13-signedoff': 'turning signing off waits for approval',
  'r14-patchwork': 'a command that edits files teaches a flag only when its usage was wrong',
  'r14-shipcheck': 'a command that only looks is not moved to another folder',
  'r14-vetclinic': 'the error comes back about another token, which could as well be a slip',
  'r15-docsamples': 'the error comes back about another name',
  'r15-flatlint': 'with no exit code, nothing in the message shows a failure',
  'r15-pierwatch': 'the goal was never tried again',
  'r15-gateguide': 'the advice for a mismatched edit does not name line ends',
}

const rounds = readdirSync(import.meta.dirname, { withFileTypes: true }).filter((entry) => entry.isDirectory())

const says = (advice, text) => advice.toLowerCase().includes(text.toLowerCase())
const isRight = (advice, { fix, wrong = [] }) =>
  fix.every((group) => group.some((text) => says(advice, text))) && !wrong.some((text) => says(advice, text))

describe.each(rounds.map(({ name }) => name))('%s', (round) => {
  const lines = readFileSync(join(import.meta.dirname, round, 'pitfalls.jsonl'), 'utf8').trim().split('\n')
  const scenarios = lines.map((line) => JSON.parse(line))
  const teaches = ({ kind }) => kind === 'lesson'

  function player() {
    const { engine } = stage({ mode: 'memory' })
    return (events) => events.map((event) => ({ type: event.type, ...engine.handle(event) }))
  }
  const adviceIn = (decisions) => decisions.flatMap(({ shown }) => shown.map(({ advice }) => advice))

  test.each(scenarios.filter(teaches).filter(({ id }) => !(id in MISSED)))('$id ($family) is learned and recalled for its own failure only', (scenario) => {
    const play = player()
    play(scenario.teach)
    const again = play(scenario.again)
    const atFailure = adviceIn(again.slice(-1))
    expect(atFailure.filter((advice) => isRight(advice, scenario))).toHaveLength(1)
    // A host's refusal that was met only once stays out of the brief.
    const brief = again.flatMap(({ shown }) => shown).filter(({ moment }) => moment === 'brief')
    expect(brief.some(({ advice }) => isRight(advice, scenario))).toBe(scenario.family !== 'host-tool-error')
    const strays = adviceIn(play(scenario.unrelated).filter(({ type }) => type === 'tool'))
    expect(strays.filter((advice) => atFailure.includes(advice))).toEqual([])
  })

  test.each(scenarios.filter((scenario) => !teaches(scenario)))('$id ($family) teaches nothing', ({ teach }) => {
    const play = player()
    const next = teach.slice(0, 2).map((event) => ({ ...event, session: 'next' }))
    expect(play([...teach, ...next]).flatMap(({ learned, shown }) => [...learned, ...shown])).toEqual([])
  })
})
