// What a user gets: every package packed, and installed into an empty folder outside the checkout with scripts off.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { unzipSync } from 'fflate'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { compiledInto, packagesOf, ROOT } from '../../scripts/workspace.ts'
import { desk, readJson, run, write } from './desk.ts'

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'immune-packed-')))
const project = join(scratch, 'a project')
const all = packagesOf()
const packages = all.map((one) => ({
  ...one,
  name: one.packageJson.name,
  tarball: join(scratch, `${basename(one.dir)}.tgz`),
  installed: join(project, 'node_modules', one.packageJson.name),
}))
/** DSH's web app loads this one as a plain script. */
const NO_MODULES = ['--exclude-entrypoints', 'client']
const bin = (name: string) => join(project, 'node_modules/.bin', name)
const text = (...path: string[]) => readFileSync(join(...path), 'utf8')

/** The first block of a language, and the text block that follows it. */
function example(markdown: string, language: string) {
  const [, code, rest = ''] = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`(.*)`, 'ms').exec(markdown) ?? []
  return { code, output: /^```text\n(.*?)^```/ms.exec(rest)?.[1] }
}

async function succeed(command: string[], options = {}) {
  const { code, stdout, stderr } = await run(command, { cwd: project, ...options })
  expect(code, stdout + stderr).toBe(0)
  return stdout
}

