import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { join } from 'node:path'
import { runCommand } from '@immune/commands'
import { DEFAULT_SETTINGS } from '@immune/core'
import { describe, expect, onTestFinished, test } from 'vitest'
import { startDashboard } from '../src/index.ts'
import { served } from './served.ts'

/** `fetch` will not send a Host of our choosing. */
const statusOf = (url, headers) =>
  new Promise((resolve, reject) =>
    get(url, { headers }, (reply) => resolve(reply.resume().statusCode)).on('error', reject),
  )

describe('access', () => {
  const reads = [
    'revision',
    'overview',
    'antibodies',
    'atlas',
    'atlas/events',
    'atlas/trend',
    'atlas/export',
    'settings',
  ]

  test('every route needs the token, a local Host and our own Origin', async () => {
    const { origin, token } = await served()
    const authorization = `Bearer ${token}`
    for (const url of reads.map((path) => `${origin}/api/${path}`)) {
      expect(await statusOf(url, {})).toBe(401)
      expect(await statusOf(url, { authorization: `Bearer ${'0'.repeat(token.length)}` })).toBe(401)
      expect(await statusOf(url, { authorization, host: 'localhost.example.com' })).toBe(403)
      expect(await statusOf(url, { authorization, origin: 'http://127.0.0.1:1' })).toBe(403)
      expect(await statusOf(url, { authorization, origin })).toBe(200)
      expect(await statusOf(`${url}?token=${token}`, {})).toBe(200)
    }
    expect(await statusOf(`${origin}/%61pi/settings`, {})).toBe(401)
    expect((await fetch(`${origin}/api/atlas/clear`, { method: 'POST' })).status).toBe(401)
  })

  test('the page holds no token, allows nothing external and may be framed only by the embedder', async () => {
    const [alone, framed] = [await served(), await served({ embedder: 'http://localhost:3080/chat' })]
    const page = await fetch(alone.origin)
    expect(await page.text()).not.toContain(alone.token)
    expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'.*frame-ancestors 'none'$/)
    expect(page.headers.get('content-security-policy')).not.toMatch(/unsafe|https?:/)
    expect((await fetch(framed.origin)).headers.get('content-security-policy')).toMatch(/ http:\/\/localhost:3080$/)
    await expect(served({ embedder: 'https://example.com' })).rejects.toThrow('Only a page on this machine')
  })

  test('a taken port gives a later one on 127.0.0.1, with a new token', async () => {
    const first = await served()
    const port = Number(new URL(first.url).port)
    const second = await startDashboard({ engine: first.engine, cwd: first.cwd, port })
    onTestFinished(() => second.close())
    expect(second.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=\w{48}$/)
    expect(Number(new URL(second.url).port)).toBeGreaterThan(port)
    expect(second.url).not.toContain(first.token)
  })
})

describe('antibodies', () => {
  test('agree with the list command, follow another process, and are not changed by browsing', async () => {
    const { api, teach, engine, cwd } = await served()
    expect((await api('antibodies')).body).toEqual({ antibodies: [], total: 0 })
    const { id } = teach().learned[0]
    const [listed, revision] = [await runCommand('list', { engine, cwd }), await api('revision')]
    for (const path of [`antibodies/${id}`, 'antibodies?q=pnpm', 'atlas', 'overview']) await api(path)
    expect((await api('antibodies')).body.antibodies).toEqual(listed.data)
    expect(await api('revision')).toEqual(revision)
  })

  test('are paged, and found by project or by folder', async () => {
    const { api, add, teach, root } = await served()
    for (let step = 0; step < 60; step++) add(`Run step ${step} first.`)
    teach(join(root, 'blog'))
    expect((await api('antibodies')).body).toMatchObject({ total: 60, antibodies: { length: 50 } })
    expect((await api('antibodies?offset=50')).body.antibodies).toHaveLength(10)
    const { current } = (await api(`overview?folder=${encodeURIComponent(join(root, 'blog'))}`)).body
    expect((await api(`antibodies?project=${current}`)).body.total).toBe(1)
  })

  test.each([
    ['antibodies?limit=9999', 'GET', undefined, 'limit'],
    ['antibodies?project=x', 'GET', undefined, 'project'],
    ['antibodies?project=999', 'POST', { advice: 'Use pnpm.' }, 'no project 999'],
    ['antibodies/nothing', 'GET', undefined, 'no antibody'],
    ['antibodies', 'POST', { advice: 7 }, 'advice'],
    ['antibodies', 'POST', { advice: 'Run `git reset --hard` first.' }, 'Not saved'],
    ['overview?folder=relative', 'GET', undefined, 'folder'],
  ])('%s by %s names what is wrong', async (path, method, body, cause) => {
    const { api } = await served()
    expect(await api(path, method, body)).toEqual({ status: 400, body: { error: expect.stringContaining(cause) } })
  })
})

test("clearing one folder's errors leaves those of other projects", async () => {
  const { api, teach, root } = await served()
  const clear = async (name) => (await api(`atlas/clear?folder=${encodeURIComponent(join(root, name))}`, 'POST')).body
  teach()
  teach(join(root, 'blog'))
  expect([await clear('unknown'), await clear('blog')]).toEqual([{ cleared: 0 }, { cleared: 1 }])
  expect((await api('atlas')).body.errors).toHaveLength(1)
})

describe('settings', () => {
  const stampOf = async (api, key) => (await api('settings')).body.settings.find((one) => one.key === key).stamp

  test("lists every setting and never the model's key", async () => {
    const key = ['plain', 'words', 'as', 'key'].join('-')
    const { api, engine } = await served()
    const saved = await api('settings/llmApiKey', 'PUT', { value: key, stamp: await stampOf(api, 'llmApiKey') })
    expect(engine.settings().values.llmApiKey).toBe(key)
    expect(saved.body.settings.map((one) => one.key)).toEqual(Object.keys(DEFAULT_SETTINGS))
    expect(JSON.stringify([saved, await api('settings'), await api('overview')])).not.toContain(key)
  })

  test('keeps what an editor saved meanwhile, and refuses bad values', async () => {
    const { api, configure, home } = await served()
    const [limit, guard] = [await stampOf(api, 'repeatLimit'), await stampOf(api, 'guard')]
    configure({ repeatLimit: 7 })
    expect((await api('settings/repeatLimit', 'PUT', { value: 3, stamp: limit })).status).toBe(409)
    expect((await api('settings/guard', 'PUT', { value: 'loud', stamp: guard })).body.error).toContain('one of off')
    expect((await api('settings/guard', 'PUT', { value: 'ask', stamp: guard })).status).toBe(200)
    expect(JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8'))).toEqual({ repeatLimit: 7, guard: 'ask' })
  })

  test('refuses rules that are too long', async () => {
    const { api } = await served()
    const { version, maxBytes } = (await api('settings')).body.rules
    const reply = await api('rules', 'PUT', { text: 'x'.repeat(maxBytes + 1), version })
    expect(reply).toEqual({ status: 400, body: { error: expect.stringContaining(`limit is ${maxBytes}`) } })
  })

  test('still answer when the store is corrupt, while data says why it cannot', async () => {
    const { api, home } = await served()
    mkdirSync(home, { recursive: true })
    writeFileSync(join(home, 'immune.sqlite'), 'not a database, and long enough to be read as a header'.repeat(9))
    expect(await api('antibodies')).toEqual({ status: 503, body: { error: expect.stringContaining('corrupt') } })
    expect([(await api('settings')).status, (await api('revision')).status]).toEqual([200, 200])
  })
})
