// The programs that Immune is compared with, fetched once into .toolchain/.
import { execFileSync } from 'node:child_process'
import { copyFileSync, existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'

export const REPO = join(import.meta.dirname, '..')
export const CLI = join(REPO, 'apps/cli/bin/immune.cjs')
export const PEER = 'cc-safety-net@2.4.5'

const CACHE = join(REPO, '.toolchain/bench')

/** npm's `node` package holds the build from nodejs.org. Some others have no start-up snapshot, and start 3 times slower. */
export function officialNode(): string {
  const node = join(CACHE, 'node')
  if (!existsSync(node)) {
    mkdirSync(CACHE, { recursive: true })
    const fetched = execFileSync('npx', ['-y', '-p', 'node@26', 'node', '-p', 'process.execPath'], { encoding: 'utf8' })
    copyFileSync(fetched.trim(), node)
  }
  return node
}

/** The arguments that run the peer's hook. */
export function peerHook(): string[] {
  const script = join(CACHE, PEER, 'node_modules/cc-safety-net/dist/bin/cc-safety-net.js')
  if (!existsSync(script)) {
    execFileSync('npm', ['install', '--prefix', join(CACHE, PEER), '--ignore-scripts', '--no-audit', '--no-fund', PEER])
  }
  return [script, 'hook', '--coding-cli']
}
