// Compiles the page into one module, so that whoever bundles the dashboard has no files to find at run time.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { basename, extname, join } from 'node:path'
import { build } from 'esbuild'

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

const page = join(import.meta.dirname, '../page')
const { outputFiles } = await build({
  absWorkingDir: page,
  entryPoints: ['src/main.tsx', 'index.html', 'icon.svg'],
  entryNames: '[name]',
  outdir: 'dist',
  loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'file' },
  format: 'esm',
  bundle: true,
  splitting: true,
  minify: true,
  write: false,
})
const files = outputFiles.map(({ path, contents }) => [
  `/${basename(path).replace('index.html', '')}`,
  { type: TYPES[extname(path)], content: Buffer.from(contents).toString('base64') },
])

// Several packages' builds may run this at once.
const [target, draft] = [join(page, 'dist/files.js'), join(page, `dist/${process.pid}.tmp`)]
mkdirSync(join(page, 'dist'), { recursive: true })
writeFileSync(draft, `export default ${JSON.stringify(Object.fromEntries(files))}\n`)
renameSync(draft, target)
