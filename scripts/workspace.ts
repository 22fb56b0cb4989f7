import { join } from 'node:path'
import { getPackagesSync, type Package } from '@manypkg/get-packages'

export const ROOT = join(import.meta.dirname, '..')

/** The packages that are released. */
export function packagesOf(root: string = ROOT): Package[] {
  return getPackagesSync(root).packages.filter(({ packageJson }) => !packageJson.private)
}

/**
 * The packages whose code `bundler` ships inside itself. A sibling among its `devDependencies` is compiled in,
 * along with all that this sibling needs, unless the bundler has that installed beside it.
 */
export function compiledInto(bundler: Package, all: Package[]): Package[] {
  const named = (ranges: object = {}): Package[] => all.filter((one) => one.packageJson.name in ranges)
  const beside = named(bundler.packageJson.dependencies)
  const found = new Set(named(bundler.packageJson.devDependencies))
  for (const { packageJson } of found) {
    for (const next of named({ ...packageJson.dependencies, ...packageJson.devDependencies })) {
      if (!beside.includes(next)) found.add(next)
    }
  }
  return [...found]
}
