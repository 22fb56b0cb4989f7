// `immune ui` in a process of its own, read by Chromium and by plain requests.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { Engine } from '@immune/core'
import type { Browser } from 'playwright-core'
import { launchChromium } from '../../tests/support/chromium.ts'
import { fixture, type Fixture } from '../data/stores.ts'
import { percentile, timeAsync, type Time } from '../measure.ts'
import type { Options } from '../options.ts'
import { figure, type Row } from '../table.ts'
import { CLI } from '../tools.ts'

const RUNS = 5

async function medianMs(run: () => Promise<Time>): Promise<number> {
  const times: Time[] = []
  while (times.length < RUNS) times.push(await run())
  return percentile(times, 0.5).wall
}

/** From asking for the page, with an empty browser cache, until it shows this antibody. */
async function firstView(browser: Browser, url: string, id: string): Promise<Time> {
  const page = await browser.newPage()
  const deadline = AbortSignal.timeout(60_000)
  const time = await timeAsync(async () => {
    await page.goto(url, { waitUntil: 'commit' })
    // Playwright's own waits look too seldom to time anything.
    while (!(await page.locator('body').innerText()).includes(id)) await sleep(10, undefined, { signal: deadline })
  })
  await page.close()
  return time
}

async function measure({ size, env }: Fixture, url: string, browser: Browser): Promise<Row[]> {
  const { origin, searchParams } = new URL(url)
  const get = async (path: string): Promise<string> => {
    const response = await fetch(`${origin}/api/${path}`, {
      headers: { authorization: `Bearer ${searchParams.get('token')}` },
    })
    if (!response.ok) throw new Error(`/api/${path} answered ${response.status}`)
    return response.text()
  }
  const engine = new Engine({ env })
  // The server keeps its answers until the store changes, which would hide what they cost.
  const uncached = (run: () => Promise<Time>) => () => {
    engine.store().setNote('bench', Math.random())
    return run()
  }
  const { id } = JSON.parse(await get('antibodies')).antibodies[0] as { id: string }
  const view = await medianMs(uncached(() => firstView(browser, url, id)))

  const paths = [
    'overview',
    'revision',
    'settings',
    'antibodies',
    'antibodies?q=run',
    'antibodies?q=端口',
    `antibodies/${id}`,
  ]
  paths.push('atlas', 'atlas?part=1', 'atlas/events', 'atlas/trend', 'atlas/errors/1/sessions', 'atlas/export')
  const calls: { path: string; ms: number }[] = []
  for (const path of paths) calls.push({ path, ms: await medianMs(uncached(() => timeAsync(() => get(path)))) })
  engine.close()
  const slowest = calls.sort((a, b) => b.ms - a.ms).slice(0, 4)
  const note = slowest.map(({ path, ms }) => `${path} ${figure(ms)}`).join(', ')
  return [
    { name: `Dashboard, first view (${size} store)`, value: view, unit: 'ms', atMost: 1000 },
    {
      name: `Dashboard, slowest of ${paths.length} /api calls (${size} store)`,
      value: slowest[0]!.ms,
      unit: 'ms',
      atMost: 100,
      note,
    },
  ]
}

export async function dashboard({ folder, sizes }: Options): Promise<Row[]> {
  const rows: Row[] = []
  for (const size of sizes) {
    const place = fixture(folder, size)
    const browser = await launchChromium()
    const { cwd, env } = place
    const server = spawn(process.execPath, [CLI, 'ui', '--port', '0'], {
      cwd,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const ended = once(server, 'exit')
    try {
      const url = /http\S+/.exec(String(await Promise.race([once(server.stdout, 'data'), ended])))?.[0]
      if (!url) throw new Error('`immune ui` printed no address.')
      rows.push(...(await measure(place, url, browser)))
    } finally {
      server.kill()
      await Promise.all([ended, browser.close()])
    }
  }
  return rows
}
