// Changesets bumps no package for a change in its devDependencies, which is where compiled-in packages are listed.
// This writes the changesets that it would leave out. Run it at the root, just before `changeset version`.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readChangesets } from '@changesets/read'
import { compiledInto, packagesOf } from './workspace.ts'

const root = process.cwd()
const all = packagesOf(root)
const changesets = await readChangesets(root)

for (const bundler of all) {
  const { name } = bundler.packageJson
  const inside = compiledInto(bundler, all).map(({ packageJson }) => packageJson.name)
  for (const { id, summary, releases } of changesets) {
    const bumped = releases.filter(({ type }) => type !== 'none').map((release) => release.name)
    const causes = bumped.filter((one) => inside.includes(one))
    if (!causes.length || bumped.includes(name) || id.includes('--in-')) continue
    const file = join(root, '.changeset', `${id}--in-${name.replace('@immune/', '')}.md`)
    writeFileSync(file, `---\n'${name}': patch\n---\n\n${summary} (${causes.join(', ')})\n`)
  }
}
