import type { GraphLink, LinkKind } from '@immune/atlas-graph'
import { BufferAttribute, BufferGeometry, Color, LinearSRGBColorSpace, QuadraticBezierCurve3, Vector3 } from 'three'
import { colorOf, LINK_COLORS, NODE_LOOKS, SHAPES, sizeOf } from '../atlas/palette.ts'
import { islandRadii, LEVEL, thinned, type Picture } from './picture.ts'

/** Past `limit` lines of a kind the screen is only haze, so an even sample is drawn, and all of the focused node's. */
const LINES: Record<LinkKind, { alpha: number; crowd: number; limit: number }> = {
  spoke: { alpha: 0.2, crowd: 12, limit: 160 },
  tether: { alpha: 0.3, crowd: 10, limit: 420 },
  orbit: { alpha: 0.34, crowd: 300, limit: 12_000 },
  lesson: { alpha: 0.62, crowd: 150, limit: 12_000 },
  failed: { alpha: 0.85, crowd: 150, limit: 12_000 },
}
const FOCUSED_LINES = 1200
const RINGED_ISLANDS = 300
const FLOWING_LINES = 2500
const SHORT_LINE = 60

const colors = new Map<string, number[]>()

/** The shaders write to the screen as they are, so colours are not converted. */
function rgb(style: string): number[] {
  if (!colors.has(style)) colors.set(style, new Color().setStyle(style, LinearSRGBColorSpace).toArray())
  return colors.get(style)!
}

function geometry(attributes: Record<string, [values: ArrayLike<number>, size: number]>): BufferGeometry {
  const made = new BufferGeometry()
  for (const [name, [values, size]] of Object.entries(attributes)) {
    made.setAttribute(name, new BufferAttribute(new Float32Array(values), size))
  }
  return made
}

export function pointOf({ layout }: Picture, index: number): Vector3 {
  return new Vector3().fromArray(layout.positions, index * 3)
}

function levelOf({ levels }: Picture, { source, target }: GraphLink): number {
  return Math.min(levels[source]!, levels[target]!)
}

function shownLinks(picture: Picture): Partial<Record<LinkKind, GraphLink[]>> {
  const shown = picture.graph.links.filter((link) => levelOf(picture, link) && !picture.hiddenLinks.includes(link.kind))
  return Object.groupBy(shown, (link) => link.kind)
}

export function nodeGeometry({ graph, layout, levels }: Picture): BufferGeometry {
  const [tint, form] = [[] as number[], [] as number[]]
  graph.nodes.forEach((node, index) => {
    tint.push(...rgb(colorOf(node)), levels[index]!)
    form.push(sizeOf(node), SHAPES.indexOf(NODE_LOOKS[node.kind].shape))
  })
  return geometry({ position: [layout.positions, 3], tint: [tint, 4], form: [form, 2] })
}

/** Tethers leave their project along one arc and fan out late, so they read as a bundle. */
function pathOf(picture: Picture, link: GraphLink): Vector3[] {
  const [from, to] = [pointOf(picture, link.source), pointOf(picture, link.target)]
  if (link.kind !== 'tether' || picture.graph.nodes[link.target]!.type !== 'error') return [from, to]
  const bend = from.clone().multiplyScalar(0.55).lerp(to, 0.3)
  bend.y += from.distanceTo(to) * 0.24
  return new QuadraticBezierCurve3(from, bend, to).getPoints(14)
}

function circle(centre: Vector3, radius: number, sides: number): Vector3[] {
  return Array.from({ length: sides + 1 }, (_, side) =>
    new Vector3().setFromCylindricalCoords(radius, (2 * Math.PI * side) / sides, 0).add(centre),
  )
}

