import type { Records } from '@immune/atlas-graph'
import {
  SHARED,
  type AtlasEvent,
  type AtlasSession,
  type DayCounts,
  type Retro,
  type ScopeCounts,
  type Slice,
} from '@immune/store'
import type { Context } from '../command.ts'
import { openWorkspace } from '../workspace.ts'
import { muter, type Muted } from './muting.ts'

export interface AtlasScope {
  /** A project's number. Default: every project. */
  project?: number
  /** Prefer the Chinese wording of advice. */
  chinese?: boolean
}

export interface AtlasData extends Records {
  muted: Muted
}

export interface RecentEvent extends AtlasEvent {
  projectName: string
}

export type TrendDay = DayCounts & { day: string }

export interface ProjectSummary extends Omit<ScopeCounts, 'project'> {
  id: number
  name: string
  path: string
  paused: boolean
  lastAt: number
}

// Small enough that reading a part never holds up a host that shares the process.
const PART = { errors: 2000, sessions: 1000, antibodies: 600, retros: 400 }
const WHOLE: typeof PART = { errors: -1, sessions: -1, antibodies: -1, retros: -1 }
const RECENT_EVENTS = 400
/** How far back to look for events that are not muted. */
const EVENTS_SCANNED = [2 * RECENT_EVENTS, 6000]
const SESSIONS_OF_ERROR = 12

/** The calling folder's project. A folder that has none gets a number that none has, and sees nothing of the others. */
export function ownProject(context: Context): number {
  return openWorkspace(context).project?.n ?? -1
}

function read(context: Context, scope: AtlasScope, sizes: typeof PART, part: number): AtlasData & { isLast: boolean } {
  const { store } = openWorkspace(context)
  const { project = null, chinese = false } = scope
  const slice = (limit: number): Slice => ({ project, limit, offset: part * limit })
  const rows = {
    errors: store.atlas.errors(slice(sizes.errors)),
    sessions: store.atlas.sessions(slice(sizes.sessions)),
    antibodies: store.atlas.antibodies({ ...slice(sizes.antibodies), chinese }),
    retros: store.atlas.retros(slice(sizes.retros)),
  }
  const reasonFor = muter(context.engine.settings().values)
  const { shown = [], noise = [], ignored = [] } = Object.groupBy(rows.errors, (error) => reasonFor(error) ?? 'shown')
  const projects = part ? [] : store.projects.all().filter(({ n }) => n === (project ?? n))
  return {
    projects: projects.map(({ n, name }) => ({ id: n, name })),
    sessions: rows.sessions,
    errors: shown,
    lessons: [...rows.antibodies, ...rows.retros],
    muted: { noise: noise.length, ignored: ignored.length },
    isLast: (Object.keys(sizes) as (keyof typeof PART)[]).every((table) => rows[table].length !== sizes[table]),
  }
}

/** One bounded part of the atlas's records, counted from 0. Looking changes no statistic. */
export function atlasPart(context: Context, scope: AtlasScope, part: number): AtlasData & { isLast: boolean } {
  return read(context, scope, PART, part)
}

/** In one piece, since each part has to step over all the rows before it. */
export function readAtlas(context: Context, scope: AtlasScope = {}): AtlasData {
  return read(context, scope, WHOLE, 0)
}

/** The latest 400 occurrences that are not muted, newest first. */
export function recentEvents(context: Context, { project }: AtlasScope = {}): RecentEvent[] {
  const { store } = openWorkspace(context)
  const reasonFor = muter(context.engine.settings().values)
  const names = new Map(store.projects.all().map(({ n, name }) => [n, name]))
  let events: AtlasEvent[] = []
  for (const limit of EVENTS_SCANNED) {
    const latest = store.atlas.events({ project: project ?? null, limit, offset: 0 })
    events = latest.filter((event) => !reasonFor(event)).slice(0, RECENT_EVENTS)
    if (events.length === RECENT_EVENTS || latest.length < limit) break
  }
  return events.map((event) => ({ ...event, projectName: names.get(event.project) ?? '' }))
}

export function trend(context: Context, { project }: AtlasScope = {}): TrendDay[] {
  return openWorkspace(context).store.atlas.days(project ?? null)
}

export function sessionsOfError(context: Context, error: number): { sessions: AtlasSession[]; total: number } {
  return openWorkspace(context).store.atlas.sessionsOf(error, SESSIONS_OF_ERROR)
}

export function findRetro(context: Context, id: string): Retro | undefined {
  return openWorkspace(context).store.retros.find(id)
}

/** Every project with its antibody counts, which of them the calling folder is, and the library's counts. */
export function projectSummaries(context: Context): {
  projects: ProjectSummary[]
  current?: number
  shared: Omit<ScopeCounts, 'project'>
} {
  const { store, project } = openWorkspace(context)
  const counts = new Map(store.atlas.antibodyCounts().map(({ project: n, ...rest }) => [n, rest]))
  const countsOf = (n: number): Omit<ScopeCounts, 'project'> =>
    counts.get(n) ?? { active: 0, pending: 0, retired: 0, shown: 0 }
  const projects = store.projects.all().map(({ n, name, path, paused }) => {
    const lastAt = store.sessions.latest(n)?.lastAt ?? 0
    return { id: n, name, path, paused: paused === 1, lastAt, ...countsOf(n) }
  })
  return { projects, current: project?.n, shared: countsOf(SHARED) }
}
