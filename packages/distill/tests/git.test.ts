import { expect, test } from 'vitest'
import { advice, fail, lessons, ok } from './session.ts'

const IGNORED = 'The following paths are ignored by one of your .gitignore files:'
const UNKNOWN = (ref) => `fatal: ambiguous argument '${ref}': unknown revision or path not in the working tree.`

test.each([
  ['git checkout main', "error: pathspec 'main' did not match any file(s) known to git", 'git checkout master'],
  ['git diff main...HEAD', UNKNOWN('main...HEAD'), 'git diff master...HEAD'],
  ['git rebase origin/main', "fatal: invalid upstream 'origin/main'", 'git rebase origin/master'],
  ['git push origin main', 'error: src refspec main does not match any', 'git push origin master'],
])('%s teaches the name of the main branch, under one signature', (failed, error, fixed) => {
  const [lesson] = lessons([fail(failed, error), ok('git branch -a', '* master'), ok(fixed)])
  expect(lesson.advice).toBe(`Use the \`master\` branch, as in \`${fixed}\`; this repository has no \`main\`.`)
  const [other] = lessons([fail('git log main', UNKNOWN('main')), ok('git log master')])
  expect(lesson.signatures).toEqual(other.signatures)
})

test('a branch that only had to be fetched is no other name', () => {
  const steps = [fail('git log main', UNKNOWN('main')), ok('git fetch origin main:main'), ok('git log develop')]
  expect(advice(steps)).toEqual(['If `git log` fails, run `git fetch origin main:main` first.'])
})

test("a hook's rule on branches is learned without that day's branch", () => {
  const commit = 'git commit -am "x"'
  const protectedMain = fail(commit, 'pre-commit: direct commits to main are not allowed')
  expect(advice([protectedMain, ok('git switch -c fix/qty'), ok(commit)])).toEqual([
    'Start a new branch with `git switch -c <name>` before `git commit`, which is rejected on the main branch.',
  ])
  const badName = fail('git push -u origin tax', 'pre-push: branch name must start with feat/ or fix/')
  expect(advice([badName, ok('git branch -m feat/tax'), ok('git push -u origin feat/tax')])).toEqual([
    'Give branches a prefix, as in `feat/<name>`, or `git push` is rejected.',
  ])
})

test('only test data is ever added past .gitignore', () => {
  const forced = (path) => advice([fail(`git add ${path}`, IGNORED), ok(`git add -f ${path}`)])
  expect(forced('test/fixtures/week.log')).toEqual([
    'Add new test data with `git add -f test/fixtures/*.log`; `.gitignore` covers such files.',
  ])
  expect(['.env', 'dist/app.js', 'test/fixtures/server.key', '.'].flatMap(forced)).toEqual([])
})

test('a range with another name in it does not show which of the two is unknown', () => {
  expect(advice([fail('git log main..spike', UNKNOWN('main..spike')), ok('git log develop')])).toEqual([])
})
