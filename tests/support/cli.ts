import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url))

/** Runs the built `immune` command. */
export function immune(args, { env, cwd, input = '' }: any) {
  const bin = `${REPOSITORY}apps/cli/bin/immune.cjs`
  const options = { cwd, input, env: { PATH: process.env.PATH, HOME: env.IMMUNE_HOME, ...env }, maxBuffer: 1 << 28 }
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], { ...options, encoding: 'utf8' })
  return { status, stdout, stderr }
}
