import { existsSync } from 'node:fs'
import { InputError, messageOf } from '@immune/core'
import type { Context, Options, Result } from '../command.ts'
import { typedPath } from '../typed-path.ts'
import { textOption } from '../words.ts'
import { deleteData } from './delete-data.ts'
import { dsh } from './dsh.ts'
import type { Host, Plan, Request, Step } from './host.ts'
import { runProgram, type Outcome } from './programs.ts'
import { zcode } from './zcode.ts'

interface Report {
  host: string
  state: 'done' | 'printed' | 'unchanged' | 'failed'
  commands: string[][]
  text: string
}

type Failure = Outcome & { isFirst: boolean }

const HOSTS: Record<string, Host> = { dsh, zcode }
/** DSH has pnpm download the SQLite addon. */
const STEP_TIMEOUT_MS = 300_000

function hostsNamed(names: string[]): Host[] {
  return [...new Set(names.map((name) => name.toLowerCase()))].map((name) => {
    if (Object.hasOwn(HOSTS, name)) return HOSTS[name]!
    throw new InputError(`"${name.slice(0, 40)}" is not a host. Choose dsh, zcode or both.`)
  })
}

function requestOf(context: Context, hosts: Host[], options: Options): Request {
  const { engine } = context
  const given = textOption(options, 'from')
  const from = given && typedPath(context, given)
  if (from && hosts.length > 1) throw new InputError('--from is for one host at a time.')
  if (from && !existsSync(from)) throw new InputError(`${from} does not exist.`)
  const profiles = textOption(options, 'profile')
    ?.split(',')
    .map((name) => name.trim())
  if (profiles && !hosts.includes(dsh)) throw new InputError('--profile is for dsh only.')
  const bad = profiles?.find((name) => !/^[\p{L}\p{N}_][\p{L}\p{N}_. -]*$/u.test(name) || name === 'node_modules')
  if (bad !== undefined) throw new InputError(`"${bad.slice(0, 40)}" is not the name of a DSH profile.`)
  return { engine, from: from || undefined, profiles }
}

/** As a person would type it. */
function typed(command: string[]): string {
  const isWindows = process.platform === 'win32'
  const plain = isWindows ? /^[\w@./:\\-]+$/ : /^[\w@./:-]+$/
  const quote = (word: string): string => (isWindows ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`)
  return command.map((word) => (plain.test(word) ? word : quote(word))).join(' ')
}

/** The command that failed, if one did. */
async function runStep({ engine, progress }: Context, { commands, tidy }: Step): Promise<Failure | undefined> {
  for (const command of commands) {
    progress?.(`${command.slice(0, 4).join(' ')} …`)
    const outcome = await runProgram(command, { env: engine.env, timeoutMs: STEP_TIMEOUT_MS })
    if (!outcome.isOk) return { ...outcome, isFirst: command === commands[0] }
  }
  return void tidy?.()
}

async function carryOut(context: Context, host: Host, plan: Plan, done: string, isPrinting: boolean): Promise<Report> {
  const commands = plan.steps.flatMap((step) => step.commands)
  const report = (state: Report['state'], ...lines: string[]): Report => ({
    host: host.title,
    state,
    commands,
    text: [...lines, ...plan.notes].join('\n'),
  })
  const written = plan.written?.map((path) => `Wrote ${path}, which these commands need.`) ?? []
  const printed = (reason: string): Report =>
    report('printed', reason, ...commands.map((command) => `  ${typed(command)}`), ...written, host.restart)
  if (isPrinting && commands.length) return printed(`For ${host.title}, run:`)

  const log: string[] = []
  let isFailed = false
  for (const step of plan.steps) {
    const failure = await runStep(context, step)
    if (failure?.isMissing)
      return printed(`${commands[0]![0]} is not on your PATH, so nothing was run. Where it is, run:`)
    if (failure?.isFirst && step.isOptional) continue
    log.push(...step.commands.map((command) => `  ${typed(command)}`))
    if (failure) log.push(failure.complaint.replace(/^/gm, '    '))
    isFailed ||= failure !== undefined
  }
  if (isFailed) return report('failed', `${host.title} could not do all of this:`, ...log)
  if (!log.length) return report('unchanged', `There was nothing to remove from ${host.title}.`)
  return report('done', `${done} ${host.title}. ${host.restart}`, ...log)
}

/** One host's trouble does not keep the other from its turn. */
async function forEach(hosts: Host[], change: (host: Host) => Promise<Report>): Promise<Report[]> {
  const reports: Report[] = []
  for (const host of hosts) {
    try {
      reports.push(await change(host))
    } catch (error) {
      if (hosts.length === 1 || !(error instanceof InputError || 'syscall' in Object(error))) throw error
      reports.push({ host: host.title, state: 'failed', commands: [], text: `${host.title}: ${messageOf(error)}` })
    }
  }
  return reports
}

function resultOf(reports: Report[], ...lines: string[]): Result {
  return {
    text: [...reports.map(({ text }) => text), ...lines].join('\n'),
    data: { hosts: reports, notes: lines },
    failed: reports.some(({ state }) => state === 'failed'),
  }
}

export async function install(context: Context, names: string[], options: Options): Promise<Result> {
  const hosts = hostsNamed(names)
  const request = requestOf(context, hosts, options)
  const reports = await forEach(hosts, async (host) =>
    carryOut(context, host, await host.planInstall(request), 'Installed Immune in', options.print === true),
  )
  return resultOf(reports)
}

export async function uninstall(context: Context, names: string[], options: Options): Promise<Result> {
  const { engine } = context
  const hosts = hostsNamed(names)
  const request = requestOf(context, hosts, options)
  const reports = await forEach(hosts, async (host) =>
    carryOut(context, host, host.planUninstall(request), 'Removed Immune from', options.print === true),
  )
  if (!options['delete-data'])
    return resultOf(reports, `Your data stays in ${engine.paths.home}; --delete-data deletes it.`)
  if (options.print) return resultOf(reports, 'With --print, nothing is deleted.')
  const users = Object.values(HOSTS).filter((host) => host.hasImmune(engine))
  if (users.length) {
    const titles = users.map(({ title }) => title).join(' and ')
    return {
      ...resultOf(reports, `The data was not deleted, as Immune is still installed in ${titles}.`),
      failed: true,
    }
  }
  const { deleted, left } = deleteData(engine)
  return resultOf(
    reports,
    ...(deleted.length ? deleted.map((path) => `Deleted ${path}`) : ['There was no data to delete.']),
    ...left.map((path) => `Left ${path}, which may not be Immune's.`),
  )
}
