import { useEffect, useState, type ReactNode } from 'react'
import type { SettingsReply } from '../../../src/replies.ts'
import { ApiError, pathOf } from '../api.ts'
import { useText } from '../language.ts'
import { send, useAction } from '../live.ts'
import { Failure, Warning } from '../ui/feedback.tsx'

/** What is being typed, and the version of the file that it started from. It outlives a visit to another view. */
let unsaved: { text: string; version: string } | undefined

addEventListener('beforeunload', (event) => unsaved && event.preventDefault())

export function RulesEditor({ rules }: Pick<SettingsReply, 'rules'>): ReactNode {
  const t = useText()
  const action = useAction()
  const [draft, setDraft] = useState(unsaved)
  const [savedVersion, setSavedVersion] = useState<string>()
  const text = draft?.text ?? rules.text
  const bytes = new TextEncoder().encode(text).length
  const isOvertaken = !!draft && draft.version !== rules.version && !action.isBusy
  const canSave = !!draft && !isOvertaken && !action.isBusy && bytes <= rules.maxBytes

  useEffect(() => void (unsaved = draft), [draft])

  function save(version: string): Promise<void> {
    return action.run(async () => {
      const saved = (await send<SettingsReply>('PUT', pathOf('rules'), { text, version })).rules.version
      setSavedVersion(saved)
      // Whatever was typed while the save was under way is kept.
      setDraft((latest) => (latest && latest.text !== text ? { ...latest, version: saved } : undefined))
    })
  }

  function discard(): void {
    setDraft(undefined)
    action.clear()
  }

  return (
    <section className="panel rules" aria-label={t('Your rules', '你的规则')}>
      <header>
        <h2>{t('Your rules', '你的规则')}</h2>
        <small className="mono" title={rules.file}>
          {rules.file}
        </small>
      </header>
      <p>{t('The agent is given these word for word, in every session.', '这些规则会在每个会话中原样交给智能体。')}</p>
      {rules.problem && <Warning>{rules.problem}</Warning>}
      <textarea
        className="mono"
        aria-label={t('Rules text', '规则文本')}
        placeholder={t('- Ask before adding a dependency.', '- 添加依赖之前先问我。')}
        spellCheck={false}
        value={text}
        onChange={({ target }) => setDraft({ text: target.value, version: draft?.version ?? rules.version })}
        onKeyDown={(event) => {
          if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return
          event.preventDefault()
          if (canSave) void save(draft.version)
        }}
      />
      {isOvertaken && (
        <>
          <Warning
            actions={
              <>
                {' '}
                <button onClick={discard}>{t('Use that', '采用该版本')}</button>
                <button onClick={() => save(rules.version)}>{t('Replace it with mine', '用我的版本替换')}</button>
              </>
            }
          >
            {t(
              'The file was changed elsewhere while you were editing. It now reads:',
              '你编辑期间，文件已在别处被修改。它现在的内容是：',
            )}
          </Warning>
          <pre className="mono scroll">{rules.text}</pre>
        </>
      )}
      {!(action.error instanceof ApiError && action.error.status === 409) && <Failure error={action.error} />}
      <div className="actions">
        <small className={bytes > rules.maxBytes ? 'counter bad' : 'counter'}>
          {t.number(bytes)} / {t.number(rules.maxBytes)} {t('bytes', '字节')}
        </small>
        <span className="good" role="status">
          {!draft && savedVersion === rules.version && t('Saved', '已保存')}
        </span>
        {draft && <button onClick={discard}>{t('Discard', '放弃修改')}</button>}
        <button className="primary" disabled={!canSave} onClick={() => save(draft!.version)}>
          {t('Save rules', '保存规则')}
        </button>
      </div>
    </section>
  )
}
