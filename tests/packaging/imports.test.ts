import { globSync, readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { dirname, join, resolve, sep } from 'node:path'
import { parseSync, Visitor } from 'rolldown/utils'
import { describe, expect, it } from 'vitest'
import { packagesOf, ROOT } from '../../scripts/workspace.ts'

const section = /^## Packages\n(.*?)^## /ms.exec(readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8'))![1]
const namesIn = (text: string) => [...text.matchAll(/`([\w-]+)`/g)].map(([, name]) => `@immune/${name}`)
const rows = [...section.matchAll(/^\| (`[^|]*)\|/gm)].map(([, cell]) => namesIn(cell))
const rowOf = (name: string) => rows.findIndex((row) => row.includes(name))
const pure = namesIn(/^.* do no I\/O\.$/m.exec(section)![0])
const packages = packagesOf().map((one) => ({ ...one, name: one.packageJson.name }))

function targetsIn(file: string) {
  const sources = []
  const take = ({ source }) => void sources.push(source)
  new Visitor({
    ImportDeclaration: take,
    ImportExpression: take,
    TSImportType: take,
    ExportAllDeclaration: take,
    ExportNamedDeclaration: take,
    CallExpression: ({ callee, arguments: [source] }) => callee.name === 'require' && take({ source }),
  }).visit(parseSync(file, readFileSync(file, 'utf8')).program)
  return sources.map((source) => source?.value).filter((value) => typeof value === 'string')
}

/** What the files that a package ships import, types included. */
function importsOf(dir: string) {
  return globSync('{src,bin,page/src,client}/**/*.{ts,tsx,js,cjs}', { cwd: dir }).flatMap((file) =>
    targetsIn(join(dir, file)).map((target) => ({ file, target })),
  )
}

it('docs/architecture.md lists every package once', () => {
  expect(rows.flat().sort()).toEqual(packages.map(({ name }) => name).sort())
})

describe.each(packages)('$name', ({ name, dir, packageJson }) => {
  const imports = importsOf(dir)
  const declared = Object.keys({ ...packageJson.dependencies, ...packageJson.devDependencies })
  const named = imports
    .filter(({ target }) => !/^[.#]/.test(target) && !isBuiltin(target))
    .map((one) => ({ ...one, owner: /^(?:@[^/]+\/)?[^/]+/.exec(one.target)![0] }))

  it('declares every package that it imports', () => {
    expect(imports).not.toEqual([])
    expect(named.filter(({ owner }) => !declared.includes(owner) && !declared.includes(`@types/${owner}`))).toEqual([])
  })

  it('depends only on rows below its own, through their public exports', () => {
    expect(declared.filter((other) => other.startsWith('@immune/') && rowOf(other) <= rowOf(name))).toEqual([])
    expect(named.filter(({ owner, target }) => owner.startsWith('@immune/') && owner !== target)).toEqual([])
    const leaves = ({ file, target }) => !resolve(dir, dirname(file), target).startsWith(dir + sep)
    expect(imports.filter((one) => one.target.startsWith('.') && leaves(one))).toEqual([])
  })

  it.runIf(pure.includes(name))('does no I/O', () => {
    const harmless = /^node:(?:path|util)\b/
    expect(imports.filter(({ target }) => isBuiltin(target) && !harmless.test(target))).toEqual([])
  })
})
