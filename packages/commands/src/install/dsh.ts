import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { InputError } from '@immune/core'
import type { Env } from '@immune/store'
import { DSH_PACKAGE, dshHome, dshProfiles } from './dsh-profiles.ts'
import type { Host, Request } from './host.ts'
import { runProgram } from './programs.ts'
import { findPackage, isPackage, notBuilt } from './source.ts'

/** DSH makes these two on first use. */
const STANDARD_PROFILES = ['web', 'headless']
const KEPT_TARBALL = /^immune-dsh-bundle-[\da-f]{12}\.tgz$/
const TARBALL = "the path of a release's immune-dsh-bundle tarball"

async function pack(folder: string, env: Env): Promise<Buffer> {
  if (!isPackage(folder, DSH_PACKAGE)) throw new InputError(`${folder} is not ${DSH_PACKAGE}. Give ${TARBALL}.`)
  if (!existsSync(join(folder, 'dist', 'index.js'))) throw notBuilt(folder)
  const scratch = mkdtempSync(join(tmpdir(), 'immune-pack-'))
  try {
    const packed = await runProgram(['pnpm', 'pack', '--pack-destination', scratch], { env, cwd: folder })
    if (packed.isMissing) throw new InputError('DSH adds plugins with pnpm. Run "npm install --global pnpm" first.')
    if (!packed.isOk) throw new InputError(`${folder} could not be packed:\n${packed.complaint}`)
    return readFileSync(join(scratch, readdirSync(scratch)[0]!))
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

function isOurTarball(bytes: Buffer): boolean {
  try {
    return gunzipSync(bytes).includes(`"name": "${DSH_PACKAGE}"`)
  } catch {
    return false // Not gzip, or a download that was cut short.
  }
}

async function tarballOf({ engine, from = findPackage(DSH_PACKAGE, TARBALL) }: Request): Promise<Buffer> {
  if (statSync(from).isDirectory()) return pack(from, engine.env)
  const bytes = readFileSync(from)
  if (isOurTarball(bytes)) return bytes
  throw new InputError(`${from} is not a whole tarball of ${DSH_PACKAGE}.`)
}

function dropTarballs(folder: string, kept?: string): void {
  for (const file of readdirSync(folder)) if (KEPT_TARBALL.test(file) && file !== kept) rmSync(join(folder, file))
}

const plugin = (profile: string, ...words: string[]): string[] => ['dsh', 'plugin', '--profile', profile, ...words]

export const dsh: Host = {
  title: 'DSH',
  restart: 'Restart DSH.',

  async planInstall(request) {
    const { env } = request.engine
    const known = dshProfiles(env)
    const added = known.filter(({ isAdded }) => isAdded).map(({ name }) => name)
    const names = [...new Set(request.profiles ?? [...STANDARD_PROFILES, ...added])]
    const tarball = await tarballOf(request)
    // Named by content, as pnpm takes a file of the same name for the package that it already has.
    const file = `immune-dsh-bundle-${createHash('sha256').update(tarball).digest('hex').slice(0, 12)}.tgz`
    const folderOf = (name: string): string => join(dshHome(env), 'profiles', name)
    const steps = names.map((name) => {
      // pnpm reads the tarball again at later changes to the profile, so it is kept in the profile.
      const folder = folderOf(name)
      mkdirSync(folder, { recursive: true })
      writeFileSync(join(folder, file), tarball)
      // On Windows, DSH hands its arguments to a shell unquoted. It runs pnpm in the profile's folder.
      const source = process.platform === 'win32' && /\s/.test(folder) ? `file:${file}` : join(folder, file)
      // pnpm refuses to replace a package whose own tarball is gone.
      const isStranded = known.some((one) => one.name === name && one.tarball && !existsSync(one.tarball))
      const commands = [...(isStranded ? [plugin(name, 'remove', DSH_PACKAGE)] : []), plugin(name, 'add', source)]
      return { commands, tidy: () => dropTarballs(folder, file) }
    })
    const others = request.profiles ? [] : known.map(({ name }) => name).filter((name) => !names.includes(name))
    const notes = others.length ? [`For your other profiles, add: --profile ${others.join(',')}`] : []
    return { steps, notes, written: names.map((name) => join(folderOf(name), file)) }
  },

  planUninstall({ engine, profiles }) {
    const steps = dshProfiles(engine.env)
      .filter(({ name, isAdded }) => isAdded && (profiles?.includes(name) ?? true))
      .map(({ name, folder }) => ({
        commands: [plugin(name, 'remove', DSH_PACKAGE)],
        tidy: () => dropTarballs(folder),
      }))
    return { steps, notes: [] }
  },

  hasImmune: (engine) => dshProfiles(engine.env).some(({ isAdded }) => isAdded),
}
