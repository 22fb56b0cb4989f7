import type { ReactNode } from 'react'
import type { Overview } from '../../../src/replies.ts'
import { useRoute } from '../route.ts'
import { Failure, Loading } from '../ui/feedback.tsx'
import { Explorer } from './explorer.tsx'
import { useAtlas } from './use-atlas.ts'

export function AtlasView({ overview }: { overview: Overview }): ReactNode {
  const { project: asked } = useRoute()
  const project = overview.projects.some(({ id }) => String(id) === asked) ? asked! : ''
  const { data, error } = useAtlas(project)
  return (
    <>
      <Failure error={error} canRetry />
      {data ? <Explorer atlas={data} overview={overview} project={project} /> : !error && <Loading />}
    </>
  )
}
