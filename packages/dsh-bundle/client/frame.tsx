import { useEffect, useRef, useState, type ReactNode } from 'react'
import { currentFolder, dashboardUrl, type Host } from './host.ts'
import { useWords } from './words.ts'

interface Props {
  host: Host
  /** What the dashboard shows first. */
  route?: Record<string, string>
  onOpenSession?: (id: string) => void
}

/** The dashboard, on the current session's project and in DSH's language and colours. */
export function Frame({ host, route, onOpenSession }: Props): ReactNode {
  const words = useWords(host)
  const frame = useRef<HTMLIFrameElement>(null)
  const [folder = ''] = useState(() => currentFolder(host))
  const [url, setUrl] = useState<string | Error>()

  useEffect(() => {
    if (!url) dashboardUrl(host).then(setUrl, (error) => setUrl(error instanceof Error ? error : new Error(error)))
  }, [host, url])

  useEffect(() => {
    function listen({ source, data }: MessageEvent): void {
      const isOurs = source === frame.current?.contentWindow && data?.type === 'immune:open-session'
      if (isOurs) onOpenSession?.(String(data.session))
    }
    addEventListener('message', listen)
    return () => removeEventListener('message', listen)
  }, [onOpenSession])

  if (!url) return <p className="immune-note">{words.loading}</p>
  if (url instanceof Error) {
    return (
      <div className="immune-note" role="alert">
        <p>{words.failed}</p>
        <code>{url.message}</code>
        <button onClick={() => setUrl(undefined)}>{words.retry}</button>
      </div>
    )
  }
  const theme = document.documentElement.style.colorScheme || 'light'
  const fragment = new URLSearchParams({ ...route, folder, theme, lang: words.lang })
  return (
    <iframe ref={frame} className="immune-frame" title="Immune" src={`${url}#${fragment}`} allow="clipboard-write" />
  )
}
