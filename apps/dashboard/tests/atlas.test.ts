import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { eventually, useBrowser } from './browser.ts'
import { served } from './served.ts'

const open = useBrowser()

/** Two sessions, three errors, an antibody and a retro. */
async function filled(options = {}) {
  const dashboard = await served(options)
  const taught = dashboard.teach()
  dashboard.retro(taught.session, {
    title: 'Install',
    lesson: 'Use pnpm install, as npm cannot read workspace: links.',
    tags: ['deps'],
  })
  const second = dashboard.session()
  second.prompt('Port the importer')
  for (let time = 0; time < 3; time++) second.bash('python load.py', "ModuleNotFoundError: No module named 'yaml'", 1)
  second.send({ type: 'error', kind: 'agent', name: 'QUOTA', message: 'The <b>quota</b> is used up' })
  return { ...dashboard, second, atlasUrl: `${dashboard.url}#view=atlas` }
}

/** Counts what the page asks of WebGL in each frame. */
function countDraws() {
  const context = WebGL2RenderingContext.prototype as any
  const frames: number[][] = ((window as any).frames3d = [])
  const after = (name, note) => {
    const original = context[name]
    context[name] = function (...args) {
      note(...args)
      return original.apply(this, args)
    }
  }
  after('clear', () => frames.push([]))
  after('drawArrays', (_mode, _first, count) => frames.at(-1)!.push(count))
  after('drawElements', (_mode, count) => frames.at(-1)!.push(count))
}
const counting = { prepare: (page) => page.addInitScript(countDraws) }
const framesOf = (page) => page.evaluate(() => (window as any).frames3d)
const nextFrames = (frame) =>
  frame.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))

test('a click focuses a node, space returns, and a drag does neither', async () => {
  const { page, figure } = await open((await filled()).atlasUrl)
  const [canvas, card] = [page.getByRole('application'), page.locator('.card')]
  await canvas.waitFor()
  expect([await figure('Error occurrences'), await figure('Distinct errors'), await figure('Retros')]).toEqual([
    '5',
    '3',
    '1',
  ])
  await page
    .getByRole('button', { name: /No module named/ })
    .first()
    .click()
  await eventually(() => card.textContent()).toMatch(/No module named 'yaml'.*3 times.*Port the importer/)
  await nextFrames(page)
  // A focused node is in the middle of the canvas.
  await canvas.click()
  expect(await card.locator('h2').textContent()).toContain('yaml')

  const { x, y } = (await canvas.boundingBox())!
  const before = await canvas.screenshot()
  await page.mouse.move(x + 20, y + 80)
  await page.mouse.down()
  await page.mouse.move(x + 120, y + 90)
  await page.mouse.up()
  await eventually(async () => (await canvas.screenshot()).equals(before)).toBe(false)
  expect(await card.count()).toBe(1)
  await canvas.click({ position: { x: 4, y: 4 } })
  await eventually(() => card.count()).toBe(0)
  await page.keyboard.press('n')
  await card.waitFor()
  await page.keyboard.press('Escape')
  await eventually(() => card.count()).toBe(0)
})

test('search, legend, minimum count and ranking narrow the view; choices survive a reload', async () => {
  const { page, button } = await open((await filled()).atlasUrl)
  const texts = () => page.locator('.records td:nth-child(3)').allTextContents()
  await button(/^Nodes on view/).click()
  await page.getByLabel('Search the atlas').fill('QUOTA used')
  await eventually(texts).toEqual([expect.stringContaining('<b>quota</b>')])
  await page.getByLabel('Search the atlas').fill('')
  await button('Tag').click()
  await button('deps').click()
  await eventually(async () => (await texts()).join()).not.toContain('yaml')
  expect((await texts()).join()).toMatch(/Unsupported URL Type.*Use pnpm install/)
  await page.locator('.chip').click()
  await page.getByLabel('Seen at least').fill('2')
  await button(/^Retro/).click()
  await button('Appearance').click()
  await page.getByLabel('Glow').fill('2.5')

  await page.reload()
  await button(/^Nodes on view/).click()
  expect((await texts()).join()).toContain('yaml')
  expect((await texts()).join()).not.toContain('Unsupported URL')
  expect(await button(/^Retro/).getAttribute('aria-pressed')).toBe('false')
  expect(await page.getByLabel('Glow').inputValue()).toBe('2.5')
})

