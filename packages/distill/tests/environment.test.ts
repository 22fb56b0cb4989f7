import { expect, test } from 'vitest'
import { advice, fail, ok } from './session.ts'

const OLD_CODE = "ImportError: cannot import name 'formatargspec' from 'inspect'"

test('a program from an environment that the session made comes with the way to make it', () => {
  const taught = (folder) =>
    advice([fail('python3 app.py', OLD_CODE), ok(`python3.9 -m venv ${folder}`), ok(`${folder}/bin/python app.py`)])
  expect(taught('.venv')).toEqual([
    'Make an environment with `python3.9 -m venv .venv` and run `.venv/bin/python app.py`, not plain `python3 app.py`.',
  ])
  expect(taught('/tmp/v1')).toEqual([
    'Make an environment with `python3.9 -m venv <env>` and run `<env>/bin/python app.py`, not plain `python3 app.py`.',
  ])
})

test('a scratch environment is a set-up step under a name that lasts', () => {
  const refused = fail('pip install -e .', 'error: externally-managed-environment')
  expect(advice([refused, ok('python3 -m venv /tmp/e && . /tmp/e/bin/activate && pip install -e .')])).toEqual([
    'If `pip install` fails, run `python3 -m venv <env> && . <env>/bin/activate` first.',
  ])
})

test('a program in a scratch folder of unknown origin teaches nothing', () => {
  expect(advice([fail('python3 app.py', OLD_CODE), ok('/tmp/v1/bin/python app.py')])).toEqual([])
})

test("a test script's operands are what it tests, so a retry may name others", () => {
  const missing = fail('python tests/runtests.py auth', "ModuleNotFoundError: No module named 'asgiref'")
  expect(advice([missing, ok('pip install asgiref pytz'), ok('python tests/runtests.py forms')])).toEqual([
    'If `python tests/runtests.py` fails for lack of `asgiref`, run `pip install asgiref`.',
  ])
})

test('a program that had to be installed comes with that step and its condition', () => {
  expect(
    advice([fail('python app.py', OLD_CODE), ok('sudo apt-get install -y python3.9'), ok('python3.9 app.py')]),
  ).toEqual(['If `python app.py` fails, install `python3.9` and run `python3.9 app.py` instead.'])
})
