import { expect, test } from 'vitest'
import { stage } from '../../../tests/support/story.ts'

/** Acts out one session, and returns the advice that the next one is briefed with. */
function after({ session }, act) {
  const one = session()
  one.prompt()
  act(one)
  one.stop()
  const next = session()
  return [...next.started.shown, ...next.prompt().shown].map(({ advice }) => advice)
}

test("a suppression is advice only from the second session, and joins the rule's antibody", () => {
  const project = stage()
  const suppress = ({ bash, send }) => {
    bash('ruff check .', 'app/a.py:9:80: E501 Line too long (120 > 88)', 1)
    send({
      type: 'tool',
      tool: 'edit',
      input: { file_path: 'app/a.py', old_string: 'url = x', new_string: 'url = x  # noqa: E501' },
    })
    bash('ruff check .')
  }
  expect(after(project, suppress)).toEqual([])
  expect(after(project, suppress)).toEqual([expect.stringMatching(/^Break long lines.*`# noqa: E501`/)])
})

test('a smaller fix replaces one that only added to it, and is not replaced back', () => {
  const project = stage()
  const fixWith =
    (flags) =>
    ({ bash }) => {
      bash('node a.js', 'TypeError: global.gc is not a function', 1)
      bash(`node ${flags} a.js`)
    }
  const smaller = ['Run `node --expose-gc a.js`, not plain `node a.js`.']
  after(project, fixWith('--trace-gc --expose-gc'))
  expect(after(project, fixWith('--expose-gc'))).toEqual(smaller)
  expect(after(project, fixWith('--trace-gc --expose-gc'))).toEqual(smaller)
})
