import type { NodeKind } from '@immune/atlas-graph'
import type { ReactNode } from 'react'
import { useText } from '../language.ts'
import { NODE_NAMES } from './names.ts'
import { NODE_LOOKS } from './palette.ts'

export function Swatch({ kind }: { kind: NodeKind }): ReactNode {
  const { color, shape } = NODE_LOOKS[kind]
  return <i className={`swatch ${shape}`} style={{ color }} />
}

export function KindName({ kind }: { kind: NodeKind }): ReactNode {
  return (
    <span className="kind">
      <Swatch kind={kind} />
      {useText()(...NODE_NAMES[kind])}
    </span>
  )
}
