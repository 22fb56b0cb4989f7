import type { ErrorRecord, GraphNode, LessonRecord, SessionRecord } from '@immune/atlas-graph'
import { ArrowUpRight, BellOff, X } from 'lucide-react'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import type { ErrorSessions, RetroDetail } from '../../../src/replies.ts'
import { pathOf } from '../api.ts'
import type { Picture } from '../galaxy/picture.ts'
import { useText } from '../language.ts'
import { send, useLoaded } from '../live.ts'
import { go } from '../route.ts'
import { IconButton } from '../ui/controls.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { Advice, Facts, Time, VerdictBadge } from '../ui/facts.tsx'
import { Failure } from '../ui/feedback.tsx'
import { KindName, Swatch } from './swatch.tsx'
import type { Atlas } from './use-atlas.ts'

type OpenSession = ((session: string) => void) | undefined

const LISTED = 8
const PREFIX_CHARS = 120

function ErrorDetails({ error, openSession }: { error: ErrorRecord; openSession: OpenSession }): ReactNode {
  const t = useText()
  const { data, error: failure } = useLoaded<ErrorSessions>(pathOf(`atlas/errors/${error.id}/sessions`))
  const [isIgnoring, setIgnoring] = useState(false)
  return (
    <>
      <Facts
        facts={[
          [t('Call', '调用'), error.name && <code>{error.name}</code>],
          [t('Seen', '次数'), t.count(error.count, 'time', 'times', '次')],
          [t('First', '首次'), <Time key="first" at={error.firstAt} />],
          [t('Last', '最近'), <Time key="last" at={error.lastAt} />],
        ]}
      />
      <button onClick={() => setIgnoring(true)}>
        <BellOff />
        {t('Ignore…', '忽略…')}
      </button>
      <Failure error={failure} canRetry />
      {!!data?.total && <h3>{t.count(data.total, 'session', 'sessions', '个会话')}</h3>}
      <ul className="related">
        {data?.sessions.map(({ id, key, title }) => (
          <li key={id}>
            <button disabled={!openSession} title={key} onClick={() => openSession?.(key)}>
              <Swatch kind="island" />
              <span>{title || key}</span>
            </button>
          </li>
        ))}
      </ul>
      {isIgnoring && (
        <Dialog
          title={t('Ignore errors like this', '忽略此类错误')}
          confirm={t('Ignore', '忽略')}
          onConfirm={({ prefix }) => send('POST', pathOf('atlas/ignore'), { prefix })}
          onClose={() => setIgnoring(false)}
        >
          <label>
            {t('Hide errors whose line or call starts with', '隐藏错误行或调用以此开头的错误')}
            <input
              name="prefix"
              required
              maxLength={200}
              defaultValue={(error.line || error.name).slice(0, PREFIX_CHARS)}
            />
          </label>
          <p>
            {t(
              'They are still recorded. Settings lists what you ignore.',
              '它们仍会被记录。可在设置中查看已忽略的前缀。',
            )}
          </p>
        </Dialog>
      )}
    </>
  )
}

function RetroFields({ id }: { id: string }): ReactNode {
  const t = useText()
  const { data, error } = useLoaded<RetroDetail>(pathOf(`retros/${encodeURIComponent(id)}`))
  if (!data) return <Failure error={error} canRetry />
  return (
    <Facts
      facts={[
        [t('Task', '任务'), !data.skeleton && data.title],
        [t('Done', '做了什么'), data.done],
        [t('Cause', '根因'), data.cause],
        [t('Fix', '修法'), data.fix],
        [t('Lesson', '教训'), data.lesson],
        [t('Tags', '标签'), data.tags.join(', ')],
      ]}
    />
  )
}

