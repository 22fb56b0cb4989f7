import { useEffect, useId, useRef, type ReactNode } from 'react'
import { useText } from '../language.ts'
import { useAction } from '../live.ts'
import { Failure } from './feedback.tsx'

interface Props {
  title: string
  confirm: string
  isDestructive?: boolean
  children: ReactNode
  /** Gets the values of the named fields. The dialog stays open, with the reason, if it fails. */
  onConfirm(values: Record<string, string>): Promise<unknown>
  onClose(): void
}

export function Dialog({ title, confirm, isDestructive, children, onConfirm, onClose }: Props): ReactNode {
  const t = useText()
  const dialog = useRef<HTMLDialogElement>(null)
  const action = useAction()
  const heading = useId()
  useEffect(() => dialog.current?.showModal(), [])
  const close = (): void => dialog.current?.close()
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose} onKeyDown={(event) => event.stopPropagation()}>
      <form
        onSubmit={(event) => {
          event.preventDefault()
          const values = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>
          void action.run(() => onConfirm(values).then(close))
        }}
      >
        <h2 id={heading}>{title}</h2>
        {children}
        <Failure error={action.error} />
        <footer>
          <button type="button" onClick={close}>
            {t('Cancel', '取消')}
          </button>
          <button className={isDestructive ? 'danger' : 'primary'} disabled={action.isBusy}>
            {confirm}
          </button>
        </footer>
      </form>
    </dialog>
  )
}
