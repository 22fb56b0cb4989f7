import { describe, expect, it } from 'vitest'
import { Host, NPM_ERROR } from './host.ts'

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
})
