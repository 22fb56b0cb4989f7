import type { ReactNode } from 'react'
import type { SettingsReply } from '../../../src/replies.ts'
import { pathOf } from '../api.ts'
import { useText } from '../language.ts'
import { useLoaded } from '../live.ts'
import { Failure, Loading, Warning } from '../ui/feedback.tsx'
import { CATALOGUE, GROUPS } from './catalogue.ts'
import { Field } from './field.tsx'
import { RulesEditor } from './rules-editor.tsx'

/** The compact form, for a host's own settings dialog, has only the rules and the reminders. */
export function SettingsView({ isCompact }: { isCompact: boolean }): ReactNode {
  const t = useText()
  const { data, error } = useLoaded<SettingsReply>(pathOf('settings'))
  if (!data) return error ? <Failure error={error} canRetry /> : <Loading />
  const groups = Object.entries(GROUPS).filter(([group]) => !isCompact || group === 'reminders')
  return (
    <>
      <Failure error={error} canRetry />
      {data.problems.map((problem) => (
        <Warning key={problem}>{problem}</Warning>
      ))}
      <div className="columns">
        <RulesEditor rules={data.rules} />
        <div>
          {groups.map(([group, title]) => (
            <section className="panel" key={group} aria-label={t(...title)}>
              <header>
                <h2>{t(...title)}</h2>
              </header>
              {Object.entries(CATALOGUE).map(
                ([key, entry]) =>
                  entry.group === group && <Field key={key} setting={data.settings.find((one) => one.key === key)!} />,
              )}
            </section>
          ))}
          <p className="blank">
            {t('Changes apply at once and are kept in ', '修改即时生效，保存在 ')}
            <code>{data.file}</code>
          </p>
        </div>
      </div>
    </>
  )
}
