// Writes what a release attaches, from the built hosts, into the folder given (default: release/).
import { execSync } from 'node:child_process'
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join, relative, resolve } from 'node:path'
import { zipSync } from 'fflate'
import zcode from '../packages/zcode-hooks/package.json' with { type: 'json' }
import { ROOT } from './workspace.ts'

const target = resolve(process.argv[2] ?? 'release')
mkdirSync(target, { recursive: true })

// Packed in place and then moved, so that no folder's name goes through a shell.
const bundle = join(ROOT, 'packages/dsh-bundle')
const packed = resolve(bundle, JSON.parse(execSync('pnpm pack --json', { cwd: bundle, encoding: 'utf8' })).filename)
copyFileSync(packed, join(target, basename(packed)))
rmSync(packed)

// Unpacked, the zip is a marketplace that holds the plugin.
const marketplace = join(ROOT, 'packages/zcode-hooks/dist')
const entries = readdirSync(marketplace, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name))
  .map((file) => [relative(marketplace, file).replaceAll('\\', '/'), readFileSync(file)])
writeFileSync(join(target, `immune-zcode-${zcode.version}.zip`), zipSync(Object.fromEntries(entries)))

for (const file of readdirSync(target)) console.log(join(target, file))
