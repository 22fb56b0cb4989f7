import { LINK_KINDS, NODE_KINDS } from '@immune/atlas-graph'
import { useMemo, type ReactNode } from 'react'
import { useText, type Words } from '../language.ts'
import { LINK_NAMES, NODE_NAMES } from './names.ts'
import { LINK_COLORS } from './palette.ts'
import { Swatch } from './swatch.tsx'
import type { Exploration } from './use-exploration.ts'

interface GroupProps<Kind extends string> {
  title: string
  kinds: readonly Kind[]
  names: Record<Kind, Words>
  items: { kind: string }[]
  hidden: Kind[]
  mark(kind: Kind): ReactNode
  onChange(hidden: Kind[]): void
}

function Group<Kind extends string>({
  title,
  kinds,
  names,
  items,
  hidden,
  mark,
  onChange,
}: GroupProps<Kind>): ReactNode {
  const t = useText()
  const byKind = useMemo(() => Map.groupBy(items, (item) => item.kind), [items])
  return (
    <div role="group" aria-label={title}>
      <h2>
        {title}
        <small>
          {kinds.length - hidden.length}/{kinds.length}
        </small>
      </h2>
      {kinds.map((kind) => (
        <button
          key={kind}
          className={byKind.has(kind) ? undefined : 'zero'}
          aria-pressed={!hidden.includes(kind)}
          onClick={() => onChange(hidden.includes(kind) ? hidden.filter((one) => one !== kind) : [...hidden, kind])}
        >
          {mark(kind)}
          <span>{t(...(names[kind] as Words))}</span>
          <small>{t.number(byKind.get(kind)?.length ?? 0)}</small>
        </button>
      ))}
    </div>
  )
}

/** The legend is also the filter: a row switches its kind off and on. */
export function Legend({ exploration: { picture, filters, setFilters } }: { exploration: Exploration }): ReactNode {
  const t = useText()
  return (
    <aside className="legend" aria-label={t('Legend and filters', '图例与筛选')}>
      <Group
        title={t('Nodes', '节点')}
        kinds={NODE_KINDS}
        names={NODE_NAMES}
        items={picture.graph.nodes}
        hidden={NODE_KINDS.filter((kind) => filters.hiddenKinds.includes(kind))}
        mark={(kind) => <Swatch kind={kind} />}
        onChange={(hiddenKinds) => setFilters({ hiddenKinds })}
      />
      <Group
        title={t('Links', '连线')}
        kinds={LINK_KINDS}
        names={LINK_NAMES}
        items={picture.graph.links}
        hidden={filters.hiddenLinks}
        mark={(kind) => <i className="swatch line" style={{ color: LINK_COLORS[kind] }} />}
        onChange={(hiddenLinks) => setFilters({ hiddenLinks })}
      />
      <label>
        {t('Seen at least', '最少出现次数')}
        <input
          type="number"
          min={1}
          placeholder="1"
          value={filters.minCount > 0 ? filters.minCount : ''}
          onChange={(event) => setFilters({ minCount: Math.floor(Number(event.target.value)) })}
        />
      </label>
    </aside>
  )
}
