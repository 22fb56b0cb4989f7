import { expect, test } from 'vitest'
import { NPM_FAILURE } from '../../../tests/support/story.ts'
import { workbench } from './workbench.ts'

const ERESOLVE = 'npm error code ERESOLVE\nnpm error ERESOLVE unable to resolve dependency tree\n'
const FLAG = '--legacy-peer-deps'

function bench(options = {}) {
  const made = workbench(options)
  /** A session in which the flag fixes `npm install`, perhaps with a retro at its end. */
  const episode = ({ cwd = made.cwd, retro = undefined } = {}) => {
    const one = made.session(cwd)
    one.prompt()
    one.bash('npm install', ERESOLVE, 1)
    one.bash(`npm install ${FLAG}`)
    if (retro) made.tool('atlas_retro', { title: 'Task', ...retro }, { session: one.id })
    return { ...one.stop(), one }
  }
  const advices = async (line = 'list', more = {}) => (await made.run(line, more)).data.map(({ advice }) => advice)
  return { ...made, episode, advices }
}

test.each([
  ['only names the program', { lesson: 'Keep date formatting in src/dates.ts; check it with npm test.' }],
  ['gives another fix', { lesson: 'Clear the npm cache when ERESOLVE appears.' }],
])('a retro that %s does not replace a fix that was seen to work', (_, retro) => {
  const { episode, session } = bench()
  episode({ retro })
  expect(session().bash('npm install', ERESOLVE, 1).shown).toMatchObject([{ advice: expect.stringContaining(FLAG) }])
})

test("a retro's wrong lesson is struck out by the fix that works", async () => {
  const { episode, session, tool, advices } = bench()
  const first = session()
  first.bash('npm install', ERESOLVE, 1)
  tool('atlas_retro', { title: 'Install', lesson: 'Clear the npm cache when ERESOLVE appears.' }, { session: first.id })
  expect([episode(), episode(), episode()].map(({ retired }) => retired.length)).toEqual([0, 0, 1])
  expect(await advices()).toEqual([expect.stringContaining(FLAG)])
})

test('written advice is held when the command that it quotes then works', async () => {
  const { run, session } = bench()
  await run(`add Run \`npm install ${FLAG}\` here.`)
  const one = session()
  one.prompt()
  one.bash(`npm install ${FLAG}`)
  expect(one.stop().verdicts).toMatchObject([{ verdict: 'held' }])
})

test('advice that disagrees is never in use together, whether written, imported or learned', async () => {
  const [here, there] = [bench(), bench()]
  there.episode()
  await there.run(`export ${here.cwd}/team.json`)
  await here.run(`add Run \`npm install ${FLAG}\` here.`)
  here.teach()
  expect(await here.advices()).toEqual([`Run \`npm install ${FLAG}\` here.`])
  await here.run(`retire ${(await here.run('list')).data[0].id}`)
  here.teach()
  await here.run('import team.json')
  expect(await here.advices()).toEqual([expect.stringContaining('pnpm')])
  await here.run(`add Use the workspace's own installer. --when '${NPM_FAILURE.split('\n')[1]}'`)
  expect(await here.advices()).toEqual(["Use the workspace's own installer."])
})

test('--last finds a turn that only wrote a retro', async () => {
  const { episode, tool, run, advices } = bench()
  const { one } = episode()
  one.prompt('write it up')
  tool('atlas_retro', { title: 'Prices', lesson: 'Keep prices in cents.' }, { session: one.id })
  await run('forget --last', { session: one.id })
  expect(await advices()).toEqual([expect.stringContaining(FLAG)])
})

test('a pruned lesson comes back when its failure does', async () => {
  let now = Date.now()
  const { episode, run } = bench({ now: () => now })
  episode()
  now += 15 * 86_400_000
  expect((await run('forget --prune')).data).toHaveLength(1)
  now += 1000
  expect(episode().learned).toHaveLength(1)
})

test('an edit to a library entry stays', async () => {
  const { episode, run, elsewhere, advices } = bench()
  episode()
  episode({ cwd: elsewhere })
  await run(`edit ${(await run('list --shared')).data[0].id} Mend the peer ranges.`)
  episode({ cwd: elsewhere })
  expect(await advices('list --shared')).toEqual(['Mend the peer ranges.'])
})

test("a command's operands do not travel to the library", async () => {
  const { session, advices } = bench()
  for (let n = 0; n < 7; n++) {
    const one = session()
    one.bash('npm run migrate', 'error: database does not exist', 1)
    one.bash('createdb -h pgprod01 globex_payroll')
    one.bash('npm run migrate', 'migrated')
    one.stop()
  }
  expect([await advices(), await advices('list --shared')]).toEqual([[expect.stringContaining('createdb')], []])
})

test("an export does not replace a teammate's", async () => {
  const [here, there] = [bench(), bench()]
  const file = `${here.cwd}/team.json`
  here.episode()
  await here.run(`export ${file}`)
  expect((await there.run(`export ${file}`)).text).toContain('Nothing was written')
  await there.run('add Use gh pr list --json number when scripting')
  expect(await there.run(`export ${file}`)).toMatchObject({ failed: true })
  await there.run(`import ${file}`)
  expect((await there.run(`export ${file}`)).data.antibodies).toBe(2)
  expect(await there.advices()).toContain('Use gh pr list --json number when scripting')
})
