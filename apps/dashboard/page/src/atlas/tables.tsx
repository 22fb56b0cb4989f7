import type { NodeKind } from '@immune/atlas-graph'
import { useState, type ReactNode } from 'react'
import type { RecentEvent } from '../../../src/replies.ts'
import { pathOf } from '../api.ts'
import { useText } from '../language.ts'
import { useLoaded } from '../live.ts'
import { Pager, Segments } from '../ui/controls.tsx'
import { Time } from '../ui/facts.tsx'
import { Failure, Loading } from '../ui/feedback.tsx'
import { KindName } from './swatch.tsx'
import type { Exploration } from './use-exploration.ts'

interface Props {
  exploration: Exploration
  project: string
  onReveal(id: string): void
}

interface Row {
  key: string | number
  node: string
  kind: NodeKind
  text: string
  count: number
  call?: string
  project?: string
  firstAt?: number
  at?: number
}

const PAGE = 50

function Table<Item>({
  items,
  rowOf,
  onReveal,
}: { items: Item[]; rowOf(item: Item): Row } & Pick<Props, 'onReveal'>): ReactNode {
  const t = useText()
  const [offset, setOffset] = useState(0)
  if (!items.length) return <p className="blank">{t('Nothing to list.', '没有可列出的内容。')}</p>
  return (
    <>
      <div className="scroll">
        <table className="records">
          <thead>
            <tr>
              <th>{t('Kind', '类型')}</th>
              <th>{t('Call', '调用')}</th>
              <th>{t('Text', '内容')}</th>
              <th>{t('Project', '项目')}</th>
              <th className="number">{t('Count', '次数')}</th>
              <th className="number">{t('First', '首次')}</th>
              <th className="number">{t('When', '时间')}</th>
            </tr>
          </thead>
          <tbody>
            {items
              .slice(offset, offset + PAGE)
              .map(rowOf)
              .map((row) => (
                <tr key={row.key} onClick={() => onReveal(row.node)}>
                  <td>
                    <KindName kind={row.kind} />
                  </td>
                  <td className="mono">{row.call}</td>
                  <td title={row.text}>
                    <button>{row.text}</button>
                  </td>
                  <td>{row.project}</td>
                  <td className="number">{t.number(row.count)}</td>
                  <td className="number">{!!row.firstAt && <Time at={row.firstAt} />}</td>
                  <td className="number">{!!row.at && <Time at={row.at} />}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </div>
      <Pager offset={offset} size={PAGE} total={items.length} onChange={setOffset} />
    </>
  )
}

function Events({ project, onReveal }: Props): ReactNode {
  const { data, error } = useLoaded<{ events: RecentEvent[] }>(pathOf('atlas/events', { project }))
  function rowOf({ n, id, kind, name, line, count, projectName, firstAt, at }: RecentEvent): Row {
    return {
      key: n,
      node: `error:${id}`,
      kind,
      call: name,
      text: line || name,
      count,
      project: projectName,
      firstAt,
      at,
    }
  }
  return (
    <>
      <Failure error={error} canRetry />
      {data ? <Table items={data.events} rowOf={rowOf} onReveal={onReveal} /> : !error && <Loading />}
    </>
  )
}

function Nodes({ exploration: { picture, listed }, onReveal }: Props): ReactNode {
  const { nodes } = picture.graph
  const names = new Map(nodes.flatMap((node) => (node.type === 'project' ? [[node.record.id, node.label]] : [])))
  function rowOf(index: number): Row {
    const { id, kind, label, count, type, record } = nodes[index]!
    const row = { key: id, node: id, kind, text: label, count }
    if (type === 'core' || type === 'project') return row
    const times =
      type === 'error' ? { call: record.name, firstAt: record.firstAt, at: record.lastAt } : { at: record.at }
    return { ...row, ...times, project: names.get(record.project) }
  }
  return <Table items={listed} rowOf={rowOf} onReveal={onReveal} />
}

/** The same data as the galaxy, for reading in order, for the keyboard, and for browsers without WebGL. */
export function Tables(props: Props): ReactNode {
  const t = useText()
  const [table, setTable] = useState('events')
  return (
    <section className="panel" aria-label={t('Tables', '表格')}>
      <header>
        <Segments
          label={t('Table', '表格')}
          value={table}
          choices={[
            ['events', t('Latest events', '最近事件')],
            ['nodes', t('Nodes on view', '当前节点'), props.exploration.listed.length],
          ]}
          onChange={setTable}
        />
      </header>
      {table === 'events' ? <Events {...props} /> : <Nodes {...props} />}
    </section>
  )
}
