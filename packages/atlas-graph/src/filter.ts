import type { Graph, GraphNode, NodeKind } from './graph.ts'
import type { LessonRecord } from './records.ts'

export interface Filter {
  hiddenKinds?: readonly NodeKind[]
  /** Hides errors seen fewer times. */
  minCount?: number
  /** Keeps only these lessons and the errors that they cite. */
  lessons?: readonly LessonRecord[]
}

/** 1 for each node that passes. A session or project goes when all that it holds has gone. */
export function visibleNodes({ nodes, links }: Graph, { hiddenKinds = [], minCount = 1, lessons }: Filter): Uint8Array {
  const chosen = lessons && new Set(lessons)
  const cited = lessons && new Set(lessons.flatMap((lesson) => lesson.errors))
  const visible = Uint8Array.from(nodes, (node) => {
    if (hiddenKinds.includes(node.kind)) return 0
    if (node.type === 'error') return Number(node.count >= minCount && (cited?.has(node.record.id) ?? true))
    return Number(node.type === 'lesson' ? (chosen?.has(node.record) ?? true) : node.type === 'core')
  })
  for (const { source, target, kind } of links) {
    const isHeld = kind === 'orbit' || kind === 'tether'
    if (isHeld && visible[target] && !hiddenKinds.includes(nodes[source]!.kind)) visible[source] = 1
  }
  return visible
}

/** Prepares a search. It gives 1 for each node whose text, call, tags, id or project hold every word, in any case. */
export function searcher({ nodes }: Graph): (query: string) => Uint8Array {
  const projects = new Map(nodes.flatMap((node) => (node.type === 'project' ? [[node.record.id, node.label]] : [])))
  function textOf(node: GraphNode): string {
    if (node.type === 'core' || node.type === 'project') return node.label
    const more = node.type === 'error' ? [node.record.name] : node.type === 'session' ? [node.record.key] : []
    const tags = node.type === 'lesson' ? [node.record.id, ...node.record.tags] : []
    return [node.label, ...more, ...tags, projects.get(node.record.project)].join(' ')
  }
  let texts: string[] | undefined
  return (query) => {
    const words = query.toLowerCase().split(/\s+/)
    texts ??= nodes.map((node) => textOf(node).toLowerCase())
    return Uint8Array.from(texts, (text) => Number(words.every((word) => text.includes(word))))
  }
}
