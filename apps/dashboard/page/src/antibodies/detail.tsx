import { Archive, ArchiveRestore, Check, Pencil, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Explanation } from '../../../src/replies.ts'
import { pathOf, request } from '../api.ts'
import { useText } from '../language.ts'
import { refresh, send, useAction, useLoaded } from '../live.ts'
import { go } from '../route.ts'
import { Dialog } from '../ui/dialog.tsx'
import { Advice, Facts, VerdictBadge } from '../ui/facts.tsx'
import { Failure, Warning } from '../ui/feedback.tsx'
import { AdviceDialog } from './advice-dialog.tsx'
import { Evidence, Showings, TrackRecord } from './history.tsx'
import { adviceOf, ORIGINS, RETIRED_FOR } from './wording.ts'

function Actions({ antibody, pathTo }: { antibody: Explanation; pathTo(action?: string): string }): ReactNode {
  const t = useText()
  const action = useAction()
  const [dialog, setDialog] = useState<'edit' | 'delete'>()
  const isRetired = antibody.status === 'retired'
  const act = (name: string): Promise<void> => action.run(() => send('POST', pathTo(`/${name}`)))
  return (
    <>
      {/* Keeps this antibody on view when it leaves the list, or a newer one takes its place at the top. */}
      <div className="actions" onClick={() => go({ antibody: antibody.id })}>
        {antibody.status === 'pending' && (
          <button className="primary" onClick={() => act('approve')}>
            <Check />
            {t('Approve', '批准')}
          </button>
        )}
        <button onClick={() => setDialog('edit')}>
          <Pencil />
          {t('Edit', '编辑')}
        </button>
        <button onClick={() => act(isRetired ? 'restore' : 'retire')}>
          {isRetired ? <ArchiveRestore /> : <Archive />}
          {isRetired ? t('Restore', '恢复') : t('Retire', '退役')}
        </button>
        <button className="quiet bad" onClick={() => setDialog('delete')}>
          <Trash2 />
          {t('Delete', '删除')}
        </button>
      </div>
      <Failure error={action.error} />
      {dialog === 'edit' && (
        <AdviceDialog
          advice={adviceOf(antibody, t)}
          onSave={(values) => send('PATCH', pathTo(), values)}
          onClose={() => setDialog(undefined)}
        />
      )}
      {dialog === 'delete' && (
        <Dialog
          title={t('Delete this antibody?', '删除这条抗体？')}
          confirm={t('Delete for good', '永久删除')}
          isDestructive
          onConfirm={() =>
            request(pathTo(), 'DELETE')
              .then(() => go({ antibody: '' }))
              .then(refresh)
          }
          onClose={() => setDialog(undefined)}
        >
          <p>
            {t(
              'It goes with its evidence, and is not learned again from the same fix. A retired antibody can be restored; a deleted one cannot.',
              '它会连同证据一起删除，也不会再从同样的修复中学到。退役的抗体可以恢复，删除的不能。',
            )}
          </p>
        </Dialog>
      )}
    </>
  )
}

export function Detail({ id, scope }: { id: string; scope: { project?: number; folder?: string } }): ReactNode {
  const t = useText()
  const pathTo = (action: string = ''): string => pathOf(`antibodies/${encodeURIComponent(id)}${action}`, scope)
  const { data: antibody, error } = useLoaded<Explanation>(pathTo())
  return (
    <article className="panel detail scroll" aria-label={t('Details', '详情')}>
      <Failure error={error} canRetry />
      {antibody && (
        <>
          <div className="meta">
            <VerdictBadge verdict={antibody.verdict} />
            <span>{t(...ORIGINS[antibody.origin])}</span>
            {antibody.imported && <span>{t('Imported', '导入')}</span>}
            <code>{antibody.id}</code>
          </div>
          <h2>
            <Advice text={adviceOf(antibody, t)} />
          </h2>
          {antibody.status === 'pending' && (
            <Warning>
              {t(
                `The agent will not see this until you approve it: ${antibody.risk}.`,
                `在你批准之前，智能体不会看到它：${antibody.risk}。`,
              )}
            </Warning>
          )}
          {antibody.status === 'retired' && <Warning>{t(...RETIRED_FOR[antibody.retiredFor])}</Warning>}
          <Actions antibody={antibody} pathTo={pathTo} />
          <Facts
            facts={[
              [t('Trigger', '触发'), antibody.trigger && <code>{antibody.trigger}</code>],
              [t('Symptom', '症状'), antibody.symptom && <span className="mono">{antibody.symptom}</span>],
              [
                t('Replaced by', '取代者'),
                antibody.replacedBy && (
                  <button className="chip" onClick={() => go({ antibody: antibody.replacedBy })}>
                    {antibody.replacedBy}
                  </button>
                ),
              ],
            ]}
          />
          <TrackRecord antibody={antibody} />
          <Evidence antibody={antibody} />
          <Showings antibody={antibody} />
        </>
      )}
    </article>
  )
}