beforeAll(async () => {
  mkdirSync(project)
  await Promise.all(packages.map(({ dir, tarball }) => succeed(['pnpm', 'pack', '--out', tarball], { cwd: dir })))
  // The DSH bundle's example is a plugin of DSH's Cordis, which DSH itself provides.
  const cordis = readJson(ROOT, 'packages/dsh-bundle/package.json').devDependencies['@deepseek-ai/cordis']
  const wanted = [...packages.map(({ tarball }) => tarball), `@deepseek-ai/cordis@${cordis}`]
  write(join(project, 'package.json'), '{ "private": true }')
  await succeed(['npm', 'install', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund', ...wanted])
})
afterAll(() => rmSync(scratch, { recursive: true, force: true }))

describe.each(packages)('$name', (one) => {
  const hasLibrary = '.' in ((one.packageJson as any).exports ?? {})

  it('passes publint and attw', async () => {
    const tool = (name: string, ...args: string[]) => succeed([join(ROOT, 'node_modules/.bin', name), ...args])
    await Promise.all([
      tool('publint', 'run', one.tarball, '--strict'),
      // attw also passes a package that has no types at all.
      hasLibrary &&
        expect(tool('attw', one.tarball, '--profile', 'esm-only', ...NO_MODULES)).resolves.not.toContain(
          'not contain types',
        ),
    ])
  })

  it('carries the licence, and those of the code compiled into it', () => {
    expect(text(one.installed, 'LICENSE')).toBe(text(ROOT, 'LICENSE'))
    const files = readdirSync(one.installed, { recursive: true, encoding: 'utf8' })
    const own = files.filter((file) => !file.includes('node_modules'))
    const notices = own
      .filter((file) => file.endsWith('THIRD-PARTY-NOTICES.txt'))
      .map((file) => text(one.installed, file))
    expect(notices).toHaveLength(compiledInto(one, all).length ? 1 : 0)
    // Where it is not minified, a bundle names each of its sources in a comment.
    const code = own.filter((file) => /\.c?js$/.test(file)).map((file) => text(one.installed, file))
    const sources = code.join('\n').matchAll(/^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm)
    for (const name of new Set([...sources].map(([, name]) => name))) expect(notices.join()).toContain(`\n${name} `)
    expect(code.join()).not.toContain(ROOT)
  })

  it.skipIf(one.name === '@immune/cli')('prints what its README says', async () => {
    const { code, output } = example(text(one.installed, 'README.md'), 'js')
    expect(output).toBeTruthy()
    const file = write(join(project, `${basename(one.dir)}.mjs`), code)
    expect(await succeed([process.execPath, file], { env: desk().env })).toBe(output)
  })
})

describe('the installed', () => {
  it("notices cover the dashboard's page wherever it is shipped", () => {
    for (const folder of ['dashboard/dist', 'cli/dist', 'dsh-bundle/dist', 'zcode-hooks/dist/plugin']) {
      const notices = text(project, 'node_modules/@immune', folder, 'THIRD-PARTY-NOTICES.txt')
      for (const part of ['\nreact ', '\nthree ', 'SIL OPEN FONT LICENSE']) expect(notices).toContain(part)
    }
  })

  it('command keeps an antibody, and replays the trace in docs/traces.md', async () => {
    const { env } = desk()
    await succeed([bin('immune'), 'add', 'Use pnpm here.'], { env })
    const listed = JSON.parse(await succeed([bin('immune'), 'list', '--json'], { env }))
    expect(listed).toMatchObject([{ advice: 'Use pnpm here.' }])
    const { code: trace } = example(text(ROOT, 'docs/traces.md'), 'jsonl')
    await succeed([bin('immune'), 'replay', write(join(project, 'trace.jsonl'), trace)], { env })
    const unmet = write(join(project, 'unmet.jsonl'), trace.replace('"shown":["', '"shown":["not '))
    expect((await run([bin('immune'), 'replay', unmet], { env })).code).toBe(1)
  })

  it.each(['immune ui', 'immune-dashboard'])('%s serves the page and its data', async (line) => {
    const { env } = desk()
    await succeed([bin('immune'), 'add', 'Use pnpm here.'], { env })
    const [name, ...args] = line.split(' ')
    const server = spawn(bin(name), [...args, '--port', '0'], {
      env,
      cwd: project,
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    onTestFinished(() => void server.kill())
    const [printed] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')])
    const url = new URL(/http:\S+/.exec(String(printed))![0])
    const script = /src="([^"]+)"/.exec(await (await fetch(url)).text())![1]
    expect((await fetch(new URL(script, url))).status).toBe(200)
    const token = new URLSearchParams(url.hash.slice(1) || url.search).get('token')
    const answer = await fetch(new URL('/api/antibodies', url), { headers: { authorization: `Bearer ${token}` } })
    expect(await answer.text()).toContain('Use pnpm here.')
  })

  it('command finds the host packages beside it, and the ZCode hook works', async () => {
    const { env, provideZcode, zcodeCalls, home } = desk()
    provideZcode()
    await succeed([bin('immune'), 'install', 'dsh', 'zcode'], { env })
    expect(readdirSync(join(home, '.dsh/profiles/web'))).toEqual([expect.stringMatching(/\.tgz$/)])
    expect(zcodeCalls()[0][3]).toBe(join(project, 'node_modules/@immune/zcode-hooks/dist'))
    const report = await succeed([bin('immune'), 'doctor'], { env: { ...env, IMMUNE_GUARD: 'deny' } })
    expect(report).toMatch(/ZCode: .* learned and recalled a sample.*denied it/)
  })
})

it("a release's files install with no clone and no build", async () => {
  const { immune, provideZcode, home } = desk()
  provideZcode()
  const folder = join(home, 'release')
  await succeed([process.execPath, join(ROOT, 'scripts/release-files.ts'), folder])
  const [tarball, zip] = readdirSync(folder).sort()
  expect([tarball, zip].join()).toMatch(/^immune-dsh-bundle-[\d.]+tgz,immune-zcode-[\d.]+zip$/)
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(folder, zip))))) {
    write(join(home, 'unpacked', name), Buffer.from(bytes))
  }
  expect(existsSync(join(home, 'unpacked/plugin/LICENSE'))).toBe(true)
  expect((await immune('install', 'dsh', '--from', join(folder, tarball))).code).toBe(0)
  expect((await immune('install', 'zcode', '--from', 'unpacked')).code).toBe(0)
  expect(await immune('doctor')).toMatchObject({ code: 0, stdout: expect.stringContaining('learned and recalled') })
})
