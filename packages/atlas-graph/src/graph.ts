import { citedBy } from './records.ts'
import type { ErrorRecord, LessonRecord, ProjectRecord, Records, SessionRecord } from './records.ts'
import { select } from './select.ts'

export const MAX_NODES = 25_000

export const NODE_KINDS = [
  'exit',
  'tool',
  'agent',
  'session',
  'config',
  'dev',
  'antibody',
  'retro',
  'skeleton',
  'island',
  'project',
] as const
export type NodeKind = (typeof NODE_KINDS)[number] | 'core'

/**
 * `spoke` joins the centre to what it holds, `orbit` an island to what it holds, and `tether` a project to its own.
 * `lesson` and `failed` run from an error to a lesson about it.
 */
export const LINK_KINDS = ['lesson', 'failed', 'orbit', 'tether', 'spoke'] as const
export type LinkKind = (typeof LINK_KINDS)[number]

export type GraphNode = {
  /** The same in every graph that holds this record. */
  id: string
  kind: NodeKind
  label: string
  /** Occurrences of an error, or of all the errors of a hub. */
  count: number
  /** The index of the node that it is placed by, which always comes earlier; -1 for the centre. */
  parent: number
} & (
  | { type: 'core'; record?: undefined }
  | { type: 'project'; record: ProjectRecord }
  | { type: 'session'; record: SessionRecord }
  | { type: 'error'; record: ErrorRecord }
  | { type: 'lesson'; record: LessonRecord }
)

export interface GraphLink {
  /** Indexes into `nodes`. */
  source: number
  target: number
  kind: LinkKind
}

export interface Graph {
  /** The centre is the first. */
  nodes: GraphNode[]
  links: GraphLink[]
  /** What did not fit. */
  leftOut: { errors: number; lessons: number }
}

const CORE = 0

/** References to records that are not there are skipped. Only errors that lessons cite can exceed `maxNodes`. */
export function buildGraph(records: Records, maxNodes: number = MAX_NODES): Graph {
  const { errors, lessons, islands } = select(records, maxNodes)
  const nodes: GraphNode[] = [{ id: 'core', type: 'core', kind: 'core', label: 'Immune', count: 0, parent: -1 }]
  const links: GraphLink[] = []
  const projectAt = new Map<number, number>()
  const islandAt = new Map<number, number>()
  const errorAt = new Map<number, number>()
  const add = (node: GraphNode): number => nodes.push(node) - 1

  function hang(target: number, source: number): void {
    const { type } = nodes[source]!
    links.push({ source, target, kind: type === 'core' ? 'spoke' : type === 'project' ? 'tether' : 'orbit' })
  }

  const inUse = new Set([...errors, ...lessons].map((record) => record.project))
  for (const record of records.projects.filter((project) => inUse.has(project.id))) {
    const [id, label] = [`project:${record.id}`, record.name]
    projectAt.set(record.id, add({ id, type: 'project', kind: 'project', label, count: 0, parent: CORE, record }))
  }
  for (const record of records.sessions.filter((session) => islands.has(session.id))) {
    const [id, label] = [`session:${record.id}`, record.title || record.key]
    const index = add({ id, type: 'session', kind: 'island', label, count: 0, parent: CORE, record })
    islandAt.set(record.id, index)
    hang(index, CORE)
  }
  for (const record of errors) {
    const { kind, count } = record
    const [parent, project] = [islandAt.get(record.session) ?? CORE, projectAt.get(record.project)]
    const label = record.line || record.name
    const index = add({ id: `error:${record.id}`, type: 'error', kind, label, count, parent, record })
    errorAt.set(record.id, index)
    hang(index, parent)
    if (project) hang(index, project)
    for (const hub of [parent, project]) if (hub) nodes[hub]!.count += count
    nodes[CORE]!.count += count
  }
  for (const record of lessons) {
    const { kind } = record
    const cited = citedBy(record).flatMap((error) => errorAt.get(error) ?? [])
    const home = (kind === 'antibody' ? undefined : islandAt.get(record.session)) ?? projectAt.get(record.project)
    // A shared antibody belongs to no one error, so it stays by the centre.
    const parent = home === undefined && record.project === 0 ? CORE : (cited[0] ?? home ?? CORE)
    const index = add({
      id: `${kind}:${record.id}`,
      type: 'lesson',
      kind,
      label: record.text,
      count: 1,
      parent,
      record,
    })
    const linkKind = record.verdict === 'failed' ? 'failed' : 'lesson'
    for (const source of cited) links.push({ source, target: index, kind: linkKind })
    if (!cited.length || kind === 'retro') hang(index, home ?? CORE)
  }
  const leftOut = { errors: records.errors.length - errors.length, lessons: records.lessons.length - lessons.length }
  return { nodes, links, leftOut }
}
