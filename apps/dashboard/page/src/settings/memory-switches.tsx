import type { ReactNode } from 'react'
import type { AtlasPart, SettingsReply } from '../../../src/replies.ts'
import { pathOf } from '../api.ts'
import { useText } from '../language.ts'
import { useLoaded } from '../live.ts'
import { Failure } from '../ui/feedback.tsx'
import { Field } from './field.tsx'

/** The switches that belong beside the atlas, with the count of what is muted. */
export function MemorySwitches({ muted }: Pick<AtlasPart, 'muted'>): ReactNode {
  const t = useText()
  const { data, error } = useLoaded<SettingsReply>(pathOf('settings'))
  const [noise, ignored] = [t.number(muted.noise), t.number(muted.ignored)]
  const helps = {
    inject: t('Show antibodies to the agent.', '把抗体展示给智能体。'),
    retroPrompt: t('At the end of each coding task.', '编程任务结束前写复盘。'),
    showNoise: t(`Muted: ${noise} as noise, ${ignored} ignored.`, `已静音：噪声 ${noise} 条，忽略 ${ignored} 条。`),
  }
  return (
    <section className="panel switches" aria-label={t('Memory', '记忆')}>
      <header>
        <h2>{t('Memory', '记忆')}</h2>
      </header>
      <Failure error={error} canRetry />
      {Object.entries(helps).map(([key, help]) => {
        const setting = data?.settings.find((one) => one.key === key)
        return setting && <Field key={key} setting={setting} help={help} />
      })}
    </section>
  )
}
