import { Disc, type Circle } from './disc.ts'
import type { Graph, GraphNode } from './graph.ts'

export interface Layout {
  /** x, y and z of each node in turn. The galaxy lies in the x-z plane. */
  positions: Float32Array
  /** How far from the centre the projects orbit. */
  radius: number
}

type Point = [x: number, y: number, z: number]

const TURN = 2 * Math.PI
/** Successive multiples of this angle spread evenly, however many there are. */
const GOLDEN = Math.PI * (3 - Math.sqrt(5))
const MEMBER_GAP = 5
const CORE_RADIUS = 26
/** The galaxy's area for each unit of island. Where there are arms, the slack is the dark lanes between them. */
const ROOMINESS = { even: 3.4, inArms: 7.5 }
/** Arms form between these distances, so a small galaxy is spread evenly. */
const ARMS = { from: 90, to: 260, width: 0.66, twist: 2.7 }

/** A number from 0 to 1 that depends on nothing but its arguments. */
function chance(text: string, salt: number): number {
  let hash = Math.imul(salt + 1, 0x9e3779b1)
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b)
  return ((hash ^ (hash >>> 13)) >>> 0) / 2 ** 32
}

function polar(distance: number, angle: number, height: number): Point {
  return [distance * Math.cos(angle), height, distance * Math.sin(angle)]
}

function memberDistance(slot: number): number {
  return MEMBER_GAP * Math.sqrt(slot + 2.5)
}

function armStrength(distance: number): number {
  return Math.min(1, Math.max(0, (distance - ARMS.from) / (ARMS.to - ARMS.from)))
}

/** Draws an angle towards the nearest spiral arm. */
function towardsArm(angle: number, distance: number, seed: number): number {
  const arms = 3 - (seed % 2)
  const halfGap = Math.PI / arms
  const fromFirstArm = (angle - ARMS.twist * Math.log(distance) - seed) / halfGap
  const aside = fromFirstArm - 2 * Math.round(fromFirstArm / 2)
  const drawnIn = ARMS.width * (0.55 * aside + 0.45 * aside ** 5)
  return angle + (drawnIn - aside) * halfGap * armStrength(distance)
}

/** An island's direction is its session's own. If that spot is taken it moves aside, so a change stays local. */
function findSpot(disc: Disc, session: number, radius: number, distance: number, seed: number): Circle {
  const [x, , z] = polar(distance, towardsArm(session * GOLDEN + seed, distance, seed), 0)
  for (let attempt = 0; ; attempt++) {
    const [dx, , dz] = polar(radius * 0.6 * Math.sqrt(attempt), attempt * GOLDEN, 0)
    const spot = { x: x + dx, z: z + dz, radius }
    if (disc.isFree(spot)) return spot
  }
}

/** Where the `slot`-th node held by `parent` lies, seen from that parent. */
function offset(node: GraphNode, parent: GraphNode, slot: number, seed: number): Point {
  const angle = slot * GOLDEN + TURN * chance(parent.id, seed)
  const own = chance(node.id, seed)
  // Lessons float above the plane, which keeps their lines clear of the islands.
  if (parent.type === 'error') return polar(7 + 3 * Math.sqrt(slot), angle, 13 + 9 * own)
  if (parent.type === 'project') {
    const [distance, height] = [MEMBER_GAP * 2 * Math.cbrt(slot + 2), 2 * own - 1]
    return polar(distance * Math.sqrt(1 - height ** 2), angle, distance * height)
  }
  const distance = memberDistance(slot) + (parent.type === 'core' ? MEMBER_GAP * 2 : 0)
  const lift = parent.type === 'core' && node.type === 'lesson' ? 18 : 0
  return polar(distance, angle, lift + (own - 0.5) * Math.min(distance * 0.7, 40))
}

/**
 * Computes every position directly, in linear time: the same graph and seed give the same picture, and new records
 * go to the outside of what is there. Another seed gives another arrangement.
 */
export function layOut({ nodes }: Pick<Graph, 'nodes'>, seed: number = 0): Layout {
  const positions = new Float32Array(nodes.length * 3)
  const members = new Uint32Array(nodes.length)
  const isHub = (node: GraphNode): boolean => node.parent < 0 || node.type === 'session' || node.type === 'project'
  const slots = nodes.map((node) => (isHub(node) ? 0 : members[node.parent]!++))

  const disc = new Disc()
  const inner = Math.max(CORE_RADIUS, memberDistance(members[0]!) + MEMBER_GAP * 3)
  disc.add({ x: 0, z: 0, radius: inner })
  // Older islands lie nearer the centre.
  let [area, edge] = [inner ** 2, inner]
  nodes.forEach((node, index) => {
    if (node.type !== 'session') return
    const radius = memberDistance(members[index]!) + MEMBER_GAP / 2
    const spot = findSpot(disc, node.record.id, radius, Math.sqrt(area) + radius, seed)
    const distance = Math.hypot(spot.x, spot.z)
    disc.add(spot)
    area += radius ** 2 * (ROOMINESS.even + (ROOMINESS.inArms - ROOMINESS.even) * armStrength(Math.sqrt(area)))
    edge = Math.max(edge, distance + radius)
    positions.set([spot.x, (chance(node.id, seed) - 0.5) * 1.2 * Math.sqrt(distance), spot.z], index * 3)
  })

  const radius = edge * 1.05 + 10
  nodes.forEach((node, index) => {
    if (node.type === 'project') {
      positions.set(polar(radius, node.record.id * GOLDEN + seed + 1, radius * 0.04), index * 3)
    } else if (!isHub(node)) {
      const point = offset(node, nodes[node.parent]!, slots[index]!, seed)
      for (const axis of [0, 1, 2]) positions[index * 3 + axis] = positions[node.parent * 3 + axis]! + point[axis]!
    }
  })
  return { positions, radius }
}
