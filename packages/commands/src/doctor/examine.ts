import { messageOf } from '@immune/core'
import { redact } from '@immune/sense'
import type { Context, Result } from '../command.ts'
import { isNewEnough, NODE_NEEDED } from '../install/programs.ts'
import { counted } from '../words.ts'
import { checkDsh } from './dsh.ts'
import { checkFaults } from './faults.ts'
import { ok, problem, type Finding, type Remark } from './finding.ts'
import { checkSettings } from './settings.ts'
import { checkStore } from './store.ts'
import { checkZcode } from './zcode.ts'

const LABELS = { ok: 'ok', note: 'note', problem: 'PROBLEM' }
const INDENT = ' '.repeat(9)

function checkNode(): Remark[] {
  const { version } = process
  return [isNewEnough(version) ? ok(version) : problem(`${version} is too old.`, `Install ${NODE_NEEDED}.`)]
}

/** One check that breaks must not hide what the others find. */
async function findingsOf(subject: string, check: () => Remark[] | Promise<Remark[]>): Promise<Finding[]> {
  const remarks = await Promise.resolve()
    .then(check)
    .catch((error: unknown) => [
      problem(messageOf(error), 'Repair or remove what this names, and run "immune doctor" again.'),
    ])
  return remarks.map((remark) => ({ subject, ...remark, text: redact(remark.text) }))
}

function linesOf({ subject, level, text, fix }: Finding): string {
  const body = [`${subject}: ${text}`, ...(fix ? [level === 'problem' ? `Fix: ${fix}` : fix] : [])].join('\n')
  return LABELS[level].padEnd(INDENT.length) + body.replaceAll('\n', `\n${INDENT}`)
}

export async function examine(context: Context, { clearFaults }: { clearFaults: boolean }): Promise<Result> {
  const { engine } = context
  const findings = (
    await Promise.all([
      findingsOf('Node', checkNode),
      findingsOf('Store', () => checkStore(context)),
      findingsOf('Settings', () => checkSettings(engine)),
      findingsOf('DSH', () => checkDsh(engine)),
      findingsOf('ZCode', () => checkZcode(engine)),
      findingsOf('Faults', () => checkFaults(engine, clearFaults)),
    ])
  ).flat()
  const problems = findings.filter(({ level }) => level === 'problem')
  const subjects = [...new Set(problems.map(({ subject }) => subject))].join(', ')
  const summary = problems.length ? `${counted(problems.length, 'problem')}: ${subjects}` : 'Nothing is wrong.'
  return {
    text: [summary, ...findings.map(linesOf)].join('\n'),
    data: { ok: problems.length === 0, findings },
    failed: problems.length > 0,
  }
}
