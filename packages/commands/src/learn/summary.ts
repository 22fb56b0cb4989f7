import { safeLine, type ImportTally, type Locale } from '@immune/core'
import type { Found } from '@immune/history'
import type { AntibodyView } from '../antibody-view.ts'
import type { Result } from '../command.ts'
import { lineOf } from '../list.ts'
import { antibodies, counted } from '../words.ts'
import { emptyReading, type Reading } from './feed.ts'
import type { Selection } from './select.ts'

/** What `immune learn --json` prints. Counts are of what this run added. */
export interface Report
  extends Reading, Omit<ImportTally, 'sessions' | 'projects'>, Pick<Selection, 'elsewhere' | 'unread'> {
  dryRun: boolean
  sessions: number
  hosts: ImportTally['sessions']
  projects: { path: string; isHere: boolean }[]
  /** `project` is absent for the shared library. */
  antibodies: (AntibodyView & { project?: string })[]
}

const HOST_NAMES: Record<string, string> = { dsh: 'DSH', zcode: 'ZCode', 'claude-code': 'Claude Code', codex: 'Codex' }
const ANTIBODIES_SHOWN = 50
const FILES_SHOWN = 20
const PATH_CHARS = 400

function firstOf(lines: string[], most: number): string[] {
  return lines.length > most ? [...lines.slice(0, most), `… and ${lines.length - most} more (--json lists all)`] : lines
}

function unreadLines(unread: Found['unread']): string[] {
  const lines = unread.map(({ path, reason }) => `Not read: ${safeLine(path, PATH_CHARS)}: ${safeLine(reason)}`)
  return firstOf(lines, FILES_SHOWN)
}

function elsewhereLines(count: number): string[] {
  return count ? [`Left out: ${counted(count, 'session')} of other projects (--all reads them too).`] : []
}

function skippedLines({ skipped, skippedAt }: Reading): string[] {
  const kinds = [
    skipped.torn && counted(skipped.torn, 'torn last line'),
    skipped.damaged && counted(skipped.damaged, 'damaged record'),
    skipped.unknown && counted(skipped.unknown, 'unknown record'),
    skipped['too-long'] && `${counted(skipped['too-long'], 'record')} over 8 MB`,
  ].filter(Boolean)
  return kinds.length
    ? [
        `Skipped ${kinds.join(', ')}, first at:`,
        ...[...new Set(skippedAt)].map((at) => `  ${safeLine(at, PATH_CHARS)}`),
      ]
    : []
}

function antibodyLines({ antibodies: views, projects, dryRun }: Report, locale: Locale): string[] {
  const here = projects.find(({ isHere }) => isHere)?.path
  const groups = [...Map.groupBy(views, ({ project }) => project)].sort(
    ([a], [b]) => Number(b === here) - Number(a === here),
  )
  const lines = groups.flatMap(([project, group]) => [
    project === undefined
      ? 'Shared library:'
      : project === here
        ? 'This project:'
        : `${safeLine(project, PATH_CHARS)}:`,
    // A dry run's ids would name nothing.
    ...group.map((view) => `  ${dryRun ? lineOf(view, locale).replace(`[${view.id}] `, '') : lineOf(view, locale)}`),
  ])
  return firstOf(lines, ANTIBODIES_SHOWN)
}

function headline(report: Report): string {
  const { sessions, calls, failures, repeats, dryRun } = report
  const counts = [counted(calls, 'call'), counted(failures, 'failure'), counted(repeats, 'repeat')].join(', ')
  const found = `${counted(sessions, 'new session')}: ${counts}, ${antibodies(report.antibodies.length)} found`
  return dryRun ? `Dry run, nothing was stored. ${found}` : found
}

export function summaryOf(report: Report, locale: Locale): string {
  const { hosts, projects, unchanged, known, paused } = report
  const sources = Object.entries(hosts).map(([host, count]) => `${count} from ${HOST_NAMES[host] ?? 'traces'}`)
  const [only] = projects
  const where =
    projects.length > 1
      ? counted(projects.length, 'project')
      : only?.isHere
        ? 'this project'
        : safeLine(only?.path ?? '', PATH_CHARS)
  const old = [unchanged && counted(unchanged, 'unchanged log'), known && counted(known, 'call')].filter(Boolean)
  return [
    headline(report),
    ...antibodyLines(report, locale),
    ...(only ? [`Sessions: ${sources.join(', ')}, in ${where}.`] : []),
    ...(old.length ? [`Already known: ${old.join(', ')}.`] : []),
    ...(paused ? [`Left out: ${counted(paused, 'session')} for which Immune is paused.`] : []),
    ...elsewhereLines(report.elsewhere),
    ...skippedLines(report),
    ...unreadLines(report.unread),
  ].join('\n')
}

export function nothingFound(
  selection: Selection,
  { dryRun, isFailure }: { dryRun: boolean; isFailure: boolean },
): Result {
  const { searched, unread, elsewhere } = selection
  const lines = [
    elsewhere ? 'No past sessions of this project were found.' : 'No past sessions were found.',
    ...elsewhereLines(elsewhere),
    ...unreadLines(unread),
    ...(unread.length
      ? []
      : [
          'Looked in:',
          ...firstOf(
            searched.map((path) => `  ${safeLine(path, PATH_CHARS)}`),
            FILES_SHOWN,
          ),
        ]),
  ]
  const counts = { sessions: 0, hosts: {}, calls: 0, failures: 0, repeats: 0, known: 0 }
  const data: Report = { dryRun, ...counts, antibodies: [], projects: [], ...emptyReading(), elsewhere, unread }
  return { text: lines.join('\n'), data, failed: isFailure }
}
