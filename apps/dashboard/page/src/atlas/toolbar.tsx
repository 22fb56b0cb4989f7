import { Download, Eraser, Pause, Play, RefreshCw, Shuffle, SlidersHorizontal, Tag } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Overview } from '../../../src/replies.ts'
import { pathOf, request } from '../api.ts'
import type { Look } from '../galaxy/picture.ts'
import { useText, type Words } from '../language.ts'
import { refresh, send, useAction } from '../live.ts'
import { go } from '../route.ts'
import { IconButton, SearchBox, Select } from '../ui/controls.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { Failure } from '../ui/feedback.tsx'
import { projectChoices } from '../ui/project-choices.ts'
import { DEFAULT_SLIDERS } from './use-atlas.ts'
import type { Exploration } from './use-exploration.ts'

const SLIDERS: [keyof typeof DEFAULT_SLIDERS, Words, min: number, max: number][] = [
  ['rotation', ['Rotation', '自转速度'], 0, 4],
  ['nodeSize', ['Node size', '节点大小'], 0.1, 3],
  ['spacing', ['Spacing', '间距'], 0.35, 2.4],
  ['particleSize', ['Particle size', '光点大小'], 0.2, 4],
  ['glow', ['Glow', '光晕'], 0, 4],
]

interface Props {
  exploration: Exploration
  overview: Overview
  project: string
  look: Look
  onLook(changes: Partial<Look>): void
}

function Appearance({ look, onLook }: Pick<Props, 'look' | 'onLook'>): ReactNode {
  const t = useText()
  return (
    <div id="appearance" className="appearance" popover="auto">
      {SLIDERS.map(([name, words, min, max]) => (
        <label key={name}>
          <span>{t(...words)}</span>
          <small aria-hidden>{t.percent(look[name])}</small>
          <input
            type="range"
            {...{ min, max, step: 0.05, value: look[name] }}
            onChange={(event) => onLook({ [name]: event.target.valueAsNumber })}
          />
        </label>
      ))}
      <button onClick={() => onLook(DEFAULT_SLIDERS)}>{t('Reset', '恢复默认')}</button>
    </div>
  )
}

async function download(path: string): Promise<void> {
  const href = URL.createObjectURL(await (await request(path, 'GET')).blob())
  const name = `immune-atlas-${new Date().toISOString().slice(0, 10)}.md`
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

export function Toolbar({ exploration, overview, project, look, onLook }: Props): ReactNode {
  const t = useText()
  const exporting = useAction()
  const [isClearing, setClearing] = useState(false)
  const choices: [string, string][] = [['', t('All projects', '全部项目')], ...projectChoices(overview)]
  const scope = choices.find(([value]) => value === project)![1]
  return (
    <div className="toolbar">
      <Select
        label={t('Project', '项目')}
        value={project}
        choices={choices}
        onChange={(chosen) => go({ project: chosen })}
      />
      <SearchBox label={t('Search the atlas', '搜索星图')} value={exploration.query} onChange={exploration.setQuery} />
      <div className="tools">
        <IconButton
          icon={look.paused ? Play : Pause}
          label={look.paused ? t('Resume', '继续') : t('Pause', '暂停')}
          onClick={() => onLook({ paused: !look.paused })}
        />
        <IconButton
          icon={Tag}
          label={t('Labels', '标签文字')}
          aria-pressed={look.labels}
          onClick={() => onLook({ labels: !look.labels })}
        />
        <IconButton icon={Shuffle} label={t('Re-layout', '重排')} onClick={exploration.rearrange} />
        <IconButton icon={SlidersHorizontal} label={t('Appearance', '外观')} popoverTarget="appearance" />
        <Appearance look={look} onLook={onLook} />
        <hr />
        <IconButton icon={RefreshCw} label={t('Refresh', '刷新')} onClick={refresh} />
        <IconButton
          icon={Download}
          label={t('Export Markdown', '导出 Markdown')}
          disabled={exporting.isBusy}
          onClick={() =>
            exporting.run(() => download(pathOf('atlas/export', { project, chinese: t.language === 'zh-CN' })))
          }
        />
        <IconButton
          icon={Eraser}
          label={t('Clear runtime errors', '清空运行时错误')}
          onClick={() => setClearing(true)}
        />
      </div>
      <Failure error={exporting.error} />
      {isClearing && (
        <Dialog
          title={t(`Clear runtime errors: ${scope}`, `清空运行时错误：${scope}`)}
          confirm={t('Clear', '清空')}
          isDestructive
          onConfirm={() => send('POST', pathOf('atlas/clear', { project }))}
          onClose={() => setClearing(false)}
        >
          <p>
            {t(
              "The recorded errors and their history go for good. Antibodies, retros and Immune's own faults stay.",
              '已记录的错误及其历史将被永久删除。抗体、复盘和 Immune 自身的故障会保留。',
            )}
          </p>
        </Dialog>
      )}
    </div>
  )
}
