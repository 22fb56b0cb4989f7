import { useEffect, useRef, useState, type ReactNode } from 'react'
import { Frame } from './frame.tsx'
import { openSession, type Host } from './host.ts'
import { useWords } from './words.ts'

const SHIELD = 'M8 1.3 2.3 3.4v4.2c0 3.3 2.3 5.9 5.7 7.1 3.4-1.2 5.7-3.8 5.7-7.1V3.4L8 1.3ZM5.5 7.9l1.8 1.8 3.3-3.4'
const CROSS = 'm3.5 3.5 9 9m0-9-9 9'

function Icon({ path }: { path: string }): ReactNode {
  return (
    <svg className="immune-icon" viewBox="0 0 16 16" aria-hidden>
      <path d={path} />
    </svg>
  )
}

function Panel({ host, onClose }: { host: Host; onClose: () => void }): ReactNode {
  const words = useWords(host)
  const dialog = useRef<HTMLDialogElement>(null)
  const [isUnknown, setUnknown] = useState(false)
  const close = (): void => dialog.current?.close()
  useEffect(() => dialog.current?.showModal(), [])

  return (
    <dialog
      ref={dialog}
      className="immune-panel"
      aria-label="Immune"
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <button className="immune-close" aria-label={words.close} onClick={close}>
        <Icon path={CROSS} />
      </button>
      <Frame host={host} onOpenSession={(id) => (openSession(host, id) ? close() : setUnknown(true))} />
      {isUnknown && (
        <output className="immune-toast" onAnimationEnd={() => setUnknown(false)}>
          {words.unknownSession}
        </output>
      )}
    </dialog>
  )
}

/** A button above Settings. `wide` is false while the sidebar is folded to its icons. */
export function SidebarEntry({ host, wide }: { host: Host; wide: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <button
        className="immune-entry"
        data-wide={wide}
        aria-label="Immune"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon path={SHIELD} />
        {wide && 'Immune'}
      </button>
      {isOpen && <Panel host={host} onClose={() => setOpen(false)} />}
    </>
  )
}
