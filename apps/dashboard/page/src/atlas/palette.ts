import type { GraphNode, LinkKind, NodeKind } from '@immune/atlas-graph'

/** Kinds differ in shape as well, so that colour is never the only sign. The order is the shader's. */
export const SHAPES = ['ball', 'diamond', 'ring', 'planet'] as const

export const NODE_LOOKS: Record<NodeKind, { color: string; shape: (typeof SHAPES)[number]; size: number }> = {
  core: { color: '#fff3dc', shape: 'ball', size: 2.6 },
  exit: { color: '#ffd68f', shape: 'ball', size: 1 },
  tool: { color: '#ff9a52', shape: 'ball', size: 1 },
  agent: { color: '#ff4d6d', shape: 'ball', size: 1.1 },
  session: { color: '#ff8ad8', shape: 'ball', size: 1.1 },
  config: { color: '#d2f27a', shape: 'ball', size: 1.1 },
  dev: { color: '#f2f5ff', shape: 'ball', size: 1.1 },
  antibody: { color: '#4fe3c1', shape: 'diamond', size: 1.6 },
  retro: { color: '#c0a2ff', shape: 'diamond', size: 1.6 },
  skeleton: { color: '#77729f', shape: 'diamond', size: 0.9 },
  island: { color: '#8fa6ff', shape: 'ring', size: 1.25 },
  project: { color: '#7fd4ff', shape: 'planet', size: 3 },
}

export const LINK_COLORS: Record<LinkKind, string> = {
  lesson: '#6ff0d2',
  failed: '#ff5b4d',
  orbit: '#9db0ff',
  tether: '#5bb8f5',
  spoke: '#b79cff',
}

export function colorOf(node: GraphNode): string {
  return node.type === 'lesson' && node.record.verdict === 'failed' ? LINK_COLORS.failed : NODE_LOOKS[node.kind].color
}

/** Relative diameter. It grows with the logarithm of the count, so one frequent error hides nothing. */
export function sizeOf(node: GraphNode): number {
  const growth = node.type === 'error' ? 0.36 : node.type === 'session' ? 0.06 : 0
  return NODE_LOOKS[node.kind].size * (1 + growth * Math.min(8, Math.log2(Math.max(1, node.count))))
}
