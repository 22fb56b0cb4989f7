import { mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { git, repository, scratchFolder } from '../../../tests/support/scratch.ts'
import { branchOf, IN_MEMORY, locate, Store } from '../src/index.ts'

function projectFinder() {
  const store = new Store(IN_MEMORY)
  return (folder) => store.projects.ensure(locate(folder)).n
}

test('subfolders, links and worktrees belong to the main checkout', () => {
  const [root, projectOf] = [scratchFolder(), projectFinder()]
  const main = repository(join(root, 'app'))
  mkdirSync(join(main, 'web/src'), { recursive: true })
  symlinkSync(join(main, 'web'), join(root, 'link'))
  git(main, 'worktree', 'add', '-b', 'cart', join(root, 'tree'))
  const folders = [join(root, 'tree'), join(main, 'web/src'), join(root, 'link'), main]
  expect(new Set(folders.map(projectOf)).size).toBe(1)
  expect(locate(join(root, 'tree'))).toMatchObject({ root: join(root, 'tree'), path: main })
  expect([branchOf(join(root, 'tree')), branchOf(join(main, 'web')), branchOf(root)]).toEqual([
    'cart',
    'main',
    undefined,
  ])
})

test('unrelated repositories of the same name are apart', () => {
  const [root, projectOf] = [scratchFolder(), projectFinder()]
  expect(projectOf(repository(join(root, 'a/app')))).not.toBe(projectOf(repository(join(root, 'b/app'))))
})

test('second clones and a renamed folder share by origin, however it is spelled', () => {
  const [root, projectOf] = [scratchFolder(), projectFinder()]
  const first = projectOf(repository(join(root, 'one'), 'git@example.com:Team/shop.git'))
  const second = repository(join(root, 'two'), 'https://dev:not-a-secret@example.com/team/shop')
  expect(locate(second).origin).toBe('example.com/team/shop')
  expect(projectOf(second)).toBe(first)
  expect(projectOf(repository(join(root, 'three'), 'ssh://git@example.com:2222/team/shop.git/'))).toBe(first)
  renameSync(join(root, 'one'), join(root, 'renamed'))
  expect(projectOf(join(root, 'renamed'))).toBe(first)
})

test('a clone of a local folder shares with that folder', () => {
  const [root, projectOf] = [scratchFolder(), projectFinder()]
  const source = repository(join(root, 'source'))
  git(root, 'clone', source, 'copy')
  expect(projectOf(source)).toBe(projectOf(join(root, 'copy')))
})

test('a changed remote keeps the project, but another repository at the same path does not inherit it', () => {
  const [folder, projectOf] = [join(scratchFolder(), 'work'), projectFinder()]
  const first = projectOf(repository(folder, 'https://example.com/a/shop'))
  git(folder, 'remote', 'set-url', 'origin', 'https://example.com/b/shop')
  expect(projectOf(folder)).toBe(first)
  rmSync(folder, { recursive: true })
  expect(projectOf(repository(folder, 'https://example.com/c/blog'))).not.toBe(first)
})

test('a folder keeps its project as it gains a repository and a remote', () => {
  const [root, projectOf] = [scratchFolder(), projectFinder()]
  const [plain, local] = [join(root, 'plain'), repository(join(root, 'local'))]
  mkdirSync(plain)
  const before = [plain, local].map(projectOf)
  repository(plain, 'https://example.com/a/plain')
  git(local, 'remote', 'add', 'origin', 'https://example.com/a/local')
  expect([plain, local].map(projectOf)).toEqual(before)
})

test('a repository with no remote leaves nothing to another at its path, where their births tell them apart', () => {
  const [folder, { projects }] = [join(scratchFolder(), 'work'), new Store(IN_MEMORY)]
  const first = projects.ensure(locate(repository(folder))).n
  rmSync(folder, { recursive: true })
  const place = locate(repository(folder, 'https://example.com/c/blog'))
  expect(projects.find({ ...place, isBornExact: false }).n).toBe(first)
  expect(projects.ensure(place).n).not.toBe(first)
})

test('a folder that does not exist is its own project', () => {
  expect(locate('/no/such/shop')).toEqual({ root: '/no/such/shop', path: '/no/such/shop' })
})

test.each([
  ['the first', ['a', 'b']],
  ['the second', ['b', 'a']],
])('clones of a template part when %s gets its own remote', (_, order) => {
  const [root, projectOf] = [scratchFolder(), projectFinder()]
  const [a, b] = ['a', 'b'].map((name) => repository(join(root, name), 'https://example.com/starter'))
  const first = projectOf(a)
  expect(projectOf(b)).toBe(first)
  for (const name of order) {
    git(join(root, name), 'remote', 'set-url', 'origin', `https://example.com/${name}`)
    expect([projectOf(a) === first, projectOf(b) === first]).toEqual([true, false])
  }
})
