import { buildGraph, layOut, searcher, visibleNodes } from '@immune/atlas-graph'
import { expect, test } from 'vitest'
import { error, lesson, records } from '../../../packages/atlas-graph/tests/sample.ts'
import { nodeGeometry, particleGeometry, pointOf } from '../page/src/galaxy/geometry.ts'
import { LEVEL, levelsOf } from '../page/src/galaxy/picture.ts'

function pictureOf(verdict, query = '') {
  const graph = buildGraph(records([error(1), error(2, { count: 40 })], [lesson('a', { errors: [1], verdict })]))
  const levels = levelsOf(graph, visibleNodes(graph, {}), query ? searcher(graph)(query) : undefined, -1)
  const at = (id) => graph.nodes.findIndex((node) => node.id === id)
  return { graph, layout: layOut(graph), levels, hiddenLinks: [], focus: -1, at }
}

test.each([
  ['held', 'error:1', 'antibody:a', false],
  ['failed', 'antibody:a', 'error:1', true],
])('the light of a lesson that %s flows from %s to %s', (verdict, from, to, isRed) => {
  const picture = pictureOf(verdict)
  const { position, goal, tint } = particleGeometry(picture).attributes
  expect(Array.from(position.array.slice(0, 3))).toEqual([...pointOf(picture, picture.at(from))])
  expect(Array.from(goal.array.slice(0, 3))).toEqual([...pointOf(picture, picture.at(to))])
  expect(tint.getX(0) > tint.getY(0)).toBe(isRed)
})

test('a frequent error is larger, and a search dims what it does not match', () => {
  const picture = pictureOf('held', 'error 2')
  const { form, tint } = nodeGeometry(picture).attributes
  const [rare, frequent] = [picture.at('error:1'), picture.at('error:2')]
  expect(form.getX(frequent)).toBeGreaterThan(2 * form.getX(rare))
  expect([tint.getW(frequent), tint.getW(rare)]).toEqual([LEVEL.lit, Math.fround(LEVEL.dimmed)])
})
