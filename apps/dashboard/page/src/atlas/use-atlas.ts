import { joinRecords, type Records } from '@immune/atlas-graph'
import { useMemo } from 'react'
import type { AtlasPart } from '../../../src/replies.ts'
import { get, pathOf } from '../api.ts'
import type { Look } from '../galaxy/picture.ts'
import { useText } from '../language.ts'
import { useLoaded, type Loaded } from '../live.ts'
import { prefersStillness, usePreference } from '../preference.ts'

export type Atlas = Records & Pick<AtlasPart, 'muted'>

export function useAtlas(project: string): Loaded<Atlas> {
  const query = { project, chinese: useText().language === 'zh-CN' }
  return useLoaded(pathOf('atlas', query), async (signal) => {
    const parts: AtlasPart[] = []
    while (!parts.at(-1)?.isLast) parts.push(await get(pathOf('atlas', { ...query, part: parts.length }), signal))
    const total = (reason: keyof Atlas['muted']): number => parts.reduce((sum, part) => sum + part.muted[reason], 0)
    return { ...joinRecords(parts), muted: { noise: total('noise'), ignored: total('ignored') } }
  })
}

export const DEFAULT_SLIDERS = { rotation: 1, nodeSize: 1, spacing: 1, particleSize: 1, glow: 1 }

export function useLook(): [Look, (changes: Partial<Look>) => void] {
  const [chosen, remember] = usePreference<Partial<Look>>('look', {})
  const look = useMemo(() => ({ ...DEFAULT_SLIDERS, labels: true, paused: prefersStillness(), ...chosen }), [chosen])
  return [look, (changes) => remember({ ...chosen, ...changes })]
}
