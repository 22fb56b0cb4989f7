import { Lock, Undo2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Setting } from '../../../src/replies.ts'
import { ApiError, pathOf } from '../api.ts'
import { useText } from '../language.ts'
import { send, useAction } from '../live.ts'
import { IconButton, Segments } from '../ui/controls.tsx'
import { Failure } from '../ui/feedback.tsx'
import { CATALOGUE, CHOICE_NAMES } from './catalogue.ts'

interface ControlProps {
  setting: Setting
  /** Says whether it was saved. */
  save(value: unknown, stamp?: string): Promise<boolean>
  onCancel(): void
}

function Typed({ setting: { key, value, stamp, min, max }, save, onCancel }: ControlProps): ReactNode {
  const t = useText()
  /** What is being typed, and the stamp of the value that it started from. */
  const [draft, setDraft] = useState<{ text: string; stamp: string }>()
  const [isList, isSecret] = [Array.isArray(value), key === 'llmApiKey']
  const saved = isList ? (value as string[]).join('\n') : isSecret ? '' : String(value)

  async function submit(): Promise<void> {
    if (!draft) return
    const given = isList ? draft.text.split('\n').flatMap((line) => line.trim() || []) : draft.text
    if (await save(given, draft.stamp)) setDraft(undefined)
  }

  function cancel(): void {
    setDraft(undefined)
    onCancel()
  }

  const common = {
    id: key,
    'aria-describedby': `${key}-help`,
    value: draft?.text ?? saved,
    onChange: ({ target }: { target: { value: string } }) =>
      setDraft(target.value === saved ? undefined : { text: target.value, stamp: draft?.stamp ?? stamp }),
  }
  return (
    <form
      onKeyDown={(event) => event.key === 'Escape' && cancel()}
      onSubmit={(event) => {
        event.preventDefault()
        void submit()
      }}
    >
      {isList ? (
        <textarea {...common} className="mono" rows={2} spellCheck={false} />
      ) : (
        <input
          {...common}
          {...(typeof value === 'number' && { type: 'number', min, max, required: true })}
          {...(isSecret && {
            type: 'password',
            autoComplete: 'new-password',
            placeholder: value ? t('Set', '已设置') : '',
          })}
        />
      )}
      {draft && (
        <div className="actions">
          <button type="button" onClick={cancel}>
            {t('Cancel', '取消')}
          </button>
          <button className="primary">{t('Save', '保存')}</button>
        </div>
      )}
    </form>
  )
}

function Control(props: ControlProps): ReactNode {
  const t = useText()
  const { setting, save } = props
  const { key, value, choices } = setting
  if (typeof value === 'boolean') {
    return (
      <button
        id={key}
        role="switch"
        aria-checked={value}
        aria-describedby={`${key}-help`}
        onClick={() => save(!value)}
      />
    )
  }
  if (!choices) return <Typed {...props} />
  const named = choices.map((choice): [string, string] => [choice, t(...(CHOICE_NAMES[choice] ?? [choice, choice]))])
  return <Segments label={t(...CATALOGUE[key].name)} value={String(value)} choices={named} onChange={save} />
}

/** One setting. Switches and choices save at once; typed values on Save or Enter. */
export function Field({ setting, help }: { setting: Setting; help?: string }): ReactNode {
  const t = useText()
  const action = useAction()
  const { key, source, variable } = setting
  const isOverridden = source === 'environment' || source === 'override'
  const isConflict = action.error instanceof ApiError && action.error.status === 409
  const conflict = t(
    'It was changed elsewhere meanwhile. Cancel to see the new value.',
    '此设置已在别处被修改。取消即可查看新值。',
  )

  async function save(value: unknown, stamp: string = setting.stamp): Promise<boolean> {
    let isSaved = false
    await action.run(() => send('PUT', pathOf(`settings/${key}`), { value, stamp }).then(() => (isSaved = true)))
    return isSaved
  }

  return (
    <div className="field">
      <div>
        <label htmlFor={key} title={key}>
          {t(...CATALOGUE[key].name)}
        </label>
        {source === 'settings.json' && (
          <IconButton icon={Undo2} label={t('Back to the default', '恢复默认')} onClick={() => save(null)} />
        )}
        <p id={`${key}-help`}>
          {help ?? t(...CATALOGUE[key].help)}
          {source === 'host' && t(" Set in the host's configuration.", '当前值来自宿主的配置。')}
          {isOverridden && (
            <span className="warn">
              <Lock />
              {t(`Overridden by ${variable ?? 'the host'} in the environment`, `已被环境变量 ${variable ?? ''} 覆盖`)}
            </span>
          )}
        </p>
      </div>
      <fieldset disabled={isOverridden}>
        <Control setting={setting} save={save} onCancel={action.clear} />
      </fieldset>
      <Failure error={isConflict ? new Error(conflict) : action.error} />
    </div>
  )
}
