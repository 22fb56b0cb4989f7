import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { Host, NPM_ERROR, OLD_NODE, PLUGIN, readJson, REPO } from './host.ts'

/** Every kind of hook input. Keys and error texts follow ZCode's source; ids, paths and output are made up. */
const PAYLOADS = readFileSync(join(import.meta.dirname, 'payloads.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

describe('the plugin folder', () => {
  it('holds only real files, and no node_modules', () => {
    const files = readdirSync(PLUGIN, { recursive: true, encoding: 'utf8' })
    expect(
      files.filter((file) => file.includes('node_modules') || lstatSync(join(PLUGIN, file)).isSymbolicLink()),
    ).toEqual([])
    expect(files.filter((file) => file.endsWith('.node'))).toHaveLength(8)
  })

  it.each(['packages/zcode-hooks', 'packages/zcode-hooks/dist'])('is what the marketplace in %s offers', (folder) => {
    const [entry] = readJson(REPO, folder, 'marketplace.json').plugins
    const { version } = readJson(REPO, 'packages/zcode-hooks/package.json')
    expect(readJson(REPO, folder, entry.source, '.zcode-plugin/plugin.json')).toMatchObject({
      name: entry.name,
      version,
    })
  })
})

describe('memory', () => {
  it.each([
    [4, 3],
    [3, 4],
  ])('learns from a failure as ZCode %i reports it, and answers it as ZCode %i does', async (learnedOn, metOn) => {
    const host = new Host()
    const first = host.session()
    await first.start()
    await first.learnPnpm(learnedOn)

    const second = host.session()
    await second.start()
    expect(await second.prompt('Add a test for the cart')).toMatch(/^<immune_memory>.*pnpm.*<\/immune_memory>$/s)
    expect(await second.bash('npm install', NPM_ERROR, 1, metOn)).toContain('pnpm')
    expect(await second.bash('ls', 'package.json\n')).toBe('')

    const elsewhere = host.session(host.project('blog'))
    await elsewhere.start()
    expect(await elsewhere.prompt('Install the dependencies')).toBe('')
    expect(await elsewhere.bash('npm install', NPM_ERROR, 1, metOn)).toBe('')

    const listed = JSON.parse((await host.cli(first.cwd, 'list', '--json')).stdout)
    expect(listed).toMatchObject([{ advice: expect.stringContaining('pnpm') }])
    if (process.platform !== 'win32') expect(statSync(host.home).mode & 0o077).toBe(0)
  })

  it('learns from a turn that was aborted after a cd, and briefs again after compaction', async () => {
    const host = new Host()
    const first = host.session()
    await first.start()
    await first.prompt('Install the dependencies')
    first.cwd = join(first.cwd, 'web')
    mkdirSync(first.cwd)
    await first.bash('npm install', NPM_ERROR, 1)
    await first.bash('pnpm install', 'Done in 1.2s\n')

    const second = host.session()
    await second.start()
    expect(await second.prompt('Hello')).toContain('pnpm')
    expect(await second.prompt('Go on')).toBe('')
    expect(await second.start('compact')).toContain('pnpm')
  })
})

describe('input', () => {
  it('gives each payload that ZCode can send its outcome', async () => {
    const host = new Host()
    const log = (host.env.IMMUNE_DEBUG_LOG = join(host.folder, 'debug.jsonl'))
    const outcomes = {}
    for (const { name, outcome, stdin } of PAYLOADS) {
      await host.hook(stdin.hook_event_name, `${JSON.stringify(stdin)}\n`)
      if (outcome) outcomes[name] = JSON.parse(readFileSync(log, 'utf8').trim().split('\n').at(-1)!).outcome
    }
    expect(outcomes).toEqual(Object.fromEntries(PAYLOADS.map(({ name, outcome }) => [name, outcome])))
    expect(existsSync(join(host.home, 'faults.jsonl'))).toBe(false)
  })

  it('stays silent on garbage, and keeps the fault without the input', async () => {
    const host = new Host()
    const wrong = {
      session_id: 's',
      cwd: 7,
      tool_name: 'Bash',
      tool_input: null,
      tool_response: [1],
      error: {},
      prompt: 3,
    }
    const inputs = [
      '',
      'my diary',
      'null',
      '[]',
      '"x"',
      '{}',
      '{"hook_event_name":"Stop"',
      Buffer.from([0xff, 0, 0xfe, 1]),
    ]
    for (const input of inputs) expect(await host.hook('PostToolUse', input)).toBeUndefined()
    for (const event of ['UserPromptSubmit', 'PostToolUse', 'PostToolUseFailure', 'Stop', 'constructor']) {
      await host.hook(event === 'constructor' ? 'Stop' : event, JSON.stringify({ ...wrong, hook_event_name: event }))
    }
    const faults = readFileSync(join(host.home, 'faults.jsonl'), 'utf8').trim().split(/\n+/)
    expect(faults.map((line) => JSON.parse(line).message)).toEqual(Array(3).fill('The input was not JSON.'))
  })

  it('reads input with a byte order mark and CRLF', async () => {
    const host = new Host()
    await host.session().learnPnpm()
    const payload = host.session().payload('UserPromptSubmit', { prompt: '安装依赖' })
    const reply = await host.hook('UserPromptSubmit', `\uFEFF${payload.replace('\n', '\r\n')}`)
    expect(reply.additionalContext).toContain('pnpm')
  })
})

describe('the code cache', () => {
  it('is replaced, not run, when it is damaged, from another build, or writable by others', async () => {
    const host = new Host({ IMMUNE_GUARD: 'deny' })
    const [session, file] = [host.session(), join(host.home, 'cache/zcode-PreToolUse-check.bin')]
    const spoilers = [
      () => writeFileSync(file, readFileSync(file).fill(0xcc, 2000, 9000)),
      () => writeFileSync(file, readFileSync(file).fill('0', 0, 16)),
      () => writeFileSync(file, ''),
      ...(process.platform === 'win32' ? [] : [() => chmodSync(file, 0o666)]),
    ]
    await session.check('git reset --hard')
    for (const spoil of spoilers) {
      spoil()
      const { ino } = statSync(file)
      expect(await session.check('git reset --hard')).toMatchObject({ permissionDecision: 'deny' })
      expect(statSync(file).ino).not.toBe(ino)
    }
  })
})

describe('on a Node too old for the SQLite addon', () => {
  it('says so at session start, and then stays out of the way', async () => {
    const host = new Host()
    await host.session().learnPnpm()
    Object.assign(host.env, OLD_NODE)
    const session = host.session()
    expect(await session.start()).toMatch(/Tell the user.*v20\.11\.0.*Node 26/)
    expect(await session.type('/immune')).toContain('Node 26')
    expect(await session.prompt('Install the dependencies')).toBe('')
    expect(await session.bash('npm install', NPM_ERROR, 1)).toBe('')
    expect(await session.stop()).toBeUndefined()
  })
})
