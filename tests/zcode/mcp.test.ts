import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { Host, NPM_ERROR, pluginProcesses } from './host.ts'

async function call(client, name, args = {}, session?) {
  const _meta = session && { 'com.zcode/request-context': { session_id: session.id } }
  const { content, isError } = await client.callTool({ name, arguments: args, _meta })
  return isError ? { error: content[0].text } : JSON.parse(content[0].text)
}

describe('the MCP server', () => {
  it("serves the three tools, on the calling session's errors and this project's lessons", async () => {
    const host = new Host()
    const [session, later] = [host.session(), host.session()]
    const client = await host.mcp(session.cwd)
    const { tools } = await client.listTools()
    expect(tools.map(({ name, annotations }) => [name, annotations!.readOnlyHint])).toEqual([
      ['atlas_retro', false],
      ['atlas_lessons', true],
      ['atlas_impact', true],
    ])

    expect(await session.start()).toContain('atlas_retro')
    await session.prompt('Install the dependencies')
    await session.bash('npm install', NPM_ERROR, 1)
    await later.prompt('Something else')
    const lesson = 'Install with pnpm, since npm cannot read the workspace: protocol.'
    const retro = { title: 'Install', cause: 'npm: Unsupported URL Type workspace', lesson, tags: ['pnpm'] }
    expect(await call(client, 'atlas_retro', retro, session)).toMatchObject({ ok: true, linkedErrors: 1 })
    expect(await later.bash('npm install', NPM_ERROR, 1)).toContain(lesson)
    expect(await call(client, 'atlas_lessons', { query: 'pnpm' })).toMatchObject({ lessons: [{ advice: lesson }] })
    expect(await call(client, 'atlas_impact')).toEqual(JSON.parse(await session.type('/immune impact --json')))
    expect(await call(client, 'atlas_lessons', { limit: 'many' })).toEqual({ error: expect.stringContaining('limit') })

    const elsewhere = await host.mcp(host.project('blog'))
    expect(await call(elsewhere, 'atlas_lessons', { query: 'pnpm' })).toMatchObject({ lessons: [] })
  })

  it('names the cause when the store cannot be used, and stays up', async () => {
    const host = new Host()
    host.write('.immune/immune.sqlite', 'This is no database. '.repeat(100))
    const client = await host.mcp(host.project())
    expect(await call(client, 'atlas_impact')).toEqual({ error: expect.stringContaining('corrupt') })
    expect((await client.listTools()).tools).toHaveLength(3)
  })

  it('hosts /immune-ui, and takes its port along when the host ends', async () => {
    const host = new Host()
    const session = host.session()
    await session.learnPnpm()
    expect(await session.type('/immune-ui')).toContain('MCP server, which did not answer')

    const client = await host.mcp(session.cwd)
    const { url } = JSON.parse(await session.type('/immune-ui --port 0 --json'))
    expect(await session.type('/immune ui --port 0')).toContain(url)
    expect(readdirSync(join(host.home, 'zcode'))).toEqual([])
    const { origin, searchParams } = new URL(url)
    expect(await (await fetch(origin)).text()).toContain('<script')
    expect((await fetch(`${origin}/api/antibodies`)).ok).toBe(false)
    const headers = { authorization: `Bearer ${searchParams.get('token')}` }
    expect(await (await fetch(`${origin}/api/antibodies`, { headers })).text()).toContain('pnpm')

    // Only the pipe closes, as when the host is killed: the client's own `close` would go on to send signals.
    ;(client.transport as any)._process.stdin.end()
    await new Promise((resolve) => (client.onclose = resolve as any))
    await expect(fetch(origin)).rejects.toThrow()
    if (process.platform === 'linux') expect(pluginProcesses()).toEqual([])
  })
})
