import { readFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { Engine } from '@immune/core'
import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { launchChromium } from '../support/chromium.ts'
import { useMachine } from './rig/machine.ts'
import { bash, call, systemPrompt } from './rig/model.ts'
import { FAIL_AND_FIX, FILES } from './rig/pitfall.ts'
import { eventually, startWeb, type Web } from './rig/web.ts'

const machine = useMachine('web')
const pageErrors: Error[] = []
let web: Web
let browser: Browser
let page: Page
let shop: Awaited<ReturnType<Web['session']>>

const dashboard = () => page.frameLocator('iframe[title=Immune]')
const panel = () => page.getByRole('dialog', { name: 'Immune' })
const openPanel = () => page.getByRole('button', { name: 'Immune', exact: true }).click()

beforeAll(async () => {
  web = await startWeb(machine)
  const delegate = call('subagent', { description: 'Links', prompt: 'Check the links', run_in_background: false })
  await (
    await web.session(machine.project(FILES, 'blog'))
  ).turn('Write a post', [delegate, bash('check-links'), { text: 'The links cannot be checked.' }, { text: 'Posted.' }])
  const folder = machine.project(FILES, 'shop')
  await (await web.session(folder)).turn('Build the site', [...FAIL_AND_FIX, { text: 'The site is built.' }])
  shop = await web.session(folder)
  await shop.turn('Ship the release', [bash('no-such-program'), { text: 'Shipped.' }])

  browser = await launchChromium()
  page = await browser.newPage({ viewport: { width: 1360, height: 820 }, locale: 'en-US', reducedMotion: 'reduce' })
  page.setDefaultTimeout(60_000)
  page.on('pageerror', (error) => pageErrors.push(error))
  await page.goto(web.url)
  await page.getByRole('button', { name: 'Continue' }).click()
})
afterAll(() => browser?.close())

test("the sidebar entry opens the dashboard on the current session's project", async () => {
  await page.getByText('Ship the release').first().click()
  await page.getByText('Shipped.').waitFor()
  await openPanel()
  await dashboard().getByText('--target=es2022').first().waitFor()
  expect(pageErrors).toEqual([])
})

async function doubleClickSession(title: string) {
  await dashboard().getByText('Atlas', { exact: true }).click()
  await dashboard()
    .getByRole('button', { name: /^Nodes on view/ })
    .click()
  await dashboard()
    .getByRole('row', { name: new RegExp(`^Session .*${title}`) })
    .click()
  const canvas = dashboard().getByRole('application')
  await canvas.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))))
  // The atlas brings a chosen node to the middle.
  await canvas.dblclick()
}

test("a double click on a session's node goes to that session", async () => {
  await doubleClickSession('Build the site')
  await panel().waitFor({ state: 'detached' })
  await page.getByText('The site is built.').waitFor()
})

test("so does one on a subagent's", async () => {
  await openPanel()
  await doubleClickSession('Check the links')
  await panel().waitFor({ state: 'detached' })
  await page.getByText('The links cannot be checked.').first().waitFor()
})

test("another host's session cannot be opened, and the panel says so", async () => {
  const engine = new Engine({ host: 'zcode', env: { IMMUNE_HOME: machine.immuneHome } })
  const session = 'elsewhere'
  engine.handle({ type: 'start', session, cwd: join(machine.home, 'shop') })
  engine.handle({ type: 'prompt', session, text: 'Lint the code' })
  engine.handle({
    type: 'tool',
    session,
    tool: 'Bash',
    input: { command: 'lint' },
    output: 'Error: no rules',
    exitCode: 1,
  })
  engine.handle({ type: 'stop', session })
  engine.close()
  await openPanel()
  await doubleClickSession('Lint the code')
  await panel().getByText('That session is not in this DSH.').waitFor()
  await panel().getByRole('button', { name: 'Close' }).click()
  await panel().waitFor({ state: 'detached' })
})

test("DSH's Settings has a page whose rules and reminders reach the next request", async () => {
  await page.getByRole('button', { name: 'Settings' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Immune' }).click()
  await dashboard().getByRole('textbox', { name: /rules/i }).fill('Answer in {{haiku}}.')
  await dashboard().getByRole('button', { name: 'Save' }).first().click()
  const rulesFile = join(machine.dshHome, 'PERSONAL-SYSTEM-RULES.md')
  await eventually(() => expect(readFileSync(rulesFile, 'utf8')).toBe('Answer in {{haiku}}.'))
  expect(systemPrompt((await shop.turn('Go on'))[0])).toContain('Answer in {{haiku}}.')

  const silentSteps = dashboard()
    .getByLabel(/silent steps/i)
    .first()
  await silentSteps.fill('7')
  await silentSteps.press('Enter')
  await eventually(async () => expect((await shop.command('/immune config maxSilentSteps')).text).toContain('= 7'))
  expect(pageErrors).toEqual([])
})

/** `fetch` would not send another Host. */
function statusOf(url: string, headers: Record<string, string> = {}, body?: object) {
  return new Promise((resolve, reject) => {
    const options = { method: body ? 'POST' : 'GET', headers: { 'content-type': 'application/json', ...headers } }
    request(url, options, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end(JSON.stringify(body))
  })
}

test("only DSH's own page is given the dashboard's address", async () => {
  const ask = (headers) =>
    statusOf(`${web.url}/immune/dashboard`, headers, {
      type: 'client-request',
      rpcId: '1',
      method: 'dashboard',
      payload: { origin: web.url },
    })
  expect(await ask({ origin: web.url })).toBe(200)
  expect(await ask({ origin: 'http://example.com' })).toBe(403)
  expect(await ask({ host: 'example.com' })).toBe(403)
})

test('/immune-ui serves the dashboard behind its token, and no port outlives the plugin or the host', async () => {
  const { text } = await shop.command('/immune-ui --port 0')
  expect((await shop.command('/immune ui --port 0')).text).toBe(text)
  const { origin, search } = new URL(/http\S+/.exec(text)![0])
  expect(await statusOf(`${origin}/api/antibodies${search}`)).toBe(200)
  expect(await statusOf(`${origin}/api/antibodies`)).toBe(401)
  expect(await statusOf(`${origin}/api/antibodies${search}`, { origin: 'http://example.com' })).toBe(403)

  const framed = new URL((await page.locator('iframe[title=Immune]').getAttribute('src'))!).origin
  machine.write(join(machine.dshHome, 'cordis.patch.yml'), '- { id: immune, disabled: true }')
  for (const url of [origin, framed]) await eventually(() => expect(statusOf(url)).rejects.toThrow('ECONNREFUSED'))
  expect(await web.stop('SIGTERM')).toBe(0)
})
