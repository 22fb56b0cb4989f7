import type { Graph, Layout, LinkKind } from '@immune/atlas-graph'

/** Brightness of a node. One at 0 is not drawn, and one under `lit` has no label and no flowing light. */
export const LEVEL = { hidden: 0, dimmed: 0.1, background: 0.34, lit: 1 }

/** What to draw. */
export interface Picture {
  graph: Graph
  layout: Layout
  levels: Float32Array
  hiddenLinks: readonly LinkKind[]
  /** The index of the focused node, or -1. */
  focus: number
}

/** How to draw it. The numbers are multiples of the default. */
export interface Look {
  rotation: number
  nodeSize: number
  spacing: number
  particleSize: number
  glow: number
  labels: boolean
  paused: boolean
}

export function levelsOf(
  graph: Graph,
  visible: Uint8Array,
  matches: Uint8Array | undefined,
  focus: number,
): Float32Array {
  const near = new Set([focus])
  const isHub = graph.nodes[focus]?.type === 'session' || graph.nodes[focus]?.type === 'project'
  for (const { source, target } of graph.links) {
    // A hub's errors bring their lessons along. Links to lessons come after the links to errors.
    if (source === focus || (isHub && near.has(source))) near.add(target)
    if (target === focus && source > 0) near.add(source)
  }
  return Float32Array.from(visible, (isVisible, index) => {
    if (!isVisible && index !== focus) return LEVEL.hidden
    if (near.has(index)) return LEVEL.lit
    if (matches) return matches[index] ? LEVEL.lit : LEVEL.dimmed
    return focus > 0 ? LEVEL.background : LEVEL.lit
  })
}

/** The fewer nodes are lit, the larger the least of them, so that a search's few matches show from far away. */
export function leastLitPixels({ levels }: Picture): number {
  const lit = levels.filter((level) => level === LEVEL.lit).length
  return Math.min(5.5, 90 / Math.sqrt(lit))
}

/** For each session's node, how far its island reaches across the plane. */
export function islandRadii({ nodes }: Graph, positions: Float32Array): Map<number, number> {
  const radii = new Map<number, number>()
  nodes.forEach(({ parent }, index) => {
    if (nodes[parent]?.type !== 'session') return
    const along = (axis: number): number => positions[index * 3 + axis]! - positions[parent * 3 + axis]!
    radii.set(parent, Math.max(radii.get(parent) ?? 0, Math.hypot(along(0), along(2))))
  })
  return radii
}

/** At most `limit` items, spread evenly over the list. */
export function thinned<Item>(items: Item[], limit: number): Item[] {
  const stride = Math.ceil(items.length / limit)
  return stride > 1 ? items.filter((_, index) => index % stride === 0) : items
}
