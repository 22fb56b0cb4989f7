import { statistics } from '@immune/atlas-graph'
import { useMemo, useRef, type ReactNode } from 'react'
import type { Overview } from '../../../src/replies.ts'
import { useText } from '../language.ts'
import { MemorySwitches } from '../settings/memory-switches.tsx'
import { Figures, type Figure } from '../ui/facts.tsx'
import { Legend } from './legend.tsx'
import { Ranking } from './ranking.tsx'
import { Stage } from './stage.tsx'
import { Tables } from './tables.tsx'
import { Trend } from './trend.tsx'
import type { Atlas } from './use-atlas.ts'
import { useExploration } from './use-exploration.ts'

export function Explorer({
  atlas,
  overview,
  project,
}: {
  atlas: Atlas
  overview: Overview
  project: string
}): ReactNode {
  const t = useText()
  const exploration = useExploration(atlas)
  const stats = useMemo(() => statistics(atlas), [atlas])
  const sky = useRef<HTMLElement>(null)
  const figures: Figure[] = [
    { label: t('Error occurrences', '错误出现次数'), value: stats.occurrences },
    { label: t('Distinct errors', '去重条目'), value: stats.errors },
    { label: t('Nodes', '图谱节点'), value: exploration.picture.graph.nodes.length - 1 },
    {
      label: t('Sessions', '会话'),
      value: stats.sessions,
    },
    { label: t('Tools', '工具'), value: stats.tools },
    { label: t('Projects', '项目'), value: stats.projects },
    { label: t('Immune faults', 'Immune 故障'), value: stats.faults, tone: 'warn' },
    { label: t('Retros', '任务复盘'), value: stats.retros },
    { label: t('Lessons held', '教训有效'), value: stats.held, tone: 'good' },
    { label: t('Lessons failed', '教训失效'), value: stats.failed, tone: 'bad' },
  ]

  function reveal(id: string): void {
    exploration.focusOn(id)
    sky.current?.scrollIntoView({ block: 'nearest' })
  }

  return (
    <>
      <section className="sky" ref={sky} aria-label={t('Error atlas', '错误星图')}>
        <Figures figures={figures} />
        <Legend exploration={exploration} />
        <Stage atlas={atlas} exploration={exploration} overview={overview} project={project} />
      </section>
      <div className="panels">
        <Ranking exploration={exploration} />
        <Trend project={project} />
        <MemorySwitches muted={atlas.muted} />
      </div>
      <Tables exploration={exploration} project={project} onReveal={reveal} />
    </>
  )
}
