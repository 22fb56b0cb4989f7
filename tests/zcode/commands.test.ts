import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { COMMANDS, SLASH_COMMANDS } from '@immune/commands'
import { describe, expect, it, onTestFinished } from 'vitest'
import { Host, NPM_ERROR, PLUGIN, pluginProcesses } from './host.ts'

describe('slash commands', () => {
  it('offers every command and subcommand', async () => {
    const files = SLASH_COMMANDS.map(({ name }) => `${name}.md`)
    expect(readdirSync(join(PLUGIN, 'commands')).sort()).toEqual(files.sort())
    const help = await new Host().session().type('/immune help')
    for (const { name } of COMMANDS) expect(help).toContain(name)
  })

  it("undoes the calling session's last turn, not another's, from wherever the agent has gone", async () => {
    const host = new Host()
    const [mine, other] = [host.session(), host.session()]
    await mine.learnPnpm()
    await other.bash('python build.py', 'bash: line 1: python: command not found', 127)
    await other.bash('python3 build.py', 'built')
    await other.stop()
    mine.cwd = host.project('elsewhere')
    expect(await mine.type('/immune')).toMatch(/python3.*pnpm/s)
    expect(await mine.type('/immune-forget --last')).toMatch(/^Undid 1 antibody.*pnpm/s)
    expect(JSON.parse(await mine.type('/immune --json'))).toMatchObject([
      { advice: expect.stringContaining('python3') },
    ])
  })

  it('takes what was typed as text', async () => {
    const session = new Host().session()
    const advice = `Quote $HOME, $1 and $(touch made) in "deploy.sh"; don't use \`touch made\` 或 C:\\tmp`
    await session.type(`/immune add ${advice}`)
    expect(JSON.parse(await session.type('/immune list --json'))).toMatchObject([{ advice }])
    expect(readdirSync(session.cwd)).toEqual([])
  })

  it("leaves alone a prompt that mentions a command, and a project's own command of the same name", async () => {
    const session = new Host().session()
    const prompts = [
      'What does /immune-forget --project do?',
      '/immunes',
      'Run custom command /immune.\nCommand source: project/zcode.\n\nCheck the vaccination module.',
    ]
    for (const prompt of prompts) expect((await session.send('UserPromptSubmit', { prompt }))?.decision).toBeUndefined()
  })

  it('pauses one session, and exports', async () => {
    const host = new Host({ IMMUNE_GUARD: 'deny' })
    await host.session().learnPnpm()
    const session = host.session()
    await session.type('/immune pause')
    expect(await session.bash('npm install', NPM_ERROR, 1)).toBe('')
    expect(await session.check('git reset --hard')).toMatchObject({ permissionDecision: 'deny' })
    expect(await host.session().bash('npm install', NPM_ERROR, 1)).toContain('pnpm')
    await session.type('/immune-export "my lessons.json"')
    expect(readFileSync(join(session.cwd, 'my lessons.json'), 'utf8')).toContain('pnpm')
  })

  it('cuts an answer that ZCode would drop, and says so', async () => {
    const session = new Host().session()
    const trace = Array.from({ length: 2000 }, () => JSON.stringify({ type: 'prompt', session: 's', text: '你好' }))
    session.host.write('shop/long.jsonl', trace.join('\n'))
    expect(await session.type('/immune replay long.jsonl --json')).toMatch(/^\{"line":1.*cut short/s)
  })
})

describe('the model worker', () => {
  it('keeps no hook waiting, improves the antibody, and exits', async () => {
    const server = createServer().listen(0, '127.0.0.1')
    onTestFinished(() => void server.close().closeAllConnections())
    await once(server, 'listening')
    const asked = once(server, 'request')
    const host = new Host({
      IMMUNE_LLM_BASE_URL: `http://127.0.0.1:${(server.address() as any).port}/v1`,
      IMMUNE_LLM_MODEL: 'scripted',
      IMMUNE_ALLOW_PRIVATE_ENDPOINT: '1',
    })
    const session = host.session()
    await session.learnPnpm()

    // The turn is over, and only now does the model answer.
    const [, response] = await asked
    const advice = 'Install with `pnpm install`: this workspace does not work with npm.'
    const content = JSON.stringify({ advice, adviceZh: '用 `pnpm install` 安装依赖。' })
    response.end(JSON.stringify({ choices: [{ message: { content } }] }))
    await expect.poll(() => session.type('/immune'), { timeout: 30_000 }).toContain(advice)
    if (process.platform === 'linux') await expect.poll(pluginProcesses, { timeout: 30_000 }).toEqual([])
  })
})
