import { execFile, execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { REPOSITORY } from '../support/cli.ts'
import { scratchFolder } from '../support/scratch.ts'

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'))

export function write(file: string, text: string | Buffer, mode?: number) {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text, { mode })
  return file
}

/** Runs a program to its end, whatever its exit code. */
export function run([program, ...args]: string[], options: object = {}) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    const settings = { encoding: 'utf8', maxBuffer: 1 << 26, ...options } as const
    execFile(program, args, settings, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    )
  })
}

let installer: object | undefined

/** With another HOME, pnpm would lose the person's registry settings and download everything again. */
function installerEnv() {
  const ask = (...args: string[]) => execFileSync('pnpm', args, { encoding: 'utf8' }).trim()
  return (installer ??= {
    npm_config_userconfig: process.env.npm_config_userconfig ?? join(process.env.HOME!, '.npmrc'),
    pnpm_config_store_dir: dirname(ask('store', 'path')),
    pnpm_config_prefer_offline: 'true',
    XDG_CACHE_HOME: process.env.XDG_CACHE_HOME ?? join(process.env.HOME!, '.cache'),
  })
}

/** A person's machine: a home with an awkward name, and a PATH with only the hosts that a test puts there. */
export function desk() {
  const home = join(scratchFolder(), "张 o'neil")
  const bin = join(home, 'bin')
  mkdirSync(bin, { recursive: true })
  // The person's own Node: the product knows that hosts do not have the one that `./run` borrows.
  const system = scratchFolder()
  symlinkSync(process.execPath, join(system, 'node'))
  const hostless = process.env
    .PATH!.split(delimiter)
    .filter((folder) => !['dsh', 'zcode'].some((name) => existsSync(join(folder, name))))
  const inherited = Object.entries(process.env).filter(([name]) => !/^(?:IMMUNE|DSH|ZCODE|XDG|p?npm)_/.test(name))
  const env: Record<string, string | undefined> = {
    ...Object.fromEntries(inherited),
    ...installerEnv(),
    HOME: home,
    PATH: [bin, system, ...hostless].join(delimiter),
    DSH_TELEMETRY_DISABLED: '1',
  }
  const provide = (name: string, script: string) =>
    write(join(bin, name), `#!/bin/sh\nexec "${process.execPath}" "${script}" "$@"\n`, 0o755)
  const calls = join(home, 'zcode-calls.jsonl')
  return {
    home,
    bin,
    env,
    provide,
    provideZcode: () => provide('zcode', join(import.meta.dirname, 'zcode-stand-in.cjs')),
    zcodeCalls: () =>
      (existsSync(calls) ? readFileSync(calls, 'utf8').trim().split('\n') : []).map((line) => JSON.parse(line)),
    immune: (...args: string[]) =>
      run([process.execPath, join(REPOSITORY, 'apps/cli/bin/immune.cjs'), ...args], { env, cwd: home }),
  }
}
