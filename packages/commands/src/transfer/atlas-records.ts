import { dirname, isAbsolute } from 'node:path'
import { NOISE_RETROS, safeLine, save } from '@immune/core'
import { breathe } from '@immune/history'
import { hash } from '@immune/sense'
import { locate, type ErrorRecord, type Place, type Project, type Store } from '@immune/store'
import type { Context, Result } from '../command.ts'
import { selectLogs } from '../learn/select.ts'
import { errorsAbout, saveRetro } from '../retro.ts'
import { antibodies, counted } from '../words.ts'
import { openWorkspace } from '../workspace.ts'
import { errorOf, readAtlasFile, type AtlasFile, type AtlasRecord, type AtlasRetro } from './atlas-file.ts'

/** What is remembered of an imported record or retro, so that it is not taken again. */
interface Taken {
  projects: number[]
  count?: number
  last?: number
}

/** The atlas's own rule: a lesson failed when its error came back later than this. */
const GRACE_MS = 90_000
const ITEMS_PER_WRITE = 100

class AtlasImport {
  readonly counts = { errors: 0, retros: 0, recurred: 0, known: 0, automatic: 0, unplaced: 0 }
  readonly projects = new Set<number>()
  readonly antibodies = new Set<number>()
  readonly #store: Store
  readonly #file: AtlasFile
  readonly #here: Place
  readonly #sessionPlaces: Map<string, Place>
  readonly #now: number

  constructor(store: Store, file: AtlasFile, where: { here: Place; sessions: Map<string, Place> }, now: number) {
    this.#store = store
    this.#file = file
    this.#here = where.here
    this.#sessionPlaces = where.sessions
    this.#now = file.updatedAt ?? now
  }

