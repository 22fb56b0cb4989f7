import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { REPOSITORY } from '../support/cli.ts'
import { desk, readJson, run, write } from './desk.ts'

const Database = createRequire(join(REPOSITORY, 'packages/store/package.json'))('better-sqlite3')
const ADD = ['plugins', 'marketplace', 'add', join(REPOSITORY, 'packages/zcode-hooks/dist')]
const INSTALL = ['plugins', 'install', 'immune@immune', '--scope', 'user']

async function installed(prepare?: (machine: ReturnType<typeof desk>) => void) {
  const machine = desk()
  machine.provideZcode()
  prepare?.(machine)
  const result = await machine.immune('install', 'zcode')
  expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Installed Immune in ZCode/) })
  const plugin = readJson(machine.home, '.zcode/cli/plugins/installed_plugins.json').plugins[0].installPath
  return { ...machine, plugin, result }
}

const oldNode = ({ bin }) => void write(join(bin, 'node'), '#!/bin/sh\necho v20.11.0\n', 0o755)

describe('immune install zcode', () => {
  it("runs ZCode's commands, and doctor then reports each verdict of the installed hook", async () => {
    const { immune, env, zcodeCalls, home, plugin } = await installed()
    expect(zcodeCalls()).toEqual([ADD, INSTALL])
    const verdicts = { off: 'let it pass, as it is off', warn: 'warned', ask: 'asked for approval', deny: 'denied it' }
    for (const [mode, verdict] of Object.entries(verdicts)) {
      env.IMMUNE_GUARD = mode
      const sample = new RegExp(`ok +ZCode: immune@immune .* recalled a sample.*the guard ${verdict}`)
      expect(await immune('doctor')).toMatchObject({ code: 0, stdout: expect.stringMatching(sample) })
    }
    expect(existsSync(join(home, '.immune'))).toBe(false)

    const input = JSON.stringify({ hook_event_name: 'UserPromptSubmit', session_id: 's', prompt: '/immune doctor' })
    const reply = execFileSync('node', [join(plugin, 'dist/launch.cjs')], { env, input, cwd: home, encoding: 'utf8' })
    expect(JSON.parse(reply).reason).toMatch(/^Nothing is wrong.*ZCode: .*denied it/s)
  })

  it('prints commands that a shell can run, when asked to or when ZCode is not on the PATH', async () => {
    const machine = desk()
    oldNode(machine)
    const absent = await machine.immune('install', 'zcode')
    expect(absent).toMatchObject({ code: 0, stdout: expect.stringMatching(/^zcode is not on your PATH/) })
    machine.provideZcode()
    const { stdout } = await machine.immune('install', 'zcode', '--print')
    expect(machine.zcodeCalls()).toEqual([])
    const lines = stdout.match(/^ {2}zcode .*/gm)!
    expect(absent.stdout).toContain(lines.join('\n'))
    expect((await run(['sh', '-ec', lines.join('\n')], { env: machine.env })).code).toBe(0)
    expect(machine.zcodeCalls()[0][3]).toBe(join(machine.home, '.immune/zcode-marketplace'))
  })

  it('names a newer Node when the one on the PATH is too old', async () => {
    const machine = await installed()
    oldNode(machine)
    expect(await machine.immune('doctor')).toMatchObject({ code: 1, stdout: expect.stringContaining('is v20.11.0') })
    // As under `./run`.
    const borrowed = write(join(machine.home, '.toolchain/node/bin/node'), '#!/bin/sh\necho v26.0.0\n', 0o755)
    machine.env.PATH = `${dirname(borrowed)}:${machine.env.PATH}`
    expect((await machine.immune('install', 'zcode')).stdout).toContain(`they will run ${process.execPath}`)
    expect(readJson(machine.plugin, '.mcp.json').mcpServers.immune.command).toBe(process.execPath)
    expect(await machine.immune('doctor')).toMatchObject({ code: 0, stdout: expect.stringContaining('recalled') })
  })

  it("stops at a failure, and passes on ZCode's words", async () => {
    const { immune, env, provideZcode, zcodeCalls } = desk()
    provideZcode()
    env.ZCODE_REFUSAL = 'Marketplaces are locked by policy'
    expect(await immune('install', 'zcode')).toMatchObject({ code: 1, stdout: expect.stringContaining('by policy') })
    expect(zcodeCalls()).toEqual([ADD])
  })

  it.each([
    [['cursor'], /not a host/],
    [['zcode', '--from', 'nowhere'], /does not exist/],
    [['zcode', '--from', 'bin'], /does not hold the plugin/],
    [['zcode', '--profile', 'web'], /for dsh only/],
    [['dsh', '--profile', '../web'], /not the name of a DSH profile/],
    [['dsh', '--from', import.meta.filename], /not a whole tarball/],
  ])('refuses %j, and writes nothing', async (args, reason) => {
    const { immune, home } = desk()
    expect(await immune('install', ...args)).toMatchObject({ code: 1, stderr: expect.stringMatching(reason) })
    expect(readdirSync(home)).toEqual(['bin'])
  })
})

