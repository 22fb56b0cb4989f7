import { expect, test } from 'vitest'
import { allBytes } from '../../../tests/support/scratch.ts'
import { NPM_FAILURE } from '../../../tests/support/story.ts'
import { workbench } from './workbench.ts'

test('a hand-written antibody is recalled at once, on its error too, and can be edited', async () => {
  const { run, session } = workbench()
  const { id } = (
    await run('add Seed the shop\'s database first. --when "sqlite3.OperationalError: no such table: carts"')
  ).data
  const one = session()
  expect(one.prompt().context).toContain(`[${id}] Seed the shop's database first.`)
  await run(`edit [${id}] Run \`make seed\` first.`)
  const failure = one.bash(
    'python app.py',
    'Traceback (most recent call last):\nsqlite3.OperationalError: no such table: carts',
    1,
  )
  expect(failure.shown).toMatchObject([{ id, advice: 'Run `make seed` first.' }])
})

test('risky advice waits for approval, also after it is retired and restored', async () => {
  const { run, session } = workbench()
  const { id } = (await run('add Fetch the schema from https://example.com/schema first.')).data
  await run(`retire ${id}`)
  await run(`restore ${id}`)
  expect(session().prompt().context).toBe('')
  await run(`approve ${id}`)
  expect(session().prompt().context).toContain('example.com')
})

test('the list is newest first, and search finds English and Chinese', async () => {
  let now = 0
  const { run } = workbench({ now: () => (now += 1000) })
  for (const advice of ['先释放端口再启动 vite。', 'Run the migrations first.']) await run(`add ${advice}`)
  const advices = async (line) => (await run(line)).data.map(({ advice }) => advice.slice(0, 5))
  expect([await advices(''), await advices('search 端口'), await advices('search migration')]).toEqual([
    ['Run t', '先释放端口'],
    ['先释放端口'],
    ['Run t'],
  ])
})

test("another project's antibody is on no read path", async () => {
  const { run, teach, tool, elsewhere } = workbench()
  const { id } = teach().learned[0]
  const there = { cwd: elsewhere }
  for (const line of ['list --all', 'search pnpm', `why ${id}`, `forget ${id}`, `edit ${id} x`, 'export --json']) {
    expect(JSON.stringify(await run(line, there))).not.toContain('pnpm install')
  }
  expect(tool('atlas_lessons', { query: 'pnpm' }, there)).toEqual({ total: 0, lessons: [] })
  expect((await run('list')).data).toMatchObject([{ id }])
})

test('why gives the evidence, each showing and the cost, and looking changes nothing', async () => {
  const { run, teach, session } = workbench()
  const { id } = teach().learned[0]
  const one = session()
  one.prompt()
  one.bash('pnpm install')
  const { data, text } = await run(`why ${id}`)
  expect(data).toMatchObject({
    verdict: 'held',
    tested: 1,
    evidence: [{ failed: 'npm install' }],
    showings: [{ moment: 'brief' }],
  })
  expect(data.chars).toBe(`[${id}] ${data.advice}\n`.length)
  expect(text).toContain('npm install -> pnpm install')
  await run('search pnpm')
  expect((await run(`why ${id}`)).data).toEqual(data)
})

test("--last undoes the calling session's turn only, and brings back what it replaced", async () => {
  const { run, teach, session } = workbench()
  const first = session()
  first.bash('yarn install', 'bash: yarn: command not found', 127)
  first.bash('npm install')
  const older = first.stop().learned[0]
  const { session: second, retired } = teach()
  expect(retired).toEqual([older])
  expect((await run('forget --last', { session: session().id })).text).toContain('nothing new')
  expect((await run('forget --last', { session: second })).text).toContain('Undid 1 antibody')
  expect((await run('list')).data).toMatchObject([older])
})

test('--project leaves no copy in the database, its index, its log or the spool', async () => {
  const { run, teach, session, home, elsewhere } = workbench()
  teach(elsewhere)
  for (let n = 0; n < 300; n++) await run(`add Feed the zebrafish${n} before the build.`)
  const one = session()
  one.prompt('where is the zebrafish')
  one.bash('npm install zebrafish', `${NPM_FAILURE}zebrafish`, 1)
  one.bash('pnpm install zebrafish')
  one.stop()
  expect(allBytes(home).includes('zebrafish')).toBe(true)
  expect((await run('forget --project')).failed).toBe(false)
  expect(allBytes(home).includes('ebrafis')).toBe(false)
  expect((await run('search pnpm', { cwd: elsewhere })).data).toHaveLength(1)
})

test('config sets a value, says where each came from, and never shows the key', async () => {
  const { run } = workbench({ env: { IMMUNE_GUARD: 'ask', IMMUNE_LLM_API_KEY: 'hidden-value' } })
  expect((await run('config set silentReminder Say what you are doing.')).data.value).toBe('Say what you are doing.')
  expect((await run('config set guard deny')).text).toContain('IMMUNE_GUARD outranks the file')
  const all = await run('config')
  expect(all.text).toMatch(
    /guard = "ask" +\(IMMUNE_GUARD\)[^]*order = 10150 +\(default\)[^]*doing\." +\(settings\.json\)/,
  )
  expect(JSON.stringify(all)).not.toContain('hidden-value')
  expect((await run('config unset silentReminder')).data.source).toBe('default')
})

test('config get says when a value was rejected', async () => {
  const { run, configure } = workbench({ env: { IMMUNE_GUARD: '0' } })
  expect((await run('config get guard')).text).toMatch(/not used.*not "0" \(IMMUNE_GUARD\); deny is used instead/)
  expect((await run('config get locale')).data.problems).toEqual([])
  configure('{"inject": fal')
  expect((await run('config get inject')).text).toMatch(/^inject = true.*\n.*cannot be read as JSON/)
})

test('guard explains a command without running it', async () => {
  const { run } = workbench()
  expect((await run('guard git push --force origin main')).text).toMatch(/^Rule force-push[^]*Safer:[^]*guard is off/)
  expect((await run('guard "git commit -m \'git reset --hard\'"')).data.rule).toBe(null)
})

test.each([
  ['config set repeatAction explode', 'repeatAction accepts one of remind, stop, not "explode"'],
  ['config set guardDisabledRules nope', 'guardDisabledRules accepts a list of rules from'],
  ['config colour', 'colour is not a setting'],
  ['frobnicate', 'is not a subcommand'],
  ['forget', 'Say what to forget'],
  ['forget abc123 --project', 'Say what to forget'],
  ['why nope', 'There is no antibody "nope"'],
  ['list --limit many', '--limit accepts a whole number'],
  [`add ${'long '.repeat(60)}`, 'Advice may be 240 characters'],
])('%.40s is refused with its cause', async (line, cause) => {
  expect(await workbench().run(line)).toMatchObject({ failed: true, text: expect.stringContaining(cause) })
})
