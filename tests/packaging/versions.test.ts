import { cpSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { describe, expect, it } from 'vitest'
import { packagesOf, ROOT } from '../../scripts/workspace.ts'
import { git, repository, scratchFolder } from '../support/scratch.ts'
import { run, write } from './desk.ts'

/** The workspace's real manifests, released once, with one changeset waiting. */
function released(changed: string) {
  const root = repository(scratchFolder())
  const manifests = packagesOf().map(({ dir }) => relative(ROOT, join(dir, 'package.json')))
  for (const file of [...manifests, 'package.json', 'pnpm-workspace.yaml', '.changeset/config.json']) {
    cpSync(join(ROOT, file), join(root, file))
  }
  git(root, 'add', '.')
  git(root, 'commit', '-m', 'Release')
  const versions = () => packagesOf(root).map(({ packageJson }) => `${packageJson.name}@${packageJson.version}`)
  const before = versions()
  for (const tag of before) git(root, 'tag', tag)
  write(join(root, '.changeset/fix.md'), `---\n'${changed}': patch\n---\n\nMend a thing.\n`)
  return {
    root,
    script: (name: string) => run([process.execPath, join(ROOT, 'scripts', name)], { cwd: root }),
    async version() {
      const outcome = await run([join(ROOT, 'node_modules/.bin/changeset'), 'version'], { cwd: root })
      expect(outcome).toMatchObject({ code: 0 })
      return versions()
        .flatMap((tag) => (before.includes(tag) ? [] : /\/(.*)@/.exec(tag)![1]))
        .sort()
    },
  }
}

describe('a release', () => {
  it.each([
    ['@immune/guard', ['cli', 'dsh-bundle', 'guard', 'zcode-hooks']],
    ['@immune/atlas-graph', ['atlas-graph', 'cli', 'dashboard', 'dsh-bundle', 'zcode-hooks']],
    ['@immune/zcode-hooks', ['zcode-hooks']],
  ])('of %s bumps just the packages that ship its code', async (changed, bumped) => {
    const { root, script, version } = released(changed)
    for (const _ of ['once', 'again']) expect((await script('bump-bundlers.ts')).code).toBe(0)
    expect(await version()).toEqual(bumped)
    expect(readFileSync(join(root, 'packages/zcode-hooks/CHANGELOG.md'), 'utf8').match(/Mend a thing/g)).toHaveLength(1)
    expect((await script('check-bundlers.ts')).code).toBe(0)
  })

  it('is refused when a bundler was left behind', async () => {
    const { script, version } = released('@immune/guard')
    expect(await version()).toEqual(['guard'])
    const { code, stderr } = await script('check-bundlers.ts')
    expect(code).toBe(1)
    expect(stderr.match(/^@immune\/[\w-]+/gm)!.sort()).toEqual([
      '@immune/cli',
      '@immune/dsh-bundle',
      '@immune/zcode-hooks',
    ])
  })
})
