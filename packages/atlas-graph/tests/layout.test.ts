import { describe, expect, it } from 'vitest'
import { buildGraph, layOut, type Records } from '../src/index.ts'
import { error, history, records } from './sample.ts'

function place(all: Records, seed = 0) {
  const graph = buildGraph(all)
  const { positions, radius } = layOut(graph, seed)
  const points = new Map(graph.nodes.map((node, at) => [node.id, [...positions.subarray(at * 3, at * 3 + 3)]]))
  return { ...graph, points, radius, at: (id: string) => points.get(id)! }
}
const apart = (a: number[], b: number[]) => Math.hypot(...a.map((value, axis) => value - b[axis]!))
const flat = ([x, , z]: number[]) => [x!, z!]

function shareInPlace(before: Records, after: Records, within: number) {
  const [was, now] = [place(before), place(after)]
  const common = [...was.points.keys()].filter((id) => now.points.has(id))
  return common.filter((id) => apart(was.at(id), now.at(id)) <= within).length / common.length
}

describe('layOut', () => {
  it('gives the same picture for the same seed, and another for another', () => {
    expect(place(history(300)).points).toEqual(place(history(300)).points)
    expect(place(history(300), 1).at('session:5')).not.toEqual(place(history(300)).at('session:5'))
  })

  it('leaves nodes in place when the history grows by half', () => {
    expect(shareInPlace(history(2000), history(3000), 0)).toBeGreaterThan(0.98)
  })

  it('leaves most nodes near their place when an early island goes', () => {
    const all = history(2000)
    const without = { ...all, errors: all.errors.filter((one) => one.session !== 20) }
    expect(shareInPlace(all, without, place(all).radius / 20)).toBeGreaterThan(0.8)
  })

  it('keeps islands apart, with the projects outside them', () => {
    const { nodes, at } = place(history(600))
    const reach = new Map<string, number>()
    for (const node of nodes.filter((one) => one.type === 'error')) {
      const hub = nodes[node.parent]!.id
      reach.set(hub, Math.max(reach.get(hub) ?? 0, apart(flat(at(node.id)), flat(at(hub)))))
    }
    for (const [a, reachOfA] of reach) {
      const touching = [...reach].filter(([b, reachOfB]) => apart(flat(at(a)), flat(at(b))) < reachOfA + reachOfB)
      expect(touching.map(([id]) => id)).toEqual([a])
      expect(Math.hypot(...flat(at(a))) + reachOfA).toBeLessThan(Math.hypot(...flat(at('project:1'))))
    }
  })

  it.each([
    ['nothing', records([])],
    ['a long history', history(30_000)],
    ['one huge session', records(Array.from({ length: 25_000 }, (_, at) => error(at + 1)))],
    [
      'a session for each error',
      records(Array.from({ length: 13_000 }, (_, at) => error(at + 1, { session: at + 1 }))),
    ],
  ])('gives every node a place of its own: %s', (_, all) => {
    const points = [...place(all).points.values()]
    expect(points.flat().every(Number.isFinite)).toBe(true)
    expect(new Set(points.map(String)).size).toBe(points.length)
  })
})
