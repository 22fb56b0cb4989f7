// Runs actionlint, which is no npm package: from the PATH, or installed into .toolchain/ with micromamba or Go.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './workspace.ts'

const VERSION = '1.7.12'
const home = join(ROOT, '.toolchain', `actionlint-${VERSION}`)
const env = { ...process.env, GOBIN: join(home, 'bin') }
const INSTALLERS = [
  ['micromamba', 'create', '-y', '-q', '-p', home, '--override-channels', '-c', 'conda-forge', `actionlint=${VERSION}`],
  ['go', 'install', `github.com/rhysd/actionlint/cmd/actionlint@v${VERSION}`],
]

const works = ([program, ...args]: string[]): boolean => spawnSync(program!, args, { env }).status === 0
const find = (): string | undefined =>
  ['actionlint', join(home, 'bin', 'actionlint')].find((program) => works([program, '-version']))

const actionlint = find() ?? (INSTALLERS.some(works) ? find() : undefined)
if (actionlint) {
  const workflows = readdirSync(join(ROOT, '.github/workflows')).map((file) => `.github/workflows/${file}`)
  process.exitCode = spawnSync(actionlint, workflows, { cwd: ROOT, stdio: 'inherit' }).status ?? 1
} else {
  console.error(
    'The workflows were not checked: actionlint is missing, and neither micromamba nor Go could install it.',
  )
  if (process.env.GITHUB_ACTIONS) process.exitCode = 1
}
