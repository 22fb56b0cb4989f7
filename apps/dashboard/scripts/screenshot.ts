// Takes docs/dashboard.png from a scratch store that is filled with the repository's fixtures. Build first.
import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { AGENT_TOOLS } from '@immune/commands'
import { Engine, type Event } from '@immune/core'
import { startDashboard } from '@immune/dashboard'
import { PNG } from 'pngjs'
import { launchChromium } from '../../../tests/support/chromium.ts'

type Line = Event | { type: 'retro' | 'command' | 'settings'; session: string; input?: unknown }

const ROOT = join(import.meta.dirname, '../../..')
const FOLDERS = ['shop', 'blog', 'wiki', 'docs', 'storefront'].map((name) => `/home/dev/${name}`)
const SPAN_MS = 28 * 86_400_000

function linesOf<Item>(pattern: string): Item[][] {
  const files = globSync(pattern, { cwd: ROOT }).sort()
  return files.map((file) =>
    readFileSync(join(ROOT, file), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line) as Item),
  )
}

const home = mkdtempSync(join(tmpdir(), 'immune-screenshot-'))
const env = { IMMUNE_HOME: home, DSH_HOME: home }
let now = Date.now() - SPAN_MS
// The agent in a recorded scenario never saw the advice, so only the scripted fixtures earn verdicts.
const [scripted, recorded] = [true, false].map((verdicts) => new Engine({ env, verdicts, now: () => now })) as [
  Engine,
  Engine,
]

const scenarios = linesOf<Partial<Record<'teach' | 'again' | 'unrelated', Line[]>>>(
  'tests/scenarios/*/pitfalls.jsonl',
).flat()
const stories = scenarios.map(({ teach = [], again = [], unrelated = [] }, index) => {
  const folder = FOLDERS[index % FOLDERS.length]!
  const text = JSON.stringify([...teach, ...again, ...unrelated]).replace(/\/home\/dev\/[\w-]+/g, folder)
  return { engine: recorded, lines: JSON.parse(text) as Line[] }
})
linesOf<Line>('test-fixtures/**/*.jsonl').forEach((lines, index, all) => {
  stories.splice(Math.floor((index / all.length) * stories.length), 0, { engine: scripted, lines })
})

stories.forEach(({ engine, lines }, story) => {
  let cwd = ROOT
  for (const line of lines) {
    const session = `${story}-${line.session}`
    now += Math.floor(SPAN_MS / stories.length / lines.length)
    if (line.type === 'start') cwd = line.cwd
    if (line.type === 'retro')
      AGENT_TOOLS.find(({ name }) => name === 'atlas_retro')!.run({ engine, cwd, session }, line.input)
    else if (line.type !== 'command' && line.type !== 'settings')
      engine.handle({ ...(line as Event), session, at: undefined })
  }
  engine.settle()
})

const dashboard = await startDashboard({ engine: scripted, cwd: ROOT, port: 0 })
const browser = await launchChromium()
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' })
  await page.goto(`${dashboard.url}#view=atlas&lang=en`)
  await page.getByRole('application').waitFor()
  await page.waitForTimeout(3000)
  // Six bits a colour look the same, and halve the file.
  const image = PNG.sync.read(await page.screenshot())
  image.data = Buffer.from(image.data.map((value, at) => (at % 4 === 3 ? value : value & 0xfc)))
  writeFileSync(
    join(ROOT, 'docs/dashboard.png'),
    PNG.sync.write(image, { colorType: 2, deflateStrategy: 0, filterType: 0 }),
  )
} finally {
  await browser.close()
  await dashboard.close()
  for (const engine of [scripted, recorded]) engine.close()
  rmSync(home, { recursive: true })
}
