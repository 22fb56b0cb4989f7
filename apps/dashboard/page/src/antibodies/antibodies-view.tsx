import { Plus, SearchX, ShieldCheck } from 'lucide-react'
import { useState, type KeyboardEvent, type ReactNode } from 'react'
import type { AntibodyList, AntibodyView, Overview } from '../../../src/replies.ts'
import { get, pathOf } from '../api.ts'
import { useText } from '../language.ts'
import { send, useLoaded } from '../live.ts'
import { go, useRoute, type Route } from '../route.ts'
import { Pager, SearchBox, Segments, Select } from '../ui/controls.tsx'
import { Advice, Figures, Time, VerdictBadge } from '../ui/facts.tsx'
import { Empty, Failure, HowToGetData, Loading, Warning } from '../ui/feedback.tsx'
import { projectChoices } from '../ui/project-choices.ts'
import { AdviceDialog } from './advice-dialog.tsx'
import { Detail } from './detail.tsx'
import { adviceOf } from './wording.ts'

const PAGE = 40
const NONE = { active: 0, pending: 0, retired: 0, shown: 0 }
/** Stands for the launching folder while it is no project yet. */
const HERE = 'here'

function projectOnView({ projects, current }: Overview, route: Route): Overview['projects'][number] | undefined {
  const named = projects.find(({ id }) => String(id) === route.project) ?? projects.find(({ id }) => id === current)
  if (named || route.folder || route.project === HERE) return named
  // Started outside any project, the one last worked in is the likely wish.
  return projects.toSorted((a, b) => b.lastAt - a.lastAt)[0]
}

function Row({ antibody, isChosen }: { antibody: AntibodyView; isChosen: boolean }): ReactNode {
  const t = useText()
  const { id, status, trigger, verdict, shown, createdAt } = antibody
  return (
    <li>
      <button aria-current={isChosen} onClick={() => go({ antibody: id })}>
        <span className="advice">
          <Advice text={adviceOf(antibody, t)} />
        </span>
        <span className="meta">
          {status === 'pending' ? (
            <span className="badge warn">{t('Needs approval', '待批准')}</span>
          ) : (
            <VerdictBadge verdict={verdict} />
          )}
          <span className="mono">{trigger}</span>
          {shown > 0 && <span>{t(`shown ${t.number(shown)}×`, `注入 ${t.number(shown)} 次`)}</span>}
          <Time at={Date.parse(createdAt)} />
        </span>
      </button>
    </li>
  )
}

function moveWithArrows(event: KeyboardEvent): void {
  const item = (event.target as Element).closest('li')
  const next = { ArrowDown: item?.nextElementSibling, ArrowUp: item?.previousElementSibling }[event.key]
  const button = next?.querySelector('button')
  if (!button) return
  event.preventDefault()
  button.focus()
  button.click()
}

function Nothing({ isNarrowed, isShared }: { isNarrowed: boolean; isShared: boolean }): ReactNode {
  const t = useText()
  if (isNarrowed) return <Empty icon={SearchX} title={t('No antibody matches', '没有匹配的抗体')} />
  return (
    <Empty icon={ShieldCheck} title={t('No antibodies yet', '还没有抗体')}>
      {isShared ? (
        <p>
          {t(
            'An antibody is shared once it has matched five times or was learned in two projects, if it names nothing of any one project.',
            '抗体命中五次，或在两个项目中都被学到，且不涉及任何项目自己的名称时，会进入共享库。',
          )}
        </p>
      ) : (
        <HowToGetData />
      )}
    </Empty>
  )
}

