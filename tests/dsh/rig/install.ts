import { exec } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'

const shell = promisify(exec)
const MANIFEST = join(import.meta.dirname, '../host')
const BUNDLE = join(import.meta.dirname, '../../../packages/dsh-bundle')
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'immune-tests')

/** Installs the pinned DSH outside the workspace, once for each lockfile, and gives the path of its entry script. */
export async function installDsh() {
  const lockfile = readFileSync(join(MANIFEST, 'pnpm-lock.yaml'))
  const folder = join(CACHE, `dsh-${createHash('sha256').update(lockfile).digest('hex').slice(0, 12)}`)
  const entry = join(folder, 'node_modules/@deepseek-ai/dsh/lib/bin.js')
  if (existsSync(entry)) return entry
  mkdirSync(CACHE, { recursive: true })
  // Built aside and renamed, so that an interrupted or parallel run never leaves half an install.
  const draft = mkdtempSync(`${folder}-`)
  try {
    cpSync(MANIFEST, draft, { recursive: true })
    await shell('pnpm install --frozen-lockfile --ignore-scripts --prefer-offline', { cwd: draft })
    if (!existsSync(entry)) renameSync(draft, folder)
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
  return entry
}

/** Packs the built bundle and adds the tarball to a profile, as a user does. */
export async function addBundle(dsh: string, dshHome: string, profile: string) {
  const folder = join(dshHome, 'downloads', profile)
  await shell(`pnpm pack --pack-destination "${folder}"`, { cwd: BUNDLE })
  const tarball = join(folder, readdirSync(folder)[0]!)
  await shell(`"${process.execPath}" "${dsh}" plugin --profile ${profile} add "${tarball}" --prefer-offline`, {
    cwd: folder,
    env: { ...process.env, DSH_HOME: dshHome, DSH_TELEMETRY_DISABLED: '1' },
  })
}
