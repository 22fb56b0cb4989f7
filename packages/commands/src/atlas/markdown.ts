import { ranking, statistics, type ErrorRecord, type Grouping } from '@immune/atlas-graph'
import type { Retro } from '@immune/store'
import type { Context } from '../command.ts'
import { readAtlas, trend, type AtlasData, type AtlasScope } from './read.ts'
import { summaryLines } from './summary.ts'

type Cell = string | number

const DAY_MS = 86_400_000
const RANKINGS: [Grouping, string][] = [
  ['tag', 'Tag'],
  ['project', 'Project'],
  ['tool', 'Tool'],
]

/**
 * Stored text as one line that renders as itself: never markup, HTML, a link or a table's edge. GitHub links bare
 * addresses even when they are escaped, so text that holds one goes in a code span.
 */
export function literal(stored: string, isCell: boolean = false): string {
  const text = stored.replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, ' ').trim()
  if (!/:\/\/|www\.|@/i.test(text)) return text.replace(/[\\`*_[\]<>|&~$#!]/g, '\\$&')
  const fence = '`'.repeat(1 + Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length)))
  // In a table a pipe ends the cell even inside a code span, unless an odd number of backslashes comes before it.
  const escapedPipe = (run: string): string => (run.endsWith('|') ? run.replace(/./g, '\\$&') : run)
  return `${fence} ${isCell ? text.replace(/\\+\|?|\|/g, escapedPipe) : text} ${fence}`
}

/** Most cells of a long table repeat a few calls, projects and days. */
function memoised<Key>(compute: (key: Key) => string): (key: Key) => string {
  const known = new Map<Key, string>()
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key)!
}

function cell(stored: string): string {
  return literal(stored, true)
}

/** Stored text in `rows` must have been through `cell`. */
function table(title: string, head: string[], rows: Cell[][]): string[] {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`)
  return rows.length ? [`## ${title}`, lines.join('\n')] : []
}

function dayOf(at: number): string {
  return new Date(at).toISOString().slice(0, 10)
}

function retroSection(retro: Retro): string[] {
  const { done, cause, fix, lesson, essence, tags } = retro
  const fields = { Done: done, Cause: cause, Fix: fix, Lesson: lesson, Essence: essence, Tags: tags.join(', ') }
  const lines = Object.entries(fields).flatMap(([name, text]) => (text ? `- **${name}:** ${literal(text)}` : []))
  return [`### ${dayOf(retro.at)}: ${literal(retro.title)}`, lines.join('\n')]
}

function tables(atlas: AtlasData): string[] {
  const names = new Map(atlas.projects.map(({ id, name }) => [id, cell(name)]))
  const commonCell = memoised(cell)
  const dayNumbered = memoised((day: number) => dayOf(day * DAY_MS))
  const errorRow = ({ count, kind, name, line, project, firstAt, lastAt }: ErrorRecord): Cell[] => [
    count,
    commonCell(kind),
    commonCell(name),
    cell(line),
    names.get(project) ?? '',
    dayNumbered(Math.floor(firstAt / DAY_MS)),
    dayNumbered(Math.floor(lastAt / DAY_MS)),
  ]
  return [
    ...RANKINGS.flatMap(([grouping, heading]) =>
      table(
        `Lessons by ${grouping}`,
        [heading, 'Lessons', 'Held', 'Failed'],
        ranking(atlas, grouping).map((row) => [cell(row.name), row.lessons, row.held, row.failed]),
      ),
    ),
    ...table(
      'Antibodies',
      ['Id', 'Advice', 'Project', 'Verdict'],
      atlas.lessons
        .filter((lesson) => lesson.kind === 'antibody')
        .map(({ id, text, project, verdict }) => [
          cell(id),
          cell(text),
          names.get(project) ?? 'shared',
          commonCell(verdict),
        ]),
    ),
    ...table(
      'Errors',
      ['Count', 'Kind', 'Call', 'Error', 'Project', 'First', 'Last'],
      atlas.errors.toSorted((a, b) => b.count - a.count).map(errorRow),
    ),
  ]
}

/** The whole atlas as a document, with no cap on its size. Muted errors are counted but not listed. */
export function atlasMarkdown(context: Context, scope: AtlasScope = {}): string {
  const atlas = readAtlas(context, scope)
  const retros = context.engine.store().retros.list(scope.project)
  const written = retros.filter((retro) => !retro.skeleton)
  const days = trend(context, scope).map(({ day, calls, failures, repeats }) => [cell(day), calls, failures, repeats])
  const blocks = [
    `# Error atlas, ${dayOf(context.engine.now())}`,
    summaryLines(statistics(atlas), atlas.muted).join('\n'),
    ...tables(atlas),
    ...(written.length ? ['## Retros', ...written.flatMap(retroSection)] : []),
    ...table('Failed calls by day', ['Day (UTC)', 'Calls', 'Failed', 'Seen in an earlier session'], days),
  ]
  return `${blocks.join('\n\n')}\n`
}