export function AntibodiesView({ overview }: { overview: Overview }): ReactNode {
  const t = useText()
  const route = useRoute()
  const [query, setQuery] = useState({ q: '', status: '', offset: 0 })
  const [isAdding, setAdding] = useState(false)
  const { shared, folder } = overview
  const project = projectOnView(overview, route)
  const scope = project ? { project: project.id } : { folder }
  const isShared = route.tab === 'shared'
  const own = project ?? NONE
  const counts = isShared ? shared : own
  const path = pathOf('antibodies', { ...query, ...scope, shared: isShared, limit: PAGE })
  // The list keeps its scope, so that the details match it while another project's is on the way.
  const list = useLoaded(path, async (signal) => ({ ...(await get<AntibodyList>(path, signal)), scope }))
  const here: [string, string][] = overview.current ? [] : [[HERE, t('This folder', '当前文件夹')]]
  const chosen = route.antibody ?? list.data?.antibodies[0]?.id

  function narrow(changes: Partial<typeof query>, to: Route = {}): void {
    setQuery({ ...query, offset: 0, ...changes })
    go({ antibody: '', ...to })
  }

  async function add(values: object): Promise<void> {
    const { id } = await send<AntibodyView>('POST', pathOf('antibodies', scope), values)
    narrow({ q: '', status: '' }, { antibody: id, tab: '' })
  }

  return (
    <>
      <div className="heading">
        <div>
          <Select
            label={t('Project', '项目')}
            value={String(project?.id ?? HERE)}
            choices={[...here, ...projectChoices(overview)]}
            onChange={(id) => narrow({}, { project: id })}
          />
          <p className="mono">{project?.path ?? folder}</p>
        </div>
        <Figures
          figures={[
            { label: t('Active', '生效中'), value: own.active, tone: 'good' },
            { label: t('Need approval', '待批准'), value: own.pending, tone: 'warn' },
            { label: t('Retired', '已退役'), value: own.retired },
            {
              label: t('Injections', '注入次数'),
              value: own.shown,
              hint: t('Times that one was shown to the agent', '抗体被展示给智能体的次数'),
            },
            { label: t('Shared', '共享库'), value: shared.active },
          ]}
        />
      </div>
      {project?.paused && <Warning>{t('Memory is paused for this project.', '此项目的记忆已暂停。')}</Warning>}
      <div className="filters">
        <Segments
          label={t('Scope', '范围')}
          value={isShared ? 'shared' : ''}
          choices={[
            ['', t('This project', '本项目'), own.active + own.pending],
            ['shared', t('Shared library', '共享库'), shared.active + shared.pending],
          ]}
          onChange={(tab) => narrow({}, { tab })}
        />
        <SearchBox label={t('Search antibodies', '搜索抗体')} value={query.q} onChange={(q) => narrow({ q })} />
        <Segments
          label={t('Status', '状态')}
          value={query.status}
          choices={[
            ['', t('Current', '现用')],
            ['pending', t('To approve', '待批准'), counts.pending],
            ['retired', t('Retired', '已退役'), counts.retired],
          ]}
          onChange={(status) => narrow({ status })}
        />
        <button className="primary" onClick={() => setAdding(true)}>
          <Plus />
          {t('Add', '添加')}
        </button>
      </div>
      <Failure error={list.error} canRetry />
      {!list.data && !list.error && <Loading />}
      {list.data && (
        <div className="split" aria-busy={list.isStale}>
          <section className="panel list" aria-label={t('Antibodies', '抗体')}>
            {list.data.total ? (
              <ul className="scroll" key={query.offset} onKeyDown={moveWithArrows}>
                {list.data.antibodies.map((antibody) => (
                  <Row key={antibody.id} antibody={antibody} isChosen={antibody.id === chosen} />
                ))}
              </ul>
            ) : (
              <Nothing isNarrowed={!!(query.q || query.status)} isShared={isShared} />
            )}
            <Pager
              offset={query.offset}
              size={PAGE}
              total={list.data.total}
              onChange={(offset) => narrow({ offset })}
            />
          </section>
          {chosen && <Detail key={chosen} id={chosen} scope={list.data.scope} />}
        </div>
      )}
      {isAdding && <AdviceDialog onSave={add} onClose={() => setAdding(false)} />}
    </>
  )
}
