import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { joinRecords } from '@immune/atlas-graph'
import { BLANK_ANTIBODY } from '@immune/store'
import * as fc from 'fast-check'
import { micromark } from 'micromark'
import { gfm, gfmHtml } from 'micromark-extension-gfm'
import { expect, test } from 'vitest'
import { literal } from '../src/atlas/markdown.ts'
import { atlasPart, readAtlas } from '../src/atlas/read.ts'
import { recentEvents, trend } from '../src/index.ts'
import { workbench } from './workbench.ts'

const render = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] })

test('sums up this project, or all of them', async () => {
  const { run, teach, elsewhere, root } = workbench()
  teach()
  teach(elsewhere)
  const { text } = await run('atlas')
  expect(text).toMatch(/^1 occurrence of 1 distinct error; 1 with a lesson\.\n/)
  expect(text).toContain('npm install: npm error Unsupported URL Type')
  expect((await run('atlas --all')).data).toMatchObject({ occurrences: 2, errors: 2, projects: 2, sessions: 2 })
  expect((await run('atlas', { cwd: root })).data.occurrences).toBe(0)
  expect(await run('atlas burn')).toMatchObject({ failed: true, text: expect.stringContaining('export, clear') })
})

test('a call with two errors is two occurrences and one failed call', async () => {
  const { run, session } = workbench()
  const findings = [
    '/shop/src/cart.js',
    '  1:1  error  Unexpected var, use let or const instead  no-var',
    "  2:7  error  Expected '===' and instead saw '=='  eqeqeq",
  ]
  session().bash('npx eslint .', findings.join('\n'), 1)
  const { text } = await run('atlas export')
  expect(text).toContain('2 occurrences of 2 distinct errors')
  expect(text).toMatch(/## Failed calls by day\n\n\| Day \(UTC\) \| Calls \| Failed \|.*\n.*\n\| [\d-]+ \| 1 \| 1 \|/)
})

test('a bare exit is muted from its fifth time, counted, and shown by showNoise', async () => {
  const { run, session, engine, cwd } = workbench()
  const one = session()
  for (let time = 0; time < 4; time++) one.bash('./check.sh', '', 3)
  expect((await run('atlas')).data).toMatchObject({ occurrences: 4, muted: { noise: 0 } })
  one.bash('./check.sh', '', 3)
  expect((await run('atlas')).data).toMatchObject({ occurrences: 0, muted: { noise: 1 } })
  expect(recentEvents({ engine, cwd })).toEqual([])
  await run('config set showNoise true')
  expect((await run('atlas')).data).toMatchObject({ occurrences: 5, muted: { noise: 0 } })
})

test('a prefix of the line or the call is ignored in any case, until that is undone', async () => {
  const { run, teach } = workbench()
  teach()
  for (const prefix of ['NPM ERROR unsupported URL Type "workspace:"', 'npm install']) {
    await run(`atlas ignore ${prefix}`)
    expect((await run('atlas')).data).toMatchObject({ errors: 0, muted: { ignored: 1 } })
    await run(`atlas unignore ${prefix}`)
    expect((await run('atlas')).data.errors).toBe(1)
  }
  expect((await run('atlas ignore')).failed).toBe(true)
  expect((await run('atlas unignore make')).failed).toBe(true)
})

test("clearing keeps retros, antibodies, Immune's faults and other projects", async () => {
  const { run, teach, tool, engine, elsewhere } = workbench()
  tool('atlas_retro', { title: 'Install', lesson: 'Use pnpm install, not npm.' }, { session: teach().session })
  teach(elsewhere)
  engine.report('distill', new Error('Out of range'))
  const before = (await run('atlas')).data
  expect(before).toMatchObject({ errors: 2, faults: 1, retros: 1 })
  expect((await run('atlas clear')).data).toEqual({ cleared: 1 })
  expect((await run('atlas')).data).toMatchObject({ errors: 1, faults: 1, retros: 1, antibodies: before.antibodies })
  expect((await run('atlas --all')).data.errors).toBe(2)
})

test('reads a store of several parts whole, with the latest 400 events and the repeats of each day', () => {
  const { teach, engine, cwd } = workbench()
  teach()
  teach()
  const store = engine.store()
  const later = Date.now() + 1000
  store.write(() => {
    for (let at = 0; at < 7000; at++) {
      const error = { signature: `s${at}`, kind: 'tool', name: 'edit', line: `error ${at}`, bare: 0 } as const
      store.errors.record({ ...error, project: 1, session: 1, turn: 1, at: later + at })
    }
  })
  const context = { engine, cwd }
  const events = recentEvents(context, { project: 1 })
  const whole = readAtlas(context)
  const parts = [0, 1, 2, 3].map((part) => atlasPart(context, {}, part))
  expect(whole.errors).toHaveLength(7001)
  expect(whole).toMatchObject(joinRecords(parts))
  expect(parts.map(({ isLast }) => isLast)).toEqual([false, false, false, true])
  expect([events.length, events[0].line, events[399].line]).toEqual([400, 'error 6999', 'error 6600'])
  expect(trend(context).at(-1)).toMatchObject({ repeats: 1 })
})

test('the export holds errors, antibodies and retros as text, and overwrites no file', async () => {
  const { run, teach, session, tool, cwd } = workbench()
  tool(
    'atlas_retro',
    { title: '[a](b) *c*', lesson: 'Use pnpm install.', tags: ['deps'] },
    { session: teach().session },
  )
  session().bash('make', 'Error: <script>x</script> | ![i](i.png) at https://example.com/a', 2)
  await run('atlas export notes/atlas.md')
  const html = render(readFileSync(join(cwd, 'notes', 'atlas.md'), 'utf8'))
  for (const text of ['[a](b) *c*', 'Use pnpm install.', '| ![i](i.png) at', '<td>deps</td>'])
    expect(html).toContain(text)
  expect(html).not.toMatch(/<(?:script|img|a|em)\b/)
  expect(await run('atlas export notes/atlas.md')).toMatchObject({
    failed: true,
    text: expect.stringContaining('exists'),
  })
})

test('the export escapes stored text in every column', async () => {
  const { run, teach, engine } = workbench()
  teach()
  const [store, markup] = [engine.store(), '*x*']
  const { n: project } = store.projects.ensure({ root: `/work/${markup}`, path: `/work/${markup}` })
  const met = { project, signature: 's', kind: 'tool', name: markup, line: markup, bare: 0 } as const
  store.errors.record({ ...met, session: 0, turn: 0, at: Date.now() })
  store.antibodies.save({ ...BLANK_ANTIBODY, project, advice: markup, signatures: ['s'] })
  const html = render((await run('atlas export --all')).text)
  // Two rankings, the antibody's advice and project, and the error's call, line and project.
  expect(html.split(`<td>${markup}</td>`).length - 1).toBe(7)
  expect(html).not.toContain('<em>')
})

test('any text renders as itself, in a line and in a table', async () => {
  const pieces = [...'\\`*_[]()<>|&~#!$-:=" \na1', '&amp;', '<b>', 'www.a.com', 'http://a.b', 'a@b.cd', '[^1]']
  const escaped = (text) =>
    text.replace(/[&<>"]/g, (char) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' })[char])
  const property = fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 14 }), (stored) => {
    const expected = escaped(stored.replace(/\s+/g, ' ').trim())
    const shown = (markdown) => render(markdown).replace(/<\/?code>/g, '')
    expect(shown(`x ${literal(stored)} y`)).toBe(`<p>x ${expected} y</p>`)
    // A code span in a table has no way to hold exactly one backslash before a pipe.
    const withoutBackslashes = (text) => (stored.includes('\\|') ? text.replaceAll('\\', '') : text)
    const table = shown(`| a | b |\n| - | - |\n| ${literal(stored, true)} | end |`)
    expect(withoutBackslashes(table)).toContain(withoutBackslashes(`<td>${expected}</td>\n<td>end</td>`))
  })
  await fc.assert(property, { seed: 1, numRuns: 400 })
})
