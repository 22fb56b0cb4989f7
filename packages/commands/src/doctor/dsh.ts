import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseEnv } from 'node:util'
import { Engine } from '@immune/core'
import { CORE_SCHEMA, defineScalarTag, loadAll } from 'js-yaml'
import { DSH_PACKAGE, dshHome, dshProfiles, type DshProfile } from '../install/dsh-profiles.ts'
import { at, listAt, readData, textAt } from '../install/host-files.ts'
import { runProgram } from '../install/programs.ts'
import { note, problem, type Remark } from './finding.ts'
import { SAMPLE, sendSample, type Answer, type Scratch } from './sample.ts'
import { settingProblems } from './settings.ts'

/** Starting DSH would call the person's model, so the bundle is loaded alone and sent the events that DSH sends. */
const PLAYER = `
const [entry, sample] = [process.argv[2], JSON.parse(process.argv[3])]
const listeners = []
const nothing = () => {}
const on = (name, listener) => void listeners.push({ name, listener })
const emit = (event, ...args) => listeners.filter(({ name }) => name === event).map(({ listener }) => listener(...args))
await (await import(entry)).apply({ on, effect: nothing, provide: nothing, inject: nothing, get: nothing })

function agentFor(id) {
  const told = []
  return { session: { id, header: { cwd: process.cwd() } }, told, inject: (message) => told.push(message) }
}
let calls = 0
async function bash(agent, command, text, exitCode) {
  const exec = { agent, name: 'bash', arguments: { command }, callId: String(++calls) }
  const [ruling] = await Promise.all(emit('tools/pre-execute', exec, async () => ({ kind: 'allow' })))
  const value = { kind: 'foreground', exitCode, stdout: { text }, stderr: { text: '' } }
  if (ruling.kind === 'allow') emit('tools/result', exec, { isError: false, content: [{ type: 'text', text }], value })
  return ruling.kind
}

const [guarded, first, second] = ['guarded', 'first', 'second'].map(agentFor)
const kind = await bash(guarded, sample.destructive, '', 0)
emit('session/event', first.session, { type: 'turn/start', data: {} })
await bash(first, sample.failing, sample.error, 1)
await bash(first, sample.fix, 'Done', 0)
emit('session/event', first.session, { type: 'turn/end', data: { reason: { kind: 'completed' } } })
await bash(second, sample.failing, sample.error, 1)
const verdict = kind === 'allow' && guarded.told.length ? 'warn' : kind
console.log(JSON.stringify({ verdict, advice: JSON.stringify(second.told) }))`

async function playBundle(entry: string, { env, cwd }: Scratch): Promise<Answer> {
  const words = [process.execPath, '--input-type=module', '-', pathToFileURL(entry).href, JSON.stringify(SAMPLE)]
  // In the desktop app, the running program is Electron.
  const options = { env: { ...env, ELECTRON_RUN_AS_NODE: '1' }, cwd, input: PLAYER }
  const { isOk, stdout, complaint } = await runProgram(words, options)
  if (!isOk) throw new Error(complaint)
  return JSON.parse(stdout) as Answer
}

/** Immune's row, as the profile's patch and then the home's leave it. */
function rowOf(home: string, profile: DshProfile): unknown {
  // Only DSH can work out the value of a `!!js` expression.
  const schema = CORE_SCHEMA.withTags(
    defineScalarTag('tag:yaml.org,2002:js', { resolve: () => null, identify: () => false }),
  )
  const rows = [profile.folder, home]
    .map((folder) => readData(join(folder, 'cordis.patch.yml'), (text) => loadAll(text, { schema })[0]))
    .flatMap((patch) => listAt(patch))
  return Object.assign({}, ...rows.filter((row) => at(row, 'id') === 'immune'))
}

async function checkProfile(engine: Engine, profile: DshProfile): Promise<Remark[]> {
  const { name, folder, isAdded, isLoaded, tarball } = profile
  const fix = `Run "immune install dsh --profile ${name}", then restart DSH.`
  if (!isAdded && !isLoaded) return [note(`Immune is not in profile ${name}.`, fix.replace('Run', 'To add it, run'))]
  const bundle = join(folder, 'node_modules', DSH_PACKAGE)
  const manifest = readData(join(bundle, 'package.json'))
  if (!manifest) return [problem(`Profile ${name} names Immune, but its files are missing from ${bundle}.`, fix)]
  if (!isLoaded) return [problem(`Profile ${name} has Immune's files, but does not load them.`, fix)]

  const home = dshHome(engine.env)
  const row = rowOf(home, profile)
  if (at(row, 'disabled') === true) {
    return [note(`Immune is switched off in profile ${name}.`, 'To use it, remove "disabled" from cordis.patch.yml.')]
  }
  // DSH gives the bundle its row and the home's .env, which a terminal does not see.
  const given = Object.entries<string>(Object(readData(join(home, '.env'), parseEnv)))
  const variables = Object.fromEntries(given.filter(([key]) => key.startsWith('IMMUNE_')))
  const asInDsh = new Engine({ env: { ...variables, ...engine.env }, hostSettings: at(row, 'config') })
  const known = settingProblems(engine).map(({ text }) => text)
  const title = `Immune ${textAt(manifest, 'version')} in profile ${name}`
  const entry = join(bundle, textAt(manifest, 'main'))
  const remarks = [
    await sendSample(asInDsh, { title, fix }, (scratch) => playBundle(entry, scratch)),
    ...settingProblems(asInDsh)
      .filter(({ text }) => !known.includes(text))
      .map((remark) => ({ ...remark, text: `In profile ${name}: ${remark.text}` })),
  ]
  if (asInDsh.paths.database !== engine.paths.database) {
    const text = `Profile ${name} uses another store, ${asInDsh.paths.database}, which ${join(home, '.env')} names.`
    remarks.push(note(text, 'To share it with the terminal and ZCode, set the same variable there.'))
  }
  if (tarball && !existsSync(tarball)) {
    remarks.push(problem(`${tarball} is gone, so adding or removing any plugin in profile ${name} will fail.`, fix))
  }
  return remarks
}

export async function checkDsh(engine: Engine): Promise<Remark[]> {
  const profiles = dshProfiles(engine.env)
  if (!profiles.some(({ isAdded, isLoaded }) => isAdded || isLoaded)) {
    return [note('Immune is not installed in it.', 'If you use DSH, run "immune install dsh".')]
  }
  return (await Promise.all(profiles.map((profile) => checkProfile(engine, profile)))).flat()
}
