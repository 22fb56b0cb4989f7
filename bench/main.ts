// Measures every interface against its target, and prints a Markdown table.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import type { Options } from './options.ts'
import { heading, line, type Row } from './table.ts'
import { officialNode } from './tools.ts'

/** Loaded on use, so that a section needs only its own packages built. */
const SECTIONS: Record<string, (options: Options) => Promise<Row[]>> = {
  hooks: async (options) => (await import('./sections/hooks.ts')).hooks(options),
  dsh: async (options) => (await import('./sections/dsh.ts')).dsh(options),
  recall: async (options) => (await import('./sections/recall.ts')).recall(options),
  learn: async (options) => (await import('./sections/cli.ts')).learn(options),
  list: async (options) => (await import('./sections/cli.ts')).list(options),
  dashboard: async (options) => (await import('./sections/dashboard.ts')).dashboard(options),
  atlas: async () => (await import('./sections/atlas.ts')).atlas(),
  scaling: async (options) => (await import('./sections/scaling.ts')).scaling(options),
  growth: async (options) => (await import('./sections/growth.ts')).growth(options),
}

const USAGE = `Usage: ./run bench [section...] [options]
Sections (default: all): ${Object.keys(SECTIONS).join(', ')}
  --traces DIR   also learn and replay the traces in this folder
  --size NAME    only the small or the large store
  --rounds N     how many times each process is run (default 40)
  --keep DIR     fill the stores in this folder, and use them again if they are there`

function readArguments(): { names: string[]; keep?: string } & Omit<Options, 'folder'> {
  const text = { type: 'string' } as const
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    strict: false,
    options: { traces: text, size: text, rounds: text, keep: text },
  })
  const { traces, size, rounds = '40', keep, ...unknown } = values as Record<string, string | undefined>
  const sizes = (['small', 'large'] as const).filter((one) => one === (size ?? one))
  const isKnown = !Object.keys(unknown).length && positionals.every((name) => Object.hasOwn(SECTIONS, name))
  if (!isKnown || !sizes.length || !/^[1-9]\d*$/.test(rounds)) {
    console.error(USAGE)
    process.exit(unknown.help ? 0 : 2)
  }
  const names = positionals.length ? positionals : Object.keys(SECTIONS)
  return { names, sizes, rounds: Number(rounds), traces: traces && resolve(traces), keep: keep && resolve(keep) }
}

const { names, keep, ...options } = readArguments()
const node = realpathSync(officialNode())
if (process.execPath !== node) process.exit(spawnSync(node, process.argv.slice(1), { stdio: 'inherit' }).status ?? 1)

const folder = keep ?? mkdtempSync(join(tmpdir(), 'immune-bench-'))
try {
  console.log(heading())
  for (const name of names) for (const row of await SECTIONS[name]!({ ...options, folder })) console.log(line(row))
} finally {
  if (!keep) rmSync(folder, { recursive: true, force: true })
}
