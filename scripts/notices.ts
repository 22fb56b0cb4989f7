// Writes the licences of the third-party code that the package in the current folder compiles in, into the folder given.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { build } from 'esbuild'
import { ROOT } from './workspace.ts'

interface Manifest {
  name: string
  version: string
  license?: string
  author?: string | { name: string }
  dependencies?: object
}

const PAGE = join(ROOT, 'apps/dashboard/page')

const manifestOf = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest

/** Every file that these entry points reach, by the bundler's own resolution. */
async function reachedFrom(entry: string, external: string[] = []): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [entry],
    external,
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    loader: { '.woff2': 'empty' },
    outdir: 'unwritten',
    write: false,
    metafile: true,
    logLevel: 'error',
  })
  return Object.keys(metafile.inputs).map((file) => resolve(file))
}

function noticeOf(folder: string): string {
  const { name, version, license = 'no licence field', author } = manifestOf(folder)
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|copying|notice)(?![\w-]*\.[cm]?js$)/i.test(file))
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim())
  const owner = (typeof author === 'string' ? author : author?.name) ?? 'its authors'
  const text = texts.join('\n\n') || `By ${owner}. The package has no licence file.`
  return `${'='.repeat(80)}\n${name} ${version} (${license})\n\n${text}\n`
}

const { name, dependencies = {} } = manifestOf('.')
const files = await reachedFrom('src/*.ts', Object.keys(dependencies))
// The dashboard's page arrives already compiled.
if (files.some((file) => file.startsWith(PAGE))) files.push(...(await reachedFrom(join(PAGE, 'src/main.tsx'))))

const folders = files.flatMap((file) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(file) ?? [])
const notices = [...new Set(folders)].map(noticeOf).sort()
const heading = `${name} includes the following software, each under its own licence.\n`
writeFileSync(join(process.argv[2]!, 'THIRD-PARTY-NOTICES.txt'), [heading, ...notices].join('\n'))
