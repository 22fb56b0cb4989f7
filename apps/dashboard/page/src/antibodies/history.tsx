import { Check, MessageSquare, X } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Explanation } from '../../../src/replies.ts'
import { useText } from '../language.ts'
import { Figures, Meter, Time, VerdictBadge } from '../ui/facts.tsx'
import { MOMENTS } from './wording.ts'

interface Props {
  antibody: Explanation
}

export function TrackRecord({ antibody: { shown, chars, tested, held, failed, ignored, strikes } }: Props): ReactNode {
  const t = useText()
  return (
    <section>
      <h3>{t('Did it work?', '它管用吗？')}</h3>
      <Figures
        figures={[
          { label: t('Shown', '注入'), value: shown },
          { label: t('Came up again', '再次遇到'), value: tested },
          { label: t('Avoided', '成功避免'), value: held, tone: 'good' },
          { label: t('Came back', '复发'), value: failed, tone: 'bad' },
          { label: t('Characters', '耗用字符'), value: chars },
        ]}
      />
      {tested > 0 && <Meter held={held} failed={failed} total={tested} />}
      <p>
        {!tested &&
          t(
            'Its situation has not come up since it was shown, so there is no verdict.',
            '注入之后还没有再遇到这种情形，因此尚无判定。',
          )}
        {failed > 0 &&
          t(
            `Right but ignored: ${ignored}. Strikes, of which three retire it: ${strikes}.`,
            `建议正确但被忽视：${ignored} 次。未能奏效（三次即退役）：${strikes} 次。`,
          )}
      </p>
    </section>
  )
}

export function Evidence({ antibody: { evidence } }: Props): ReactNode {
  const t = useText()
  if (!evidence.length) return null
  return (
    <section>
      <h3>{t('Evidence', '证据')}</h3>
      {evidence.map(({ at, session, failed, fixed, hint, isRival }, index) => (
        <div className="episode" key={index}>
          <div className="meta">
            <Time at={Date.parse(at)} />
            {isRival && <span className="badge warn">{t('Another fix worked', '另一种修法奏效')}</span>}
            <span className="mono">{session}</span>
          </div>
          <p className="mono">
            <X className="bad" aria-label={t('Failed', '失败')} />
            {failed}
          </p>
          {hint && (
            <p>
              <MessageSquare aria-label={t('You said', '你说')} />
              {hint}
            </p>
          )}
          {fixed.map((step, order) => (
            <p className="mono" key={order}>
              <Check className="good" aria-label={t('Fixed by', '修复')} />
              {step}
            </p>
          ))}
        </div>
      ))}
    </section>
  )
}

export function Showings({ antibody: { showings } }: Props): ReactNode {
  const t = useText()
  if (!showings.length) return null
  return (
    <section>
      <h3>{t('Latest showings in this project', '在本项目中的最近注入')}</h3>
      <table className="showings">
        <tbody>
          {showings.map(({ at, moment, reason, verdict }, index) => (
            <tr key={index}>
              <td>
                <Time at={Date.parse(at)} />
              </td>
              <td>{t(...MOMENTS[moment])}</td>
              <td title={reason}>{reason}</td>
              <td className="number">
                <VerdictBadge verdict={verdict} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}
