import { useSyncExternalStore } from 'react'
import type { Host } from './host.ts'

const ENGLISH = {
  lang: 'en',
  close: 'Close',
  loading: 'Starting Immune…',
  failed: 'Immune’s dashboard did not start. It opens only on the machine that runs DSH.',
  retry: 'Try again',
  unknownSession: 'That session is not in this DSH.',
}

const CHINESE: typeof ENGLISH = {
  lang: 'zh-CN',
  close: '关闭',
  loading: '正在启动 Immune…',
  failed: 'Immune 面板未能启动。它只能在运行 DSH 的电脑上打开。',
  retry: '重试',
  unknownSession: '此 DSH 中没有该会话。',
}

/** Our few words, in the language that DSH is set to. */
export function useWords({ locale }: Host): typeof ENGLISH {
  const active = useSyncExternalStore(
    (listener) => locale.subscribe(listener),
    () => locale.getSnapshot().active,
  )
  return active.startsWith('zh') ? CHINESE : ENGLISH
}
