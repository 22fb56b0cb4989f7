import { adviceIn, InputError } from '@immune/core'
import { SHARED, type Project } from '@immune/store'
import { viewOf } from './antibody-view.ts'
import type { Context } from './command.ts'
import { impactOf } from './impact.ts'
import { searchLessons } from './lessons.ts'
import { errorsAbout, saveRetro, type RetroText } from './retro.ts'
import { callingSession, openProject, openWorkspace } from './workspace.ts'

interface Parameter {
  type: 'string' | 'integer' | 'array'
  description?: string
  items?: { type: 'string' }
}

export interface AgentTool {
  name: string
  description: string
  /** JSON Schema, in only those keywords that every host understands. */
  parameters: { type: 'object'; properties: Record<string, Parameter>; required: string[]; additionalProperties: false }
  readOnly: boolean
  /** Checks its own arguments, as DSH does not. Throws an InputError. */
  run(context: Context, args: unknown): object
}

const DEFAULT_LESSONS = 8
const MAX_LESSONS = 20
const MAX_ARGUMENT_CHARS = 20_000

const ACCEPTS: Record<Parameter['type'], [words: string, test: (value: unknown) => boolean]> = {
  string: ['text', (value) => typeof value === 'string'],
  integer: ['a whole number', Number.isInteger],
  array: ['a list of texts', (value) => Array.isArray(value) && value.every((item) => typeof item === 'string')],
}

function checked({ properties, required }: AgentTool['parameters'], args: unknown): object {
  if (typeof (args ?? {}) !== 'object' || Array.isArray(args))
    throw new InputError('The arguments must be a JSON object.')
  if (JSON.stringify(args ?? {}).length > MAX_ARGUMENT_CHARS) {
    throw new InputError(`The arguments may be at most ${MAX_ARGUMENT_CHARS} characters long.`)
  }
  const given = Object.fromEntries(Object.entries(args ?? {}).filter(([, value]) => value !== null))
  for (const [key, value] of Object.entries(given)) {
    if (!Object.hasOwn(properties, key)) throw new InputError(`"${key}" is not an argument of this tool.`)
    const [words, test] = ACCEPTS[properties[key]!.type]
    if (!test(value)) throw new InputError(`"${key}" must be ${words}.`)
  }
  const missing = required.find((key) => !String(given[key] ?? '').trim())
  if (missing) throw new InputError(`"${missing}" is required.`)
  return given
}

function tool<Args>(
  about: Pick<AgentTool, 'name' | 'description' | 'readOnly'>,
  properties: Record<string, Parameter>,
  required: string[],
  run: (context: Context, args: Args) => object,
): AgentTool {
  const parameters = { type: 'object', properties, required, additionalProperties: false } as const
  return { ...about, parameters, run: (context, args) => run(context, checked(parameters, args) as Args) }
}

function isPaused({ engine, session }: Context, project: Project | undefined): boolean {
  return Boolean(project?.paused) || (session !== undefined && engine.isPaused(session))
}

function writeRetro(context: Context, text: RetroText): object {
  const { store, project } = openProject(context)
  if (isPaused(context, project)) {
    return { ok: false, note: 'Memory is paused, so nothing was saved.' }
  }
  const session = callingSession(context, store, project)
  // A task runs from the turn after the last retro to this one.
  const earlier = session
    ? store.retros.ofSession(session.n).filter((one) => !one.skeleton && one.turn < session.turn)
    : []
  const met = session ? store.errors.since(session.n, (earlier.at(-1)?.turn ?? -1) + 1) : []
  const errors = errorsAbout(store, text, met)
  const source = {
    project: project.n,
    session: session?.n ?? 0,
    turn: session?.turn ?? 0,
    at: context.engine.now(),
    errors,
  }
  const { retro, note } = saveRetro(store, text, source)
  // Our own tools are not recorded as calls, yet `forget --last` must find this turn.
  if (session) store.sessions.markWorked(session.n)
  return {
    ok: true,
    id: retro.id,
    essence: retro.essence,
    linkedErrors: errors.length,
    ...(retro.antibody && { antibody: retro.antibody }),
    ...(note && { note }),
  }
}

function findLessons(context: Context, args: { query?: string; program?: string; limit?: number }): object {
  const { query = '', program = '', limit = DEFAULT_LESSONS } = args
  if (limit < 1 || limit > MAX_LESSONS) throw new InputError(`"limit" must be from 1 to ${MAX_LESSONS}.`)
  const { store, project } = openWorkspace(context)
  if (isPaused(context, project)) return { total: 0, lessons: [], note: 'Memory is paused.' }
  const { globalLibrary, locale } = context.engine.settings().values
  const projects = [...(project ? [project.n] : []), ...(globalLibrary ? [SHARED] : [])]
  const found = searchLessons(store, { projects, query, program })
  const own = new Set(found.filter((one) => one.project !== SHARED).map(({ advice }) => advice))
  const lessons = found
    .filter((one) => one.project !== SHARED || !own.has(one.advice))
    .sort((a, b) => Number(b.verdict === 'failed') - Number(a.verdict === 'failed'))
  return {
    total: lessons.length,
    lessons: lessons.slice(0, limit).map((antibody) => {
      const { id, trigger, scope, origin, verdict, held, failed } = viewOf(antibody)
      return { id, advice: adviceIn(locale, antibody), program: trigger, scope, origin, verdict, held, failed }
    }),
  }
}

const text = (description: string): Parameter => ({ type: 'string', description })

export const AGENT_TOOLS: AgentTool[] = [
  tool(
    {
      name: 'atlas_retro',
      description: 'Record how a coding task went. Call it once, as you finish.',
      readOnly: false,
    },
    {
      title: text('The task, in a few words'),
      done: text('What you did'),
      cause: text('Why something failed, if it did'),
      fix: text('What fixed it'),
      lesson: text('One imperative sentence that will still help in this project next month. Omit it if there is none'),
      essence: text('The lesson in at most 96 characters'),
      tags: { type: 'array', items: { type: 'string' } },
    },
    ['title'],
    writeRetro,
  ),
  tool(
    {
      name: 'atlas_lessons',
      description: "Look up advisory lessons from this project's earlier failures.",
      readOnly: true,
    },
    {
      query: text('Words to look for'),
      program: text('Only lessons about this program, such as pytest'),
      limit: { type: 'integer', description: `From 1 to ${MAX_LESSONS}; default ${DEFAULT_LESSONS}` },
    },
    [],
    findLessons,
  ),
  tool(
    {
      name: 'atlas_impact',
      description: "Whether this project's lessons have worked, and what they cost.",
      readOnly: true,
    },
    {},
    [],
    impactOf,
  ),
]