function LessonDetails({ lesson }: { lesson: LessonRecord }): ReactNode {
  const t = useText()
  const antibody = lesson.kind === 'antibody' ? lesson.id : lesson.antibody
  const scope = lesson.project ? { project: String(lesson.project), tab: '' } : { tab: 'shared' }
  return (
    <>
      <Facts
        facts={[
          [t('Verdict', '判定'), lesson.kind !== 'skeleton' && <VerdictBadge verdict={lesson.verdict} />],
          [t('Written', '写入'), <Time key="at" at={lesson.at} />],
        ]}
      />
      {lesson.kind !== 'antibody' && <RetroFields id={lesson.id} />}
      {antibody && (
        <button onClick={() => go({ view: 'antibodies', antibody, ...scope })}>
          <ArrowUpRight />
          {t('Open antibody', '查看抗体')}
        </button>
      )}
    </>
  )
}

function SessionDetails({ session, openSession }: { session: SessionRecord; openSession: OpenSession }): ReactNode {
  const t = useText()
  return (
    <>
      <Facts
        facts={[
          [t('Started', '开始'), <Time key="at" at={session.at} />],
          ['Id', <code key="id">{session.key}</code>],
        ]}
      />
      {openSession && (
        <button onClick={() => openSession(session.key)}>
          <ArrowUpRight />
          {t('Go to session', '前往会话')}
        </button>
      )}
    </>
  )
}

/** The errors and lessons that a node is joined to, the most frequent first. */
function relatedTo({ graph, focus }: Picture): GraphNode[] {
  const ends = graph.links.flatMap(({ source, target }) => (source === focus ? target : target === focus ? source : []))
  const nodes = ends.map((index) => graph.nodes[index]!)
  return nodes.filter(({ type }) => type === 'error' || type === 'lesson').sort((a, b) => b.count - a.count)
}

interface Props {
  atlas: Atlas
  picture: Picture
  openSession: OpenSession
  onFocus(id: string | undefined): void
}

export function Card({ atlas, picture, openSession, onFocus }: Props): ReactNode {
  const t = useText()
  const card = useRef<HTMLElement>(null)
  const node = picture.graph.nodes[picture.focus]!
  const related = relatedTo(picture)
  const owner = node.record && 'project' in node.record ? node.record.project : undefined
  useEffect(() => {
    // Stepping through nodes keeps the keyboard on the galaxy; from anywhere else it comes here.
    if (!(document.activeElement instanceof HTMLCanvasElement)) card.current?.focus({ preventScroll: true })
  }, [])
  return (
    <aside className="card" ref={card} tabIndex={-1} aria-label={t('Details', '详情')} aria-live="polite">
      <header>
        <KindName kind={node.kind} />
        <small>{atlas.projects.find(({ id }) => id === owner)?.name}</small>
        <IconButton icon={X} label={t('Close', '关闭')} onClick={() => onFocus(undefined)} />
      </header>
      <h2 className={node.type === 'error' ? 'mono' : undefined}>
        {node.type === 'lesson' ? <Advice text={node.label} /> : node.label}
      </h2>
      {related.length > 0 && (
        <ul className="related">
          {related.slice(0, LISTED).map(({ id, kind, label, type, count }) => (
            <li key={id}>
              <button title={label} onClick={() => onFocus(id)}>
                <Swatch kind={kind} />
                <span>{type === 'lesson' ? <Advice text={label} /> : label}</span>
                {type === 'error' && <small>×{t.number(count)}</small>}
              </button>
            </li>
          ))}
          {related.length > LISTED && (
            <li>
              {t(`and ${t.number(related.length - LISTED)} more`, `另有 ${t.number(related.length - LISTED)} 项`)}
            </li>
          )}
        </ul>
      )}
      {node.type === 'error' && <ErrorDetails error={node.record} openSession={openSession} />}
      {node.type === 'lesson' && <LessonDetails lesson={node.record} />}
      {node.type === 'session' && <SessionDetails session={node.record} openSession={openSession} />}
      {node.type === 'project' && (
        <button onClick={() => go({ project: String(node.record.id) })}>
          {t('Show only this project', '只看此项目')}
        </button>
      )}
    </aside>
  )
}
