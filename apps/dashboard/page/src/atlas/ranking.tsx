import type { ReactNode } from 'react'
import { useText } from '../language.ts'
import { Segments } from '../ui/controls.tsx'
import { Meter } from '../ui/facts.tsx'
import type { Exploration } from './use-exploration.ts'

const ROWS = 100

export function Ranking({ exploration }: { exploration: Exploration }): ReactNode {
  const t = useText()
  const { rows, row: chosen, setRow, grouping, setGrouping } = exploration
  const title = t('Lesson effectiveness', '教训有效性')
  const most = rows.reduce((lessons, row) => Math.max(lessons, row.lessons), 0)
  return (
    <section className="panel ranking" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Segments
          label={t('Group by', '分组方式')}
          value={grouping}
          choices={[
            ['tool', t('Tool', '工具')],
            ['tag', t('Tag', '标签')],
            ['project', t('Project', '项目')],
          ]}
          onChange={setGrouping}
        />
      </header>
      <div className="scroll">
        {rows.length ? (
          <table>
            <thead>
              <tr>
                <th colSpan={2}>{t('Click to filter', '点击可筛选')}</th>
                <th className="number">{t('Lessons', '教训')}</th>
                <th className="number">{t('Held', '有效')}</th>
                <th className="number">{t('Failed', '失效')}</th>
                <th className="number">{t('Fail rate', '失效率')}</th>
              </tr>
            </thead>
            <tbody>
              {rows.slice(0, ROWS).map((row) => (
                <tr key={row.key} onClick={() => setRow(row === chosen ? undefined : row)}>
                  <td>
                    <button aria-pressed={row === chosen}>{row.name}</button>
                  </td>
                  <td>
                    <span style={{ display: 'block', width: `${Math.max(8, (100 * row.lessons) / most)}%` }}>
                      <Meter held={row.held} failed={row.failed} total={row.lessons} />
                    </span>
                  </td>
                  <td className="number">{t.number(row.lessons)}</td>
                  <td className={`number ${row.held ? 'good' : 'zero'}`}>{t.number(row.held)}</td>
                  <td className={`number ${row.failed ? 'bad' : 'zero'}`}>{t.number(row.failed)}</td>
                  <td className="number">{row.failureRate === null ? '–' : t.percent(row.failureRate)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        ) : (
          <p className="blank">
            {grouping === 'tag'
              ? t('Tags come from the retros that the agent writes.', '标签来自智能体写下的复盘。')
              : t('Lessons are ranked here once there are some.', '有了教训之后，会在这里排名。')}
          </p>
        )}
        {rows.length > ROWS && (
          <p className="blank">
            {t(`The first ${ROWS}. The export has all.`, `仅显示前 ${ROWS} 项，导出的文件包含全部。`)}
          </p>
        )}
      </div>
    </section>
  )
}
