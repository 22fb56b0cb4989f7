import { InputError } from '@immune/core'
import type { Project } from '@immune/store'
import type { Command, Context, Options, Result } from './command.ts'
import { textOption } from './words.ts'
import { openProject, openWorkspace } from './workspace.ts'

const OPTIONS: Command['options'] = {
  project: { help: 'the whole project (the default outside a session)' },
  session: { value: 'id', help: 'another session than the calling one' },
}

/** What to tell a person whose memory is paused; undefined when it is not. */
export function pauseNotice({ engine, session }: Context, project: Project | undefined): string | undefined {
  if (project?.paused) return 'Memory is paused for the whole project; "resume --project" ends that.'
  if (session !== undefined && engine.isPaused(session)) return 'Memory is paused for this session; "resume" ends that.'
  return undefined
}

/** A session's pause and its project's are separate, so one may outlast the other. */
function remainingPause(context: Context, session: string | undefined): string | undefined {
  const { store, project } = openWorkspace(context)
  const known = session === undefined ? undefined : store.sessions.find(session)
  return pauseNotice({ ...context, session }, known ? store.projects.get(known.project) : project)
}

function setPaused(context: Context, options: Options, paused: boolean): Result {
  const session = options.project ? undefined : (textOption(options, 'session') ?? context.session)
  if (session === undefined) {
    context.engine.pauseProject(openProject(context).project, paused)
  } else if (session !== context.session && !context.engine.hasSession(session)) {
    throw new InputError(`There is no session "${session.slice(0, 80)}".`)
  } else context.engine.pause(session, paused, context.cwd)
  const scope = session === undefined ? 'project' : 'session'
  const remaining = paused ? undefined : remainingPause(context, session ?? context.session)
  if (remaining)
    return { text: `This ${scope} has no pause of its own now. ${remaining}`, data: { scope, paused: true } }
  const text = paused
    ? `Memory is paused for this ${scope}: nothing is recorded or recalled. The guard is unchanged.`
    : `Memory is no longer paused for this ${scope}.`
  return { text, data: { scope, paused } }
}

export const pause: Command = {
  name: 'pause',
  summary: 'Pause memory for this session or project, leaving the guard on',
  options: OPTIONS,
  run: (context, _, options) => setPaused(context, options, true),
}

export const resume: Command = {
  name: 'resume',
  summary: 'End a pause',
  options: OPTIONS,
  run: (context, _, options) => setPaused(context, options, false),
}
