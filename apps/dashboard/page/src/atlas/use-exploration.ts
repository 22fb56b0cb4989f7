import { buildGraph, layOut, ranking, searcher, visibleNodes } from '@immune/atlas-graph'
import type { Grouping, LinkKind, NodeKind, RankingRow, Records } from '@immune/atlas-graph'
import { useDeferredValue, useMemo, useState } from 'react'
import { levelsOf, type Picture } from '../galaxy/picture.ts'
import { usePreference } from '../preference.ts'

export interface Filters {
  hiddenKinds: NodeKind[]
  hiddenLinks: LinkKind[]
  minCount: number
}

/** What the person has asked to see of the records, and the picture that follows from it. */
export interface Exploration {
  picture: Picture
  /** Indexes of the nodes that pass the filters and the search, the most frequent first. */
  listed: number[]
  filters: Filters
  setFilters(changes: Partial<Filters>): void
  query: string
  setQuery(query: string): void
  grouping: Grouping
  setGrouping(grouping: Grouping): void
  rows: RankingRow[]
  /** The ranking row that filters the graph. */
  row?: RankingRow
  setRow(row: RankingRow | undefined): void
  focusOn(id: string | undefined): void
  rearrange(): void
}

const NO_FILTERS: Filters = { hiddenKinds: [], hiddenLinks: [], minCount: 1 }

export function useExploration(records: Records): Exploration {
  const [filters, rememberFilters] = usePreference('filters', NO_FILTERS)
  const [seed, setSeed] = usePreference<number>('seed', 0)
  const [query, setQuery] = useState('')
  const [group, setGroup] = useState<{ grouping: Grouping; key?: string }>({ grouping: 'tool' })
  const [focusId, focusOn] = useState<string>()
  const words = useDeferredValue(query.trim())

  const graph = useMemo(() => buildGraph(records), [records])
  const layout = useMemo(() => layOut(graph, seed), [graph, seed])
  const rows = useMemo(() => ranking(records, group.grouping), [records, group.grouping])
  const row = rows.find(({ key }) => key === group.key)
  const visible = useMemo(() => visibleNodes(graph, { ...filters, lessons: row?.members }), [graph, filters, row])
  const search = useMemo(() => searcher(graph), [graph])
  const matches = useMemo(() => (words ? search(words) : undefined), [search, words])
  const picture = useMemo(() => {
    const focus = graph.nodes.findIndex(({ id }) => id === focusId)
    return { graph, layout, focus, hiddenLinks: filters.hiddenLinks, levels: levelsOf(graph, visible, matches, focus) }
  }, [graph, layout, visible, matches, focusId])
  const listed = useMemo(() => {
    const passing = [...visible.keys()].filter((index) => index > 0 && visible[index] && matches?.[index] !== 0)
    return passing.sort((a, b) => graph.nodes[b]!.count - graph.nodes[a]!.count)
  }, [visible, matches])

  return {
    picture,
    listed,
    filters,
    query,
    setQuery,
    rows,
    row,
    focusOn,
    grouping: group.grouping,
    setFilters: (changes) => rememberFilters({ ...filters, ...changes }),
    setGrouping: (grouping) => setGroup({ grouping }),
    setRow(chosen) {
      focusOn(undefined)
      setGroup({ ...group, key: chosen?.key })
    },
    rearrange() {
      focusOn(undefined)
      setSeed(seed + 1)
    },
  }
}
