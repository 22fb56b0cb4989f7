import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { buildGraph, ranking, searcher, statistics, visibleNodes, type Graph } from '../src/index.ts'
import { error, history, lesson, records } from './sample.ts'

const linksOf = ({ nodes, links }: Graph) => links.map((l) => `${nodes[l.source]!.id} ${l.kind} ${nodes[l.target]!.id}`)
const idsOf = (graph: Graph, mask: Uint8Array) => graph.nodes.filter((_, at) => mask[at]).map((node) => node.id)

const shop = records(
  [
    error(1, { count: 4, line: 'Missing script: lint', name: 'npm run lint' }),
    error(2, { session: 2, project: 2, kind: 'tool', name: 'edit', line: '文件未读取' }),
    error(3, { session: 0, project: 0, kind: 'dev', name: 'distill' }),
  ],
  [
    lesson('a', { errors: [1], verdict: 'failed' }),
    lesson('r', { kind: 'retro', session: 1, errors: [1], verdict: 'failed', antibody: 'a', tags: ['Build'] }),
    lesson('g', { project: 0, errors: [2], verdict: 'held' }),
    lesson('own'),
    lesson('k', { kind: 'skeleton', session: 2, project: 2, errors: [2] }),
  ],
)

describe('buildGraph', () => {
  it('puts errors on the island that met them first, tethers them and joins them to lessons', () => {
    expect(linksOf(buildGraph(shop))).toEqual([
      'core spoke session:1',
      'core spoke session:2',
      'session:1 orbit error:1',
      'project:1 tether error:1',
      'session:2 orbit error:2',
      'project:2 tether error:2',
      'core spoke error:3',
      'error:1 failed antibody:a',
      'error:1 failed retro:r',
      'session:1 orbit retro:r',
      'error:2 lesson antibody:g',
      'project:1 tether antibody:own',
      'session:2 orbit skeleton:k',
    ])
  })

  it('gives a hub the occurrences of its errors', () => {
    const counts = Object.fromEntries(buildGraph(shop).nodes.map((node) => [node.id, node.count]))
    expect(counts).toMatchObject({ core: 6, 'session:1': 4, 'project:2': 1 })
  })

  it('keeps the most frequent errors past the cap, and counts the rest', () => {
    const graph = buildGraph(records([1, 9, 2, 7].map((count, at) => error(at + 1, { count }))), 5)
    expect(graph.nodes.map((node) => node.id)).toEqual(['core', 'project:1', 'session:1', 'error:2', 'error:4'])
    expect(graph.leftOut).toEqual({ errors: 2, lessons: 0 })
  })

  it('never drops a cited error, and exceeds the cap for nothing else', async () => {
    const property = fc.property(fc.nat(400), fc.integer({ min: 4, max: 500 }), (size, cap) => {
      const all = history(size)
      const { nodes, links, leftOut } = buildGraph(all, cap)
      const ids = new Set(nodes.map((node) => node.id))
      const errors = nodes.filter((node) => node.type === 'error').length
      expect(all.lessons.every((one) => ids.has(`error:${one.errors[0]}`))).toBe(true)
      expect(nodes.length <= cap || errors === all.lessons.length).toBe(true)
      expect(errors + leftOut.errors).toBe(size)
      expect(links.every((link) => nodes[link.source] && nodes[link.target])).toBe(true)
    })
    await fc.assert(property, { seed: 1 })
  })

  it('skips references to records that are gone', () => {
    const graph = buildGraph({
      projects: [],
      sessions: [],
      errors: [error(1)],
      lessons: [lesson('a', { errors: [9] })],
    })
    expect(linksOf(graph)).toEqual(['core spoke error:1', 'core spoke antibody:a'])
  })
})

describe('statistics and ranking', () => {
  it('counts a retro and its antibody as one lesson, and a skeleton as none', () => {
    expect(statistics(shop)).toEqual({
      occurrences: 6,
      errors: 3,
      covered: 2,
      sessions: 2,
      tools: 2,
      projects: 2,
      faults: 1,
      antibodies: 3,
      retros: 1,
      held: 1,
      failed: 1,
    })
  })

  it('rates a group by its judged lessons alone', () => {
    expect(ranking(shop, 'project')).toMatchObject([{ name: 'project-1', lessons: 2, failed: 1, failureRate: 1 }])
    expect(ranking(shop, 'tag')).toMatchObject([{ name: 'build', lessons: 1, members: [{ id: 'a' }, { id: 'r' }] }])
    expect(ranking(shop, 'tool').map((row) => `${row.name} ${row.failureRate}`)).toEqual(['npm 1', 'edit 0'])
    expect(ranking(history(20), 'tool')).toMatchObject([{ lessons: 2, failureRate: null }])
  })
})

describe('filters', () => {
  const graph = buildGraph(shop)

  it('hides rare errors, and the hubs that they leave empty', () => {
    const shown = idsOf(graph, visibleNodes(graph, { minCount: 2, hiddenKinds: ['skeleton', 'antibody', 'retro'] }))
    expect(shown).toEqual(['core', 'project:1', 'session:1', 'error:1'])
  })

  it('narrows to the lessons of a ranking row', () => {
    const lessons = ranking(shop, 'tag')[0]!.members
    const shown = idsOf(graph, visibleNodes(graph, { lessons, hiddenKinds: ['project'] }))
    expect(shown).toEqual(['core', 'session:1', 'error:1', 'antibody:a', 'retro:r'])
  })

  it.each([
    ['LINT missing', ['error:1']],
    ['未读', ['error:2']],
    ['build', ['retro:r']],
    ['project-2 edit', ['error:2']],
    ['.*', []],
  ])('finds %s', (query, ids) => expect(idsOf(graph, searcher(graph)(query))).toEqual(ids))
})
