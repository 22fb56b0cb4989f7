import type { Locale } from '@immune/core'
import { SHARED, type Status } from '@immune/store'
import { viewOf, type AntibodyView } from './antibody-view.ts'
import type { Command, Context, Options, Result } from './command.ts'
import { pauseNotice } from './pause.ts'
import { antibodies, wholeOption } from './words.ts'
import { openWorkspace, type Workspace } from './workspace.ts'

export interface ListQuery {
  /** The shared library instead of the project. */
  shared?: boolean
  /** Default: those in use and those that wait for approval. */
  statuses?: Status[]
  text?: string
  limit?: number
  offset?: number
}

interface Listing {
  antibodies: AntibodyView[]
  total: number
}

const SHOWN_AS_TEXT = 50
const OPTIONS: Command['options'] = {
  all: { help: 'include retired antibodies' },
  shared: { help: 'the shared library instead of this project' },
  limit: { value: 'count', help: `at most this many (default: ${SHOWN_AS_TEXT}, or all with --json)` },
}

function listIn({ store, project }: Workspace, query: ListQuery): Listing {
  const scope = query.shared ? SHARED : project?.n
  if (scope === undefined) return { antibodies: [], total: 0 }
  const found = store.antibodies.list({
    ...query,
    projects: [scope],
    statuses: query.statuses ?? ['active', 'pending'],
  })
  return { antibodies: found.antibodies.map(viewOf), total: found.total }
}

/** Newest first. Looking changes no statistic. */
export function listAntibodies(context: Context, query: ListQuery = {}): Listing {
  return listIn(openWorkspace(context), query)
}

export function lineOf(view: AntibodyView, locale: Locale): string {
  const notes = [
    view.status === 'retired' && 'retired',
    view.status === 'pending' && `needs approval: ${view.risk}`,
    view.tested > 0 && `held ${view.held} of ${view.tested}`,
  ].filter(Boolean)
  const advice = (locale === 'zh-CN' && view.adviceZh) || view.advice
  return `[${view.id}] ${advice}${notes.length ? ` (${notes.join('; ')})` : ''}`
}

function run(context: Context, options: Options, text?: string): Result {
  const limit = wholeOption(options, 'limit', 1_000_000) ?? (options.json ? undefined : SHOWN_AS_TEXT)
  const statuses: Status[] | undefined = options.all ? ['active', 'pending', 'retired'] : undefined
  const workspace = openWorkspace(context)
  const { antibodies: views, total } = listIn(workspace, { shared: !!options.shared, statuses, text, limit })
  const { values } = context.engine.settings()
  const where = options.shared ? 'in the shared library' : 'in this project'
  const empty = text
    ? `No antibody ${where} matches.`
    : `No antibodies ${where} yet. They appear when an agent fixes a failure; "immune learn" reads past sessions.`
  const cut = views.length < total ? `; the newest ${views.length} (--limit shows more)` : ''
  const heading = total ? `${antibodies(total)} ${where}${cut}` : empty
  const paused = pauseNotice(context, workspace.project)
  const lines = [
    paused ? `${paused} ${heading}` : heading,
    ...views.map((view) => lineOf(view, values.locale)),
    ...context.engine.problems(),
  ]
  return { text: lines.join('\n'), data: views }
}

export const list: Command = {
  name: 'list',
  summary: "List this project's antibodies, newest first",
  options: OPTIONS,
  run: (context, _, options) => run(context, options),
}

export const search: Command = {
  name: 'search',
  summary: 'Find antibodies by words, in English or Chinese',
  args: '<text...>',
  options: OPTIONS,
  run: (context, args, options) => run(context, options, args.join(' ')),
}