export function lineGeometry(picture: Picture): BufferGeometry {
  const { graph, layout, levels, focus } = picture
  const [position, tint] = [[] as number[], [] as number[]]
  function stroke(path: Vector3[], color: string, alpha: number, endAlpha: number = alpha): void {
    for (let end = 1; end < path.length * 2 - 1; end++) {
      const { x, y, z } = path[end >> 1]!
      position.push(x, y, z)
      tint.push(...rgb(color), alpha + ((endAlpha - alpha) * (end >> 1)) / (path.length - 1))
    }
  }

  if (graph.nodes.some((node, index) => node.type === 'project' && levels[index])) {
    stroke(circle(new Vector3(0, layout.positions[4], 0), layout.radius, 160), NODE_LOOKS.project.color, 0.2)
  }
  const islands = [...islandRadii(graph, layout.positions)]
  for (const [index, radius] of islands.filter(([at]) => islands.length <= RINGED_ISLANDS || at === focus)) {
    stroke(circle(pointOf(picture, index), radius + 2.5, 40), LINK_COLORS.orbit, 0.2 * levels[index]!)
  }

  const byKind = shownLinks(picture)
  for (const kind of Object.keys(LINES) as LinkKind[]) {
    const { alpha, crowd, limit } = LINES[kind]
    const {
      focused = [],
      lit = [],
      faint = [],
    } = Object.groupBy(byKind[kind] ?? [], (link) => {
      if (link.source === focus || link.target === focus) return 'focused'
      return levelOf(picture, link) === LEVEL.lit ? 'lit' : 'faint'
    })
    const groups = [
      { links: thinned(faint, limit), strength: alpha },
      { links: thinned(lit, limit), strength: alpha },
      { links: thinned(focused, FOCUSED_LINES), strength: Math.max(0.5, alpha * 1.2) },
    ]
    for (const { links, strength } of groups) {
      const shared = strength * Math.min(1, (crowd / links.length) ** 0.45)
      for (const link of links) {
        const path = pathOf(picture, link)
        const isLong = (kind === 'lesson' || kind === 'failed') && path[0]!.distanceTo(path[1]!) > SHORT_LINE
        const own = shared * levelOf(picture, link) * (isLong && links !== groups[2]!.links ? 0.35 : 1)
        stroke(path, LINK_COLORS[kind], own, kind === 'tether' || kind === 'spoke' ? own * 0.45 : own)
      }
    }
  }
  return geometry({ position: [position, 3], tint: [tint, 4] })
}

/** Light flows from an error to its lesson; back again, in red, when the lesson failed. */
export function particleGeometry(picture: Picture): BufferGeometry {
  const [position, goal, tint] = [[] as number[], [] as number[], [] as number[]]
  const byKind = shownLinks(picture)
  for (const kind of ['lesson', 'failed'] as const) {
    const lit = (byKind[kind] ?? []).filter((link) => levelOf(picture, link) === LEVEL.lit)
    for (const { source, target } of thinned(lit, FLOWING_LINES)) {
      const [from, to] = kind === 'failed' ? [target, source] : [source, target]
      for (const phase of [0, 0.5]) {
        position.push(...pointOf(picture, from))
        goal.push(...pointOf(picture, to), phase + (((source + target) * 0.618) % 1))
        tint.push(...rgb(LINK_COLORS[kind]), Math.min(1, (LINES[kind].crowd / lit.length) ** 0.3))
      }
    }
  }
  return geometry({ position: [position, 3], goal: [goal, 4], tint: [tint, 4] })
}

/** The far background, too faint and small to be taken for data. */
export function starGeometry(): BufferGeometry {
  const [position, tint] = [[] as number[], [] as number[]]
  const scatter = (index: number): number => Math.abs(Math.sin(index * 12.9898) * 43_758.5453) % 1
  for (let star = 0; star < 15_000; star += 3) {
    const [polar, around] = [Math.acos(2 * scatter(star) - 1), 2 * Math.PI * scatter(star + 1)]
    position.push(...new Vector3().setFromSphericalCoords(100, polar, around))
    tint.push(0.75, 0.82, 1, 0.1 + 0.42 * scatter(star + 2) ** 3)
  }
  return geometry({ position: [position, 3], tint: [tint, 4] })
}