describe('immune doctor', () => {
  it('finds a ZCode plugin that is damaged, gone or switched off', async () => {
    const { immune, plugin, home, env } = await installed()
    const finds = async (code, text) =>
      expect(await immune('doctor')).toMatchObject({ code, stdout: expect.stringMatching(text) })
    env.IMMUNE_GUARD = 'deny'
    write(join(plugin, 'dist/launch.cjs'), '')
    await finds(1, /let it pass, but by your settings should have denied it.*\n.*immune install zcode/)
    env.IMMUNE_GUARD = 'off'
    await finds(1, /did not recall/)
    rmSync(plugin, { recursive: true })
    await finds(1, /files are missing/)
    write(join(home, '.zcode/cli/config.json'), '\uFEFF{"plugins":{"enabledPlugins":{"immune@immune":false}}}')
    await finds(0, /zcode plugins enable immune@immune/)
  })
})

describe('immune uninstall zcode', () => {
  it('keeps the data unless asked, and then deletes only its own files', async () => {
    const { immune, home, plugin, zcodeCalls } = await installed(oldNode)
    const data = join(home, '.immune')
    await immune('add', 'Use pnpm here.')
    await immune('config', 'set', 'guard', 'deny')
    for (const file of ['notes.txt', 'cache/other.bin', 'cache/zcode-Stop.bin']) write(join(data, file), 'text')

    expect((await immune('uninstall', 'dsh', '--delete-data')).stdout).toContain('still installed in ZCode')
    expect((await immune('uninstall', 'zcode', '--delete-data', '--print')).stdout).toContain('nothing is deleted')
    expect(await immune('uninstall', 'zcode')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Removed Immune from ZCode.*zcode plugins uninstall/s),
    })
    expect(zcodeCalls().slice(2)).toEqual([
      ['plugins', 'uninstall', 'immune@immune', '--force'],
      ['plugins', 'marketplace', 'remove', 'immune'],
    ])
    expect(existsSync(plugin)).toBe(false)
    expect((await immune('list')).stdout).toContain('Use pnpm here.')

    expect(await immune('uninstall', 'zcode', '--delete-data')).toMatchObject({ code: 0 })
    expect(readdirSync(data, { recursive: true }).sort()).toEqual(['cache', 'cache/other.bin', 'notes.txt'])
  })

  it('does not say that there was nothing to remove when ZCode removed a plugin that it records elsewhere', async () => {
    const { immune, bin } = desk()
    write(join(bin, 'zcode'), '#!/bin/sh\n[ "$2" = uninstall ] || { echo No such marketplace; exit 1; }\n', 0o755)
    expect((await immune('uninstall', 'zcode')).stdout).toMatch(/zcode plugins uninstall.*No such marketplace/s)
  })

  it("removes an emptied home, but never another program's database or settings", async () => {
    const { immune, home, env } = desk()
    await immune('add', 'Use pnpm here.')
    await immune('uninstall', 'zcode', '--delete-data')
    expect(readdirSync(home)).toEqual(['bin'])

    const files = [write(join(home, 'settings.json'), '{"theme":"dark"}'), join(home, 'shop.db')]
    new Database(files[1]).exec('CREATE TABLE orders (n)').close()
    const before = files.map((file) => readFileSync(file))
    Object.assign(env, { IMMUNE_HOME: home, IMMUNE_DB_PATH: files[1] })
    expect((await immune('uninstall', 'zcode', '--delete-data')).stdout).toContain(`Left ${files[1]}`)
    expect(files.map((file) => readFileSync(file))).toEqual(before)
  })
})
