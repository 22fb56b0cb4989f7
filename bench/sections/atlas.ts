import { buildGraph, layOut, type Records } from '@immune/atlas-graph'
import { pitfall } from '../data/sessions.ts'
import { Text } from '../data/text.ts'
import { percentile, timeCall } from '../measure.ts'
import { count, figure, type Row } from '../table.ts'

const RUNS = 7

function recordsFor(nodes: number): Records {
  const text = new Text(9)
  const some = <Item>(length: number, make: (id: number) => Item): Item[] =>
    Array.from({ length }, (_, at) => make(at + 1))
  const projects = some(19, (id) => ({ id, name: text.name() }))
  const sessions = some(nodes / 20, (id) => ({
    id,
    key: `s${id}`,
    title: text.passage(8),
    project: 1 + text.rank(19),
    at: id,
  }))
  const errors = some(nodes * 0.75 - 20, (id) => {
    const { command, output } = pitfall(id)
    const { id: session, project, at } = sessions[id % 2 ? text.rank(sessions.length) : (id / 2) % sessions.length]!
    const count = 1 + text.rank(200)
    return { id, kind: 'exit' as const, name: command, line: output, count, session, project, firstAt: at, lastAt: at }
  })
  const lessons = some(nodes / 5, (number) => {
    const { id, project, session, lastAt: at } = text.pick(errors)
    const verdict = text.pick(['held', 'failed', 'untested'] as const)
    return {
      id: `a${number}`,
      kind: 'antibody' as const,
      text: text.passage(20),
      project,
      session,
      errors: [id],
      verdict,
      tags: [],
      at,
    }
  })
  return { projects, sessions, errors, lessons }
}

export function atlas(): Row[] {
  return [2500, 25_000].map((wanted) => {
    const records = recordsFor(wanted)
    let nodes = 0
    const times = Array.from({ length: RUNS }, () =>
      timeCall(() => (nodes = layOut(buildGraph(records)).positions.length / 3)),
    )
    const [name, note] = [`Atlas: graph and layout of ${count(nodes)} nodes`, `first run ${figure(times[0]!.wall)} ms`]
    return { name, value: percentile(times, 0.5), unit: 'ms', atMost: 300, note }
  })
}
