import { useState, type ReactNode } from 'react'
import { useText } from '../language.ts'
import { Dialog } from '../ui/dialog.tsx'

const MAX_ADVICE_CHARS = 240

interface Props {
  /** The present advice, or nothing for a new antibody. */
  advice?: string
  onSave(values: Record<string, string>): Promise<unknown>
  onClose(): void
}

export function AdviceDialog({ advice, onSave, onClose }: Props): ReactNode {
  const t = useText()
  const [text, setText] = useState(advice ?? '')
  const title = advice ? t('Edit advice', '编辑建议') : t('Add an antibody', '添加抗体')
  return (
    <Dialog title={title} confirm={t('Save', '保存')} onConfirm={onSave} onClose={onClose}>
      <label>
        {t('Advice: one sentence that says what to do', '建议：用一句话说明该怎么做')}
        <textarea name="advice" required rows={4} value={text} onChange={(event) => setText(event.target.value)} />
      </label>
      <small className={text.length > MAX_ADVICE_CHARS ? 'counter bad' : 'counter'}>
        {text.length} / {MAX_ADVICE_CHARS}
      </small>
      {!advice && (
        <label>
          {t('Text in the error that it answers (optional)', '它针对的错误中的文字（可选）')}
          <input name="when" className="mono" maxLength={1000} />
        </label>
      )}
    </Dialog>
  )
}
