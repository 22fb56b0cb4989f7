import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { Engine } from '@immune/core'
import { afterAll, beforeAll } from 'vitest'
import { addBundle, installDsh } from './install.ts'
import { ScriptedModel, type Reply } from './model.ts'

export interface Launch {
  env?: Record<string, string>
  /** Rows of a patch file. */
  patch?: object[]
  cwd?: string
}

/** Everything that could leave the machine, and the model call that titles a session. */
const OFFLINE = ['session-telemetry-otel', 'web-search-deepseek', 'tool-web', 'session-title-llm'].map((id) => ({
  id,
  disabled: true,
}))

/** A scratch home with the real DSH, the packed bundle and a scripted model. */
export class Machine {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), 'immune-dsh-')))
  readonly dshHome = join(this.home, 'dsh home')
  readonly immuneHome = join(this.home, '.immune')
  readonly model = new ScriptedModel()
  readonly env: Record<string, string | undefined> = {
    PATH: process.env.PATH,
    HOME: this.home,
    DSH_HOME: this.dshHome,
    DSH_TELEMETRY_DISABLED: '1',
    DEEPSEEK_API_KEY: 'scripted',
  }
  readonly #running = new Set<() => Promise<unknown>>()
  #dsh = ''
  #made = 0

  async setUp(profiles: string[]) {
    this.#dsh = await installDsh()
    for (const profile of profiles) await addBundle(this.#dsh, this.dshHome, profile)
    this.env.DEEPSEEK_BASE_URL = await this.model.listen()
  }

  async tearDown() {
    await Promise.all([...this.#running].map((kill) => kill()))
    this.model.close()
    rmSync(this.home, { recursive: true, force: true })
  }

  /** Writes a file, at a path that is absolute or in the home, and gives its path. */
  write(path: string, text: string | Buffer) {
    const file = path.startsWith(this.home) ? path : join(this.home, path)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, text)
    return file
  }

  settings(values: object) {
    this.write(join(this.immuneHome, 'settings.json'), JSON.stringify(values))
  }

  /** Reads the store as the `immune` command would, after taking in whatever is waiting. */
  query(sql: string) {
    const engine = new Engine({ env: { IMMUNE_HOME: this.immuneHome } })
    engine.settle()
    engine.close()
    const database = new DatabaseSync(engine.paths.database, { readOnly: true })
    try {
      return database.prepare(sql).all()
    } finally {
      database.close()
    }
  }

  git(cwd: string, ...args: string[]) {
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com']
    return execFileSync('git', [...identity, ...args], { cwd, env: this.env, encoding: 'utf8', stdio: 'pipe' })
  }

  /** A new git repository with these files committed. */
  project(files: Record<string, string>, name = `project-${++this.#made}`) {
    const folder = join(this.home, name)
    for (const [file, text] of Object.entries(files)) this.write(join(folder, file), text)
    this.git(folder, 'init')
    this.git(folder, 'add', '.')
    this.git(folder, 'commit', '-m', 'Start')
    return folder
  }

  /** A patch row that loads this source as another plugin. */
  plugin(source: string) {
    const id = `plugin-${++this.#made}`
    return { insert: [{ id, name: this.write(`${id}.mjs`, source) }] }
  }

  launch(profile: string, args: string[], { env, patch = [], cwd = this.home }: Launch) {
    const file = this.write(`patch-${++this.#made}.yml`, JSON.stringify([...OFFLINE, ...patch]))
    const child = spawn(process.execPath, [this.#dsh, '--profile', profile, '--patch', file, ...args], {
      cwd,
      env: { ...this.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    let output = ''
    for (const pipe of [child.stdout, child.stderr]) pipe.on('data', (chunk) => (output += chunk))
    const exited = once(child, 'close').then(([code]) => code as number | null)
    const stop = (signal: NodeJS.Signals) => (child.kill(signal), exited)
    this.#running.add(() => stop('SIGKILL'))
    return { child, exited, stop, output: () => output }
  }

  /** Runs one task in a process of its own, and gives the model's requests. Throws unless the turn completed. */
  async headless(task: string, replies: Reply[], launch: Launch) {
    const requests = this.model.script(replies)
    const { exited, output } = this.launch('headless', [task], launch)
    if ((await exited) !== 0) throw new Error(`dsh failed:\n${output()}`)
    return requests
  }
}

/** A machine for the tests of one file. */
export function useMachine(...profiles: ('headless' | 'web')[]) {
  const machine = new Machine()
  beforeAll(() => machine.setUp(profiles))
  afterAll(() => machine.tearDown())
  return machine
}
