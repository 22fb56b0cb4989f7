import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { installDsh } from '../dsh/rig/install.ts'
import { desk, readJson, run, write } from './desk.ts'

it('with --print, writes only the tarball that the printed command adds, and says so', async () => {
  const { immune, home } = desk()
  const { stdout } = await immune('install', 'dsh', '--profile', 'web', '--print', '--json')
  const [{ commands, text }] = JSON.parse(stdout).hosts
  const tarball = commands[0].at(-1)
  const folder = join(home, '.dsh/profiles/web')
  expect(readdirSync(folder).map((file) => join(folder, file))).toEqual([tarball])
  expect(text).toContain(`Wrote ${tarball}, which these commands need.`)
})

describe('immune install dsh, with the real DSH', () => {
  it('installs, is diagnosed, repairs and uninstalls', async () => {
    const { immune, provide, home, env } = desk()
    const profile = (name, ...path) => join(home, '.dsh/profiles', name, ...path)
    const bundles = (name) => readJson(profile(name, 'package.json')).dsh.profile.bundles
    const tarballs = (name) => readdirSync(profile(name)).filter((file) => file.endsWith('.tgz'))
    const says = async (args: string[], code, text) =>
      expect(await immune(...args)).toMatchObject({ code, stdout: expect.stringMatching(text) })

    await says(['install', 'dsh'], 0, /not on your PATH.*--profile web add .*--profile headless add /s)
    const dsh = provide('dsh', await installDsh())
    await says(['install', 'dsh'], 0, /^Installed Immune in DSH/)
    // The tarball's folder was there first, which must not keep DSH from giving the profile its own bundles.
    expect(bundles('web')).toEqual(expect.arrayContaining(['@deepseek-ai/dsh-web-app', '@immune/dsh-bundle']))
    expect(bundles('headless')).toContain('@immune/dsh-bundle')

    rmSync(profile('web', 'node_modules'), { recursive: true })
    await says(['doctor'], 1, /ok +DSH: .*headless learned and recalled.*PROBLEM +DSH: Profile web .* missing/s)
    expect((await run([dsh, 'plugin', '--profile', 'web', 'install'], { env })).code).toBe(0)

    write(join(home, '.dsh/cordis.patch.yml'), '- id: immune\n  config:\n    guard: warn\n    order: !!js 1 + 1\n')
    write(profile('headless', 'cordis.patch.yml'), '- id: immune\n  disabled: true\n')
    await says(['doctor'], 0, /switched off in profile headless.*profile web learned.*the guard warned of it/s)
    write(join(home, '.dsh/.env'), 'IMMUNE_GUARD=deny\nIMMUNE_LOCALE=fr\nIMMUNE_HOME=~/elsewhere\n')
    await says(['doctor'], 1, /the guard denied it.*In profile web: .*IMMUNE_LOCALE.*another store/s)
    rmSync(join(home, '.dsh/.env'))

    // Another build of the same version, while the tarball that the profile names is missing.
    const kept = profile('web', tarballs('web')[0])
    mkdirSync(join(home, 'next'))
    await run(['tar', '-xzf', kept, '-C', join(home, 'next')])
    write(join(home, 'next/package/dist/added.js'), '')
    const download = join(home, 'download.tgz')
    await run(['tar', '-czf', download, '-C', join(home, 'next'), 'package'])
    rmSync(kept)
    await says(['doctor'], 1, /tgz is gone.*\n.*immune install dsh --profile web/)
    await says(['install', 'dsh', '--profile', 'web', '--from', 'download.tgz'], 0, /^Installed/)
    rmSync(download)
    expect(existsSync(profile('web', 'node_modules/@immune/dsh-bundle/dist/added.js'))).toBe(true)
    await says(['doctor'], 0, /^Nothing is wrong/)

    await immune('add', 'Use pnpm here.')
    await says(['uninstall', 'dsh', '--profile', 'web', '--delete-data'], 1, /^Removed.*still installed in DSH/s)
    expect([bundles('web').includes('@immune/dsh-bundle'), tarballs('web')]).toEqual([false, []])
    await says(['uninstall', 'dsh'], 0, /--profile headless remove/)
    await says(['uninstall', 'dsh'], 0, /nothing to remove/)
    expect(existsSync(profile('headless', 'node_modules/@immune/dsh-bundle'))).toBe(false)
    await says(['list'], 0, /Use pnpm here/)
  })
})