  #ensure(place: Place): Project {
    return this.#store.projects.find(place) ?? this.#store.projects.ensure(place)
  }

  #projectOfSession(id: string): Project | undefined {
    const [session, place] = [this.#store.sessions.find(id), this.#sessionPlaces.get(id)]
    return session ? this.#store.projects.get(session.project) : place && this.#ensure(place)
  }

  /** The file names no projects. A retro's folder or files tell its own, and that of the rest of its session. */
  #placeOfRetro({ cwd, files }: AtlasRetro): Place | undefined {
    if (isAbsolute(cwd)) return locate(cwd)
    const places = files.filter((file) => isAbsolute(file)).map((file) => locate(dirname(file)))
    return places.find((place) => place.born !== undefined || this.#store.projects.find(place))
  }

  noteSessions(): void {
    for (const retro of this.#file.retros) {
      const place = retro.sessionId && !this.#sessionPlaces.has(retro.sessionId) && this.#placeOfRetro(retro)
      if (place) this.#sessionPlaces.set(retro.sessionId, place)
    }
  }

  #unplaced(): Project {
    this.counts.unplaced++
    return this.#ensure(this.#here)
  }

  /** What an erased project took may be taken again. */
  #taken(key: string): Taken | undefined {
    const taken = this.#store.note<Taken>(key)
    return taken?.projects.some((n) => this.#store.projects.get(n)) ? taken : undefined
  }

  #count(record: AtlasRecord, project: Project, count: number): ErrorRecord {
    const { kind, name, symptom } = errorOf(record, this.#file.version, project.path)
    const at = record.last ?? record.first ?? this.#now
    const error = {
      kind,
      name,
      signature: symptom.signature,
      line: symptom.line,
      bare: symptom.bare ? (1 as const) : (0 as const),
    }
    const known = count ? undefined : this.#store.errors.find(project.n, symptom.signature)
    const occurrence = { ...error, project: project.n, session: 0, turn: 0, at, firstAt: record.first ?? at }
    return known ?? this.#store.errors.record({ ...occurrence, count: count || 1 }).error
  }

  takeRecord(record: AtlasRecord): void {
    const key = `atlas:${hash(record.key)}`
    const taken = this.#taken(key)
    // The atlas counts from 1 again after it has been cleared.
    const added = record.count - (taken && !((record.first ?? 0) > taken.last!) ? taken.count! : 0)
    if (added <= 0) return void this.counts.known++

    // The file has one count for all of a record's sessions, so it is shared out among their projects.
    const placed = record.sessions.flatMap((id) => this.#projectOfSession(id) ?? [])
    const earlier = (taken?.projects ?? []).flatMap((n) => this.#store.projects.get(n) ?? [])
    const owners = placed.length ? placed : earlier.length ? earlier : [this.#unplaced()]
    const shares = Map.groupBy(owners, ({ n }) => n)
    let [sharesLeft, left] = [owners.length, added]
    for (const group of shares.values()) {
      const count = Math.ceil((left * group.length) / sharesLeft)
      if (count && !group[0]!.paused) this.#count(record, group[0]!, count)
      left -= count
      sharesLeft -= group.length
      this.projects.add(group[0]!.n)
    }
    const note: Taken = { projects: [...shares.keys()], count: record.count, last: record.last ?? this.#now }
    this.#store.setNote(key, note)
    this.counts.errors++
  }

  takeRetro(retro: AtlasRetro): void {
    // Its lesson is a placeholder, and its title the start of a prompt.
    if (retro.auto) return void this.counts.automatic++
    const key = `atlas:${hash(`${retro.id || retro.title} ${retro.at}`)}`
    if (this.#taken(key)) return void this.counts.known++

    const place = this.#placeOfRetro(retro)
    const ofSession = isAbsolute(retro.cwd) ? undefined : this.#projectOfSession(retro.sessionId)
    const project = ofSession ?? (place ? this.#ensure(place) : this.#unplaced())
    if (project.paused) return
    const at = retro.at ?? this.#now
    // Ids are reused once the atlas has been cleared, so a record that is younger than the retro is another one.
    const cited = this.#file.records.filter(({ id, first = 0 }) => id && retro.errorIds.includes(id) && first <= at)
    const met = new Map(cited.map((record) => [this.#count(record, project, 0), record]))
    // The ids are of the whole turn's errors, not of the one that was fixed.
    const errors = errorsAbout(this.#store, retro, [...met.keys()])
    // An essence that the atlas derived is the lesson, cut short.
    const essence = retro.essence.startsWith('规则：') ? '' : retro.essence
    const source = { project: project.n, session: 0, turn: retro.turn, at, errors, imported: true }
    const saved = saveRetro(this.#store, { ...retro, essence }, source).retro

    this.#store.setNote(key, { projects: [project.n] } satisfies Taken)
    this.projects.add(project.n)
    this.counts.retros++
    const antibody = this.#store.antibodies.find(saved.antibody)
    if (antibody?.origin !== 'retro') return
    this.antibodies.add(antibody.n)
    // The file holds no verdicts, but the atlas would have shown this one.
    if (!errors.some((error) => !error.bare && this.#hasRecurred(met.get(error)!, at))) return
    save(this.#store, { ...antibody, verdict: 'failed', failed: antibody.failed + 1 })
    this.counts.recurred++
  }

  #hasRecurred({ id, last = 0 }: AtlasRecord, at: number): boolean {
    const citing = this.#file.retros.filter(({ auto, errorIds }) => !auto && errorIds.includes(id))
    return last > at + GRACE_MS && citing.length < NOISE_RETROS
  }
}

async function inShortWrites<Item>(store: Store, items: Item[], take: (item: Item) => void): Promise<void> {
  for (let start = 0; start < items.length; start += ITEMS_PER_WRITE) {
    store.write(() => items.slice(start, start + ITEMS_PER_WRITE).forEach(take))
    await breathe()
  }
}

/** Takes in the errors and written retros of dsh-error-atlas's records.json. The same file again changes nothing. */
export async function importAtlasRecords(context: Context, json: unknown): Promise<Result> {
  const file = readAtlasFile(json)
  const { store } = openWorkspace(context)
  const { logs, places } = await selectLogs(context, { paths: [], all: true, host: 'dsh' }, store)
  const sessions = new Map(logs.map(({ session, cwd }) => [session, places.of(cwd)]))
  const work = new AtlasImport(store, file, { here: places.here, sessions }, context.engine.now())
  work.noteSessions()
  await inShortWrites(store, file.records, (record) => work.takeRecord(record))
  await inShortWrites(
    store,
    file.retros.toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0)),
    (retro) => work.takeRetro(retro),
  )

  const counts = { ...work.counts, antibodies: work.antibodies.size }
  const projects = [...work.projects].map((n) => store.projects.get(n)!.path)
  const lines = [
    `Imported ${counted(counts.errors, 'error')} and ${counted(counts.retros, 'retro')}, which gave ${antibodies(counts.antibodies)}`,
    projects.length && `Projects: ${projects.map((path) => safeLine(path)).join(', ')}`,
    counts.unplaced &&
      `${counts.unplaced} named no folder and no session that could be found, and went to this project.`,
    counts.recurred && `The error came back after ${counted(counts.recurred, 'lesson')}.`,
    counts.known && `${counts.known} had been imported before.`,
    counts.automatic && `Left out: ${counted(counts.automatic, 'automatic retro')}, with no lesson.`,
    file.unreadable && `Skipped ${counted(file.unreadable, 'unreadable entry', 'unreadable entries')}.`,
  ]
  return { text: lines.filter(Boolean).join('\n'), data: { ...counts, unreadable: file.unreadable, projects } }
}
