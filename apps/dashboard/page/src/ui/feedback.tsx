import { TriangleAlert, type LucideIcon } from 'lucide-react'
import { Component, type ReactNode } from 'react'
import { ApiError } from '../api.ts'
import { useText, type Text } from '../language.ts'
import { refresh, useOutage } from '../live.ts'

function explain(error: Error, t: Text): string {
  const status = error instanceof ApiError ? error.status : undefined
  if (status === 0) {
    return t(
      'The dashboard does not answer. Start it again with "immune ui" or /immune-ui.',
      '面板没有响应。请用 "immune ui" 或 /immune-ui 重新启动。',
    )
  }
  if (status === 401) {
    return t(
      'This link has no token, or that of an earlier launch. Open the link that "immune ui" or /immune-ui gave.',
      '此链接缺少令牌，或令牌属于上一次启动。请打开 "immune ui" 或 /immune-ui 给出的链接。',
    )
  }
  return t(error.message, `操作未完成：${error.message}`)
}

interface FailureProps {
  error: Error | undefined
  canRetry?: boolean
  isPageWide?: boolean
}

/** A failed read is left to the page's own banner while that says the same. */
export function Failure({ error, canRetry, isPageWide }: FailureProps): ReactNode {
  const t = useText()
  const outage = useOutage()
  if (!error || (canRetry && !isPageWide && outage?.message === error.message)) return null
  return (
    <div className="notice bad" role="alert">
      <TriangleAlert />
      <span>{explain(error, t)}</span>
      {canRetry && <button onClick={refresh}>{t('Try again', '重试')}</button>}
    </div>
  )
}

/** A view that throws says so, and leaves the other views in reach. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {}

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error }
  }

  override render(): ReactNode {
    return this.state.error ? <Failure error={this.state.error} /> : this.props.children
  }
}

export function Warning({ children, actions }: { children: ReactNode; actions?: ReactNode }): ReactNode {
  return (
    <div className="notice" role="status">
      <TriangleAlert />
      <span>{children}</span>
      {actions}
    </div>
  )
}

export function Loading(): ReactNode {
  return <p className="loading">{useText()('Loading…', '加载中…')}</p>
}

export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon
  title: string
  children?: ReactNode
}): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <h2>{title}</h2>
      {children}
    </div>
  )
}

export function HowToGetData(): ReactNode {
  const t = useText()
  return (
    <>
      <p>
        {t(
          'Work as usual in DeepSeek Harness or ZCode with Immune installed. Failures, and what fixed them, appear here as they happen.',
          '在装有 Immune 的 DeepSeek Harness 或 ZCode 中照常工作即可，失败及其修复办法会实时出现在这里。',
        )}
      </p>
      <p>
        {t('To start from past sessions, run ', '想从过往会话开始，请运行 ')}
        <code>immune learn</code>
        {t(' or type ', ' 或输入 ')}
        <code>/immune learn</code>
      </p>
    </>
  )
}