test('it moves until paused, looks the same after a reload, and different after a re-layout', async () => {
  const { page, button } = await open((await filled()).atlasUrl, { ...counting, reducedMotion: 'no-preference' })
  const picture = () => page.getByRole('application').screenshot({ mask: [page.locator('.toolbar')] })
  const drawn = async () => (await framesOf(page)).length
  await eventually(drawn).toBeGreaterThan(5)
  await button('Pause').click()
  await page.emulateMedia({ reducedMotion: 'reduce' })
  async function reloaded() {
    await page.reload()
    await eventually(async () => (await framesOf(page)).at(-1)?.length).toBe(5)
    return picture()
  }
  const [first, second] = [await reloaded(), await reloaded()]
  expect(second.equals(first)).toBe(true)
  const atRest = await drawn()
  await nextFrames(page)
  expect(await drawn()).toBe(atRest)
  await button('Re-layout').click()
  await eventually(async () => (await picture()).equals(first)).toBe(false)
})

test('errors are exported, ignored and cleared, and lessons stay', async () => {
  const { page, button, figure } = await open((await filled()).atlasUrl)
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export Markdown').click()])
  expect(readFileSync(await download.path(), 'utf8')).toContain("No module named 'yaml'")
  await page
    .getByRole('button', { name: /No module named/ })
    .first()
    .click()
  await button('Ignore…').click()
  await button('Ignore').click()
  await page.getByText('0 as noise, 1 ignored').waitFor()
  expect(await figure('Error occurrences')).toBe('2')
  await button('Clear runtime errors').click()
  await button('Clear').click()
  await eventually(() => figure('Error occurrences')).toBe('0')
  expect(await figure('Retros')).toBe('1')
})

test('25,000 nodes take five draw calls at most, and the page says what it left out', async () => {
  const { engine, atlasUrl } = await filled()
  engine.settle()
  const store = engine.store()
  store.write(() => {
    for (let island = 0; island < 260; island++) {
      const session = store.sessions.create({ id: `many-${island}`, project: 1, host: '', root: '', firstAt: 1 }).n
      for (let at = island * 100; at < island * 100 + 100; at++) {
        const error = { signature: `s${at}`, kind: 'exit', name: 'make', line: `error ${at}`, bare: 0 } as const
        store.errors.record({ ...error, project: 1, session, turn: 1, at: at + 1 })
      }
    }
  })
  const { page, figure } = await open(atlasUrl, counting)
  await eventually(async () => (await framesOf(page)).at(-1)).toContain(25_000)
  expect((await framesOf(page)).at(-1).length).toBeLessThanOrEqual(5)
  expect(await figure('Distinct errors')).toBe('26,003')
  expect(await page.locator('.stage-status').textContent()).toMatch(/1,\d+ rarer errors.* left out/)
})

test("in a frame, a double click on a session's node asks the embedder to open it", async () => {
  let framed = ''
  const host = createServer((_, reply) => reply.setHeader('content-type', 'text/html').end(framed)).listen(
    0,
    '127.0.0.1',
  )
  await once(host, 'listening')
  onTestFinished(() => void host.close().closeAllConnections())
  const embedder = `http://127.0.0.1:${(host.address() as any).port}`
  const { atlasUrl, second } = await filled({ embedder })
  framed = `<script>onmessage = (event) => (window.got = event.data)</script><iframe src="${atlasUrl}" width="1080" height="700"></iframe>`
  const { page } = await open(embedder)
  const frame = page.frameLocator('iframe')
  const canvas = frame.getByRole('application')
  await canvas.waitFor()
  await frame.getByRole('button', { name: /^Nodes on view/ }).click()
  await frame.getByRole('row', { name: /^Session .*Port the importer/ }).click()
  await nextFrames(page.frames()[1])
  await canvas.dblclick()
  await eventually(() => page.evaluate(() => (window as any).got)).toEqual({
    type: 'immune:open-session',
    session: second.id,
  })
})
