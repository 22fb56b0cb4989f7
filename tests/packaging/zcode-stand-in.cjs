// Stands in for the `zcode` program. It logs its arguments, and keeps plugins in the files where ZCode 4.0.0 does.
const { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } = require('node:fs')
const { join } = require('node:path')

const args = process.argv.slice(2)
const cli = join(process.env.HOME, '.zcode/cli')
const market = join(cli, 'plugins/marketplaces/immune')
const records = join(cli, 'plugins/installed_plugins.json')
const read = (file) => JSON.parse(readFileSync(file, 'utf8'))

function refuse(message) {
  console.error(message)
  process.exit(1)
}

function record(plugins) {
  const enabledPlugins = Object.fromEntries(plugins.map(({ id }) => [id, true]))
  writeFileSync(records, JSON.stringify({ version: 1, plugins }))
  writeFileSync(join(cli, 'config.json'), JSON.stringify({ plugins: { enabledPlugins } }))
}

mkdirSync(join(cli, 'plugins'), { recursive: true })
appendFileSync(join(process.env.HOME, 'zcode-calls.jsonl'), `${JSON.stringify(args)}\n`)
if (process.env.ZCODE_REFUSAL) refuse(process.env.ZCODE_REFUSAL)

const [, verb, subject, source] = args
if (verb === 'marketplace') {
  rmSync(market, { recursive: true, force: true })
  if (subject === 'add') cpSync(source, market, { recursive: true })
} else if (verb === 'install') {
  const [{ name, version, source: folder }] = read(join(market, 'marketplace.json')).plugins
  const installPath = join(cli, 'plugins/cache/immune', name, version)
  rmSync(installPath, { recursive: true, force: true })
  cpSync(join(market, folder), installPath, { recursive: true })
  record([{ id: subject, name, marketplace: 'immune', version, installPath, scope: 'user' }])
} else if (verb === 'uninstall') {
  const found = existsSync(records) && read(records).plugins.find(({ id }) => id === subject)
  if (!found) refuse(`Plugin not found: ${subject}`)
  if (!args.includes('--force')) refuse('Refusing to uninstall without confirmation.')
  rmSync(found.installPath, { recursive: true })
  record([])
} else refuse(`Unknown plugins command: ${verb}`)
