import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { NPM_FAILURE } from '../../../tests/support/story.ts'
import { workbench } from './workbench.ts'

const PORT = 'Error: listen EADDRINUSE: address already in use :::3000'
const DOCKER = 'docker: Cannot connect to the Docker daemon at unix:///run/mock.sock. Is the docker daemon running?'
const PADDING = 'compiling one more module\n'.repeat(4000)
const BURIED = `${PADDING}note: the Quota of\n  \x1b[31mwidgets\x1b[0m is spent\n${PADDING}Error: build stopped`

test.each([
  ['npm error code EUNSUPPORTEDPROTOCOL', NPM_FAILURE],
  ['EADDRINUSE', PORT],
  ['cannot connect to the docker daemon', DOCKER],
  ['quota of widgets', BURIED],
  ['E501', 'app.py:3:80: E501 line too long'],
  ['端口被占用', '启动失败：端口被占用（3000）'],
])('--when %j answers a failure that holds it, once a session, also after an import', async (when, output) => {
  const [here, there] = [workbench(), workbench()]
  await here.run(`add Ask the team. --when '${when}'`)
  await here.run('export team.json')
  await there.run(`import ${join(here.cwd, 'team.json')}`)
  for (const { session, elsewhere } of [here, there]) {
    const one = session()
    expect(one.bash('cat notes.txt', output).shown).toEqual([])
    expect(one.bash('make', 'Error: something else broke', 1).shown).toEqual([])
    expect(one.bash('make', output, 1).shown).toMatchObject([{ advice: 'Ask the team.', moment: 'failure' }])
    expect(one.bash('make', output, 1).shown).toEqual([])
    expect(session(elsewhere).bash('make', output, 1).shown).toEqual([])
  }
})

test('its text coming back fails the advice, but not the failure that brought it up', async () => {
  const { run, session } = workbench()
  const { id } = (await run("add Run `make clean` first. --when 'quota of widgets'")).data
  const verdictsAfter = (failures) => {
    const one = session()
    one.bash('make', BURIED, 1)
    one.bash('make clean')
    for (let n = 0; n < failures; n++) one.bash('make', BURIED, 1)
    return one.stop().verdicts.map(({ verdict }) => verdict)
  }
  expect([verdictsAfter(0), verdictsAfter(2)]).toEqual([['held'], ['failed']])
  expect((await run(`why ${id}`)).data).toMatchObject({ held: 1, failed: 1, matches: 2, strikes: 0 })
  await run(`retire ${id}`)
  expect(session().bash('make', BURIED, 1).shown).toEqual([])
})

test('texts that differ in a number keep their own advice, and the same text gets the newer', async () => {
  const { run, session } = workbench()
  await run("add Wait. --when 'Error: gateway said 4012'")
  await run("add Log in. --when 'Error: gateway said 4012'")
  await run("add Top up. --when 'Error: gateway said 4013'")
  const advices = (code) =>
    session()
      .bash('make', `Error: gateway said ${code}`, 1)
      .shown.map(({ advice }) => advice)
  expect([advices(4012), advices(4013)]).toEqual([['Log in.'], ['Top up.']])
})

test.each(['npm', '404', '失败', 'Error:', 'command failed', 'exit code 127'])('--when %j is refused', async (when) => {
  const { run } = workbench()
  expect(await run(`add Ask. --when '${when}'`)).toMatchObject({
    failed: true,
    text: expect.stringContaining('too short'),
  })
  expect((await run('list')).data).toEqual([])
})

test('a file cannot bring in a text that would answer every failure', async () => {
  const { run, cwd, session } = workbench()
  const projects = [{ antibodies: [{ advice: 'Ask.', signatures: ['text:', 'text:error'] }] }]
  writeFileSync(join(cwd, 'in.json'), JSON.stringify({ format: 'immune-antibodies', version: 1, projects }))
  expect((await run('import in.json')).data.imported).toBe(1)
  expect(session().failNpm().shown).toEqual([])
})

test('the text stays out of the library', async () => {
  const { run, session } = workbench()
  await run(`add Stop the other server first. --when '${PORT}'`)
  for (let n = 0; n < 5; n++) {
    const one = session()
    one.bash('npm start', PORT, 1)
    one.stop()
  }
  const { data } = await run('list --shared')
  expect(data).toHaveLength(1)
  expect(JSON.stringify(data)).not.toContain('EADDRINUSE')
})
