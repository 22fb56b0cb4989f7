import { once } from 'node:events'
import { Agent, createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { readFaults } from '@immune/store'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { NPM_FAILURE, stage } from '../../../tests/support/story.ts'
import { endpointModel } from '../src/model/endpoint.ts'

const BETTER = {
  advice: 'Install with `pnpm install`, as this is a workspace.',
  adviceZh: '这是工作区，请用 `pnpm install` 安装。',
}
const says = (content) => (response) => response.end(JSON.stringify({ choices: [{ message: { content } }] }))
const fails =
  (status, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end()
const good = says(JSON.stringify(BETTER))

/** A loopback endpoint that gives these answers in turn, and the last one from then on. */
async function serve(...answers) {
  const requests = []
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await text(request), at: Date.now() })
    answers[Math.min(requests.length, answers.length) - 1](response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const { port } = server.address()
  return { requests, port, url: `http://127.0.0.1:${port}/v1` }
}

async function distilled(answers, settings = {}) {
  const { requests, url } = await serve(...answers)
  const env = { IMMUNE_LLM_BASE_URL: url, IMMUNE_LLM_MODEL: 'small', IMMUNE_LLM_API_KEY: 'test-key' }
  const staged = stage({ env, settings: { allowPrivateEndpoint: true, ...settings } })
  const [draft] = staged.teach().learned
  expect(requests).toEqual([])
  await staged.engine.work()
  const faults = readFaults(staged.engine.paths.faults)
    .map(({ message }) => message)
    .join()
  return { ...staged, requests, draft, faults, antibody: staged.engine.store().antibodies.find(draft.id) }
}

test('by default nothing is queued', () => {
  const { teach, engine } = stage()
  teach()
  expect([engine.hasModelWork(), engine.store().jobs.count('model')]).toEqual([false, 0])
})

test('a good answer becomes the advice', async () => {
  const { antibody, requests, session, engine } = await distilled([good])
  expect(antibody).toMatchObject({ ...BETTER, origin: 'model', status: 'active' })
  expect(requests).toMatchObject([{ url: '/v1/chat/completions', headers: { authorization: 'Bearer test-key' } }])
  expect(session().prompt().context).toContain(BETTER.advice)
  expect(engine.hasModelWork()).toBe(false)
})

test('a rejection retires the antibody, and the same episode does not bring it back', async () => {
  const { antibody, teach } = await distilled([says('{"rejected":"a typo"}')])
  expect(antibody).toMatchObject({ status: 'retired', retiredFor: 'rejected' })
  expect(teach().learned).toEqual([])
})

test.each([
  ['prose', says('Sure! Use pnpm.'), 1],
  ['no completion', (response) => response.end('<html>'), 1],
  ['a destructive command', says(JSON.stringify({ ...BETTER, advice: 'First run git reset --hard' })), 1],
  ['a remote URL', says(JSON.stringify({ ...BETTER, advice: 'Get it from https://example.com/setup' })), 1],
  ['an endless reply', (response) => response.end('x'.repeat(2_000_000)), 1],
  ['401', fails(401), 1],
  ['500', fails(500), 3],
  ['nothing', () => {}, 3],
])(
  'when the endpoint answers with %s, the rule-based advice stands and the fault is kept',
  async (_, answer, tries) => {
    const { antibody, draft, requests, faults, engine } = await distilled([answer], {
      llmTimeoutMs: tries > 1 ? 1000 : 30_000,
    })
    expect(antibody).toMatchObject({ ...draft, origin: 'episode', status: 'active' })
    expect([requests.length, engine.store().jobs.count('model')]).toEqual([tries, 0])
    expect(faults).toContain(draft.id)
  },
)

test('Retry-After is respected', async () => {
  const { antibody, requests } = await distilled([fails(429, { 'retry-after': '2' }), good])
  expect(antibody.origin).toBe('model')
  expect(requests[1].at - requests[0].at).toBeGreaterThanOrEqual(2000)
})

test('a long Retry-After ends the worker and holds back later ones', async () => {
  const { requests, newEngine } = await distilled([fails(429, { 'retry-after': '3600' }), good])
  expect([requests.length, newEngine().hasModelWork()]).toEqual([1, false])
  expect(newEngine({ now: () => Date.now() + 3_601_000 }).hasModelWork()).toBe(true)
})

test("the day's budget survives a restart", async () => {
  const { requests, newEngine } = await distilled([fails(500)], { llmDailyBudget: 1 })
  await newEngine().work()
  expect(requests).toHaveLength(1)
  expect(newEngine({ now: () => Date.now() + 86_400_000 }).hasModelWork()).toBe(true)
})

test('only redacted text is sent, and a host can lend its own model', async () => {
  const { session, engine } = stage({ settings: { useHostModel: true } })
  const secret = ['npm', 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8'].join('_')
  const one = session()
  one.bash(`NPM_TOKEN=${secret} npm install`, NPM_FAILURE, 1)
  one.bash(`NPM_TOKEN=${secret} pnpm install`)
  const [{ id }] = one.stop().learned
  const prompts = []
  await engine.work({ hostModel: async (prompt) => (prompts.push(prompt), JSON.stringify(BETTER)) })
  expect(prompts[0].user).toContain('pnpm install')
  expect(JSON.stringify(prompts)).not.toContain(secret.slice(4, 20))
  expect(engine.store().antibodies.find(id).advice).toBe(BETTER.advice)
})

test('work that is aborted stays in the queue', async () => {
  const { teach, engine } = stage({ settings: { useHostModel: true } })
  teach()
  const stop = new AbortController()
  await engine.work({ signal: stop.signal, hostModel: () => new Promise(() => stop.abort()) })
  expect(engine.hasModelWork()).toBe(true)
})

describe('private addresses', () => {
  const ask = (llmBaseUrl, network = {}) =>
    endpointModel({ llmBaseUrl, llmModel: 'small', llmApiKey: 'test-key', allowPrivateEndpoint: false }, network)(
      { system: '', user: '' },
      AbortSignal.timeout(30_000),
    )
  const toLoopback = (_name, _options, answer) => answer(null, [{ address: '127.0.0.1', family: 4 }])

  test('loopback is refused by default, however it is spelled', async () => {
    const { port, requests } = await serve(good)
    for (const host of ['127.0.0.1', 'localhost', '127.1', '2130706433', '[::ffff:127.0.0.1]', 'model.test']) {
      await expect(ask(`http://${host}:${port}`, { lookup: toLoopback })).rejects.toThrow(
        'IMMUNE_ALLOW_PRIVATE_ENDPOINT=1',
      )
    }
    expect(requests).toEqual([])
  })

  test('a redirect is checked again', async () => {
    const second = await serve(good)
    const first = await serve(fails(307, { location: `http://[::ffff:127.0.0.1]:${second.port}/v1` }))
    await expect(ask(first.url, { allowedAddresses: ['127.0.0.1'] })).rejects.toThrow('private address')
    expect([first.requests.length, second.requests.length]).toEqual([1, 0])
  })

  test('the key does not follow a redirect to another origin', async () => {
    const second = await serve(good)
    const first = await serve(fails(307, { location: second.url }))
    await ask(first.url, { allowedAddresses: ['127.0.0.1'] })
    expect([first, second].map(({ requests }) => requests[0].headers.authorization)).toEqual([
      'Bearer test-key',
      undefined,
    ])
  })

  // The agent's own resolver hook is asked directly, with the socket call replaced, so nothing can connect.
  test.each([
    ['10.1.2.3', false],
    ['172.16.0.9', false],
    ['192.168.1.1', false],
    ['169.254.10.10', false],
    ['100.64.0.1', false],
    ['0.0.0.0', false],
    ['fd00::1', false],
    ['fe80::1', false],
    ['93.184.216.34', true],
  ])('a name that resolves to %s is allowed: %s', async (address, isAllowed) => {
    const connect = vi.spyOn(Agent.prototype, 'createConnection').mockImplementation((options: any, done: any) => {
      options.lookup(options.host, { all: true }, (error) => setImmediate(done, error ?? new Error('would connect')))
      return undefined
    })
    onTestFinished(() => connect.mockRestore())
    const lookup = (_name, _options, answer) =>
      connect.mock.calls.length
        ? answer(null, [{ address, family: address.includes(':') ? 6 : 4 }])
        : answer(new Error('a real socket asked, so no address is given'))
    await expect(ask('http://model.test', { lookup })).rejects.toThrow(isAllowed ? 'would connect' : 'private address')
  })
})
