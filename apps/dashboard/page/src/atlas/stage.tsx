import { Orbit, X } from 'lucide-react'
import { lazy, Suspense, type ReactNode } from 'react'
import type { Overview } from '../../../src/replies.ts'
import { useText } from '../language.ts'
import { Empty, Failure, HowToGetData, Loading } from '../ui/feedback.tsx'
import { Card } from './card.tsx'
import { sessionOpener } from './sessions.ts'
import { Toolbar } from './toolbar.tsx'
import { useLook, type Atlas } from './use-atlas.ts'
import type { Exploration } from './use-exploration.ts'

const GalaxyCanvas = lazy(() =>
  import('../galaxy/galaxy-canvas.tsx').catch((error: Error) => ({ default: () => <Failure error={error} /> })),
)

interface Props {
  atlas: Atlas
  exploration: Exploration
  overview: Overview
  project: string
}

function Status({ exploration }: Pick<Props, 'exploration'>): ReactNode {
  const t = useText()
  const { picture, listed, query, row, setRow } = exploration
  const { nodes, leftOut } = picture.graph
  const errors = t.count(leftOut.errors, 'rarer error', 'rarer errors', '个较少见的错误')
  const lessons = t.count(
    leftOut.lessons,
    'older lesson or skeleton',
    'older lessons or skeletons',
    '条较早的教训或骨架',
  )
  const missing = [leftOut.errors && errors, leftOut.lessons && lessons].filter(Boolean).join(t(' and ', '和'))
  const [shown, all] = [t.number(listed.length), t.number(nodes.length - 1)]
  return (
    <div className="stage-status" role="status">
      {row && (
        <button className="chip" title={t('Remove this filter', '取消此筛选')} onClick={() => setRow(undefined)}>
          {row.name}
          <X />
        </button>
      )}
      {(query || listed.length < nodes.length - 1) && (
        <span>{t(`${shown} of ${all} nodes`, `${shown} / ${all} 个节点`)}</span>
      )}
      {missing && (
        <span className="warn">
          {t(
            `Too many to draw: ${missing} left out. The export has all.`,
            `节点过多，未绘制 ${missing}。导出的文件包含全部。`,
          )}
        </span>
      )}
    </div>
  )
}

export function Stage({ atlas, exploration, overview, project }: Props): ReactNode {
  const t = useText()
  const [look, setLook] = useLook()
  const { picture, listed, focusOn } = exploration
  const { nodes } = picture.graph
  const openSession = sessionOpener(overview)
  const isMuted = atlas.muted.noise + atlas.muted.ignored > 0

  function open(index: number): void {
    const record = nodes[index]?.record
    const session = record && 'session' in record ? atlas.sessions.find(({ id }) => id === record.session) : record
    if (session && 'key' in session) openSession?.(session.key)
  }

  function step(by: 1 | -1): void {
    const at = listed.indexOf(picture.focus)
    focusOn(nodes[listed.at((at < 0 && by < 0 ? -1 : at + by) % listed.length) ?? -1]?.id)
  }

  return (
    <div className="stage" onKeyDown={(event) => event.key === 'Escape' && focusOn(undefined)}>
      <Toolbar {...{ exploration, overview, project, look }} onLook={setLook} />
      {nodes.length > 1 ? (
        <Suspense fallback={<Loading />}>
          <GalaxyCanvas
            {...{ picture, look }}
            onFocus={(index) => focusOn(index > 0 ? nodes[index]!.id : undefined)}
            onOpen={open}
            onStep={step}
          />
        </Suspense>
      ) : (
        <Empty
          icon={Orbit}
          title={
            isMuted ? t('Every error is muted', '所有错误都已静音') : t('No errors recorded yet', '还没有记录到错误')
          }
        >
          {!isMuted && <HowToGetData />}
        </Empty>
      )}
      <Status exploration={exploration} />
      {picture.focus > 0 && (
        <Card key={nodes[picture.focus]!.id} {...{ atlas, picture, openSession }} onFocus={focusOn} />
      )}
    </div>
  )
}
