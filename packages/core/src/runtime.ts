import { existsSync } from 'node:fs'
import { clip } from '@immune/sense'
import {
  appendFault,
  appendText,
  expandHome,
  explained,
  fileSpool,
  IN_MEMORY,
  locate,
  memorySpool,
  resolvePaths,
  spoolName,
  Store,
  StoreError,
  type Env,
  type Paths,
  type Spool,
} from '@immune/store'
import { messageOf } from './errors.ts'
import { wantsModel } from './model/model.ts'
import type { Entry, SessionState } from './session.ts'
import { watchSettings, type ResolvedSettings } from './settings-layers.ts'
import type { Settings } from './settings.ts'

export interface EngineOptions {
  /** Where `IMMUNE_HOME` and the other variables are read. Default: `process.env`. */
  env?: Env
  /**
   * `live` (the default) follows running sessions. `memory` keeps everything in a throwaway store.
   * `import` learns from finished sessions, to which nothing can be shown.
   */
  mode?: 'live' | 'memory' | 'import'
  /** Names the host in the sessions that it starts. */
  host?: string
  /** The folder of a session that sent no `start`. Default: the process's. */
  cwd?: string
  /** Settings from the host's own configuration. The settings file and the environment outrank them. */
  hostSettings?: unknown
  /** Settings that outrank all others. */
  settings?: Partial<Settings>
  /** False for recorded sessions, whose agent never saw the advice. */
  verdicts?: boolean
  /** For a host with no system prompt: decisions carry the person's rules and the retro prompt. */
  carryInstructions?: boolean
  /** How long to wait for another process's write lock. Events wait in the spool when it runs out. */
  waitMs?: number
  now?: () => number
}

export interface Policy {
  library: boolean
  imported: boolean
  verdicts: boolean
  /** New antibodies are queued for the model distiller. */
  model: boolean
}

const LIVE_WAIT_MS = 300

/** The engine's edge: its folders, clock, settings, spool and store. Nothing is opened until it is needed. */
export class Runtime {
  readonly options: EngineOptions
  readonly env: Env
  readonly paths: Paths
  readonly now: () => number
  readonly spool: Spool<Entry, SessionState>
  #store?: Store
  #overrides: object
  #readSettings: () => ResolvedSettings
  #settings?: ResolvedSettings

  constructor(options: EngineOptions) {
    this.options = options
    this.env = options.env ?? process.env
    this.paths = resolvePaths(this.env)
    this.now = options.now ?? Date.now
    this.#overrides = options.settings ?? {}
    this.#readSettings = this.#watchSettings()
    this.spool = this.isLive ? fileSpool(this.paths.spool) : memorySpool()
  }

  get isLive(): boolean {
    return (this.options.mode ?? 'live') === 'live'
  }

  #watchSettings(): () => ResolvedSettings {
    const { paths, env, options } = this
    return watchSettings({ file: paths.settings, env, host: options.hostSettings, overrides: this.#overrides })
  }

  get resolvedSettings(): ResolvedSettings {
    return (this.#settings ??= this.#readSettings())
  }

  /** Has the settings looked at again. Within one request they stay as first read, and so in a replay or import. */
  refreshed(): this {
    if (this.isLive) this.#settings = undefined
    return this
  }

  override(values: object): void {
    this.#overrides = { ...this.#overrides, ...values }
    this.#readSettings = this.#watchSettings()
    this.#settings = undefined
  }

  /** What the engine may do when it learns. */
  get policy(): Policy {
    const { settings, options } = this
    const { mode } = options
    return {
      library: settings.globalLibrary,
      imported: mode === 'import',
      verdicts: options.verdicts !== false && mode !== 'import',
      model: this.isLive && wantsModel(settings),
    }
  }

  get settings(): Settings {
    return this.resolvedSettings.values
  }

  /** Opens the store, making it if need be. */
  store(): Store {
    const file = this.options.mode === 'memory' ? IN_MEMORY : this.paths.database
    return (this.#store ??= new Store(file, { waitMs: this.options.waitMs ?? LIVE_WAIT_MS }))
  }

  /** A host runs for days, and the person may delete or replace the file meanwhile. */
  dropMovedStore(): void {
    if (this.#store?.hasMoved()) this.close()
  }

  /** For reading: nothing has been learned while there is no file. */
  existingStore(): Store | undefined {
    return this.#store ?? (this.options.mode !== 'memory' && existsSync(this.paths.database) ? this.store() : undefined)
  }

  /** The session's state; a session that is first met in mid-flight starts in `cwd`. */
  state(id: string, cwd?: string): SessionState {
    const known = this.spool.readState(spoolName(id))
    if (known?.place) return known
    const folder = cwd ?? this.options.cwd ?? process.cwd()
    const host = this.options.host ?? ''
    const state = { id, host, cwd: folder, place: locate(folder), inContext: [], answered: [] }
    try {
      this.saveState(state)
    } catch (error) {
      this.fault('session', error) // The person's rules need no disk of ours, so they still go out.
    }
    return state
  }

  /** The state together with what a parallel hook or a command has written since it was read. */
  merged(state: SessionState): SessionState {
    const { answered, inContext, paused, isProjectPaused } = this.spool.readState(spoolName(state.id)) ?? state
    const union = (ours: string[], theirs: string[]): string[] => [...new Set([...ours, ...theirs])]
    return {
      ...state,
      answered: union(state.answered, answered),
      inContext: union(state.inContext, inContext),
      paused,
      isProjectPaused,
    }
  }

  saveState(state: SessionState): void {
    this.spool.writeState(spoolName(state.id), state)
  }

  append(state: SessionState, entry: Entry): void {
    this.spool.append(spoolName(state.id), entry)
  }

  debug(facts: () => object): void {
    const { debugLog } = this.settings
    if (!debugLog) return
    try {
      // A hook runs in the person's project, where nothing of ours belongs.
      const file = expandHome(debugLog, this.paths.home)
      appendText(file, `${clip(JSON.stringify({ at: new Date(this.now()), ...facts() }), 8000)}\n`)
    } catch (error) {
      this.fault('debug log', messageOf(error))
    }
  }

  /** Keeps a fault of ours for `immune doctor`, and returns its message. */
  fault(where: string, thrown: unknown): string {
    const error = explained(thrown, this.paths.database)
    const message = clip(messageOf(error), 400)
    // Waiting for another writer loses nothing, and `immune doctor` tests for a lasting lock itself.
    const isWorthKeeping = !(error instanceof StoreError && error.problem === 'locked')
    try {
      if (isWorthKeeping && this.options.mode !== 'memory') {
        appendFault(this.paths.faults, { at: this.now(), where, message })
      }
    } catch {
      // The folder itself cannot be written, which `immune doctor` finds by trying.
    }
    return message
  }

  close(): void {
    this.#store?.close()
    this.#store = undefined
  }
}
