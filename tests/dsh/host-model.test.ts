import { expect, test } from 'vitest'
import { useMachine } from './rig/machine.ts'
import { bash, newText } from './rig/model.ts'
import { ADVICE, FAIL_AND_FIX, FAILING, FILES, FIXED } from './rig/pitfall.ts'
import { eventually, startWeb } from './rig/web.ts'

const machine = useMachine('web', 'headless')
const { model } = machine
const BETTER = 'Always give the build `--target=es2022`.'
const REPLY = { text: JSON.stringify({ advice: BETTER, adviceZh: '构建时始终加上 `--target=es2022`。' }) }
const patch = [{ id: 'immune', config: { useHostModel: true } }]
const rewritten = () => machine.query(`SELECT advice FROM antibodies WHERE origin = 'model' AND project > 0`)

test("by default the host's model is asked nothing", async () => {
  await machine.headless('Build the site', [...FAIL_AND_FIX, bash('sleep 1')], { cwd: machine.project(FILES) })
  expect(machine.query('SELECT * FROM jobs')).toEqual([])
  expect(model.asides).toEqual([])
})

test('no turn waits for the model, closing DSH abandons its request, and the next process finishes the job', async () => {
  model.aside = () => new Promise(() => {})
  const web = await startWeb(machine, { patch })
  const cwd = machine.project(FILES)
  const secret = ['hunter', '2', 'hunter', '2'].join('')
  const withSecret = [FAILING, FIXED].map((command) => bash(`DEPLOY_TOKEN=${secret} ${command}`))
  await (await web.session(cwd)).turn('Build the site', withSecret)
  await eventually(() => expect(model.asides).toHaveLength(1))
  expect(JSON.stringify(model.asides)).toContain('--target=es2022')
  expect(JSON.stringify(model.asides)).not.toContain(secret)

  expect(newText((await (await web.session(cwd)).turn('Ship the release'))[0])).toMatch(ADVICE)
  expect(await web.stop('SIGTERM')).toBe(0)
  // A job that was handed back, rather than killed with the process, has lost no attempt.
  expect(machine.query('SELECT attempts FROM jobs')).toEqual([{ attempts: 0 }])

  model.aside = REPLY
  const untilRewritten = () =>
    eventually(() => expect(rewritten()).toEqual([{ advice: BETTER }])).then(() => ({ text: 'Done.' }))
  await machine.headless('Ship the release', [untilRewritten], { cwd, patch })
  expect(newText((await machine.headless('Ship it again', [], { cwd, patch }))[0])).toContain(BETTER)
})
