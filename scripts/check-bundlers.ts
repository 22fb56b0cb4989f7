// Refuses a release in which a package keeps its released version although a package compiled into it has a new one.
// Run it at the root of a clone that has its tags.
import { spawnSync } from 'node:child_process'
import { relative } from 'node:path'
import type { Package } from '@manypkg/get-packages'
import { compiledInto, packagesOf } from './workspace.ts'

const all = packagesOf(process.cwd())

/** Undefined when there is no such tag, or the package did not exist then. */
function versionAt(tag: string, { dir }: Package): string | undefined {
  const file = `${relative(process.cwd(), dir).replaceAll('\\', '/')}/package.json`
  const { status, stdout, error } = spawnSync('git', ['show', `refs/tags/${tag}:${file}`], { encoding: 'utf8' })
  if (error) throw error
  return status === 0 ? (JSON.parse(stdout) as Package['packageJson']).version : undefined
}

for (const bundler of all) {
  const tag = `${bundler.packageJson.name}@${bundler.packageJson.version}`
  if (!versionAt(tag, bundler)) continue
  const changed = compiledInto(bundler, all).filter((one) => versionAt(tag, one) !== one.packageJson.version)
  if (!changed.length) continue
  const names = changed.map(({ packageJson }) => packageJson.name).join(', ')
  console.error(`${tag} was released with other versions of ${names}. Add a changeset for it, and run release:version.`)
  process.exitCode = 1
}
