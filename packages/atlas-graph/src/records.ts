/** `exit` is a shell command, `tool` any other call, and `dev` a fault of Immune's own. */
export type ErrorKind = 'exit' | 'tool' | 'agent' | 'session' | 'config' | 'dev'
export type Verdict = 'held' | 'failed' | 'untested'

export interface ProjectRecord {
  id: number
  name: string
}

export interface SessionRecord {
  id: number
  /** The host's own id for it. */
  key: string
  title: string
  project: number
  at: number
}

/** Every occurrence of one signature in one project. */
export interface ErrorRecord {
  id: number
  kind: ErrorKind
  /** What was run, such as `npm test`. */
  name: string
  line: string
  count: number
  /** The session that met it first, or 0. */
  session: number
  project: number
  firstAt: number
  lastAt: number
}

export interface LessonRecord {
  id: string
  /** A skeleton stands for a turn that wrote no retro. It teaches nothing, so it cites nothing. */
  kind: 'antibody' | 'retro' | 'skeleton'
  text: string
  /** 0 for the shared library. */
  project: number
  session: number
  /** The errors that it is about, the main one first. */
  errors: number[]
  verdict: Verdict
  tags: string[]
  /** For a retro, the antibody that carries its lesson. The two count as one lesson. */
  antibody?: string
  at: number
}

/** Keep each list in the order in which it grew: appending then leaves earlier nodes in place. */
export interface Records {
  projects: ProjectRecord[]
  sessions: SessionRecord[]
  errors: ErrorRecord[]
  lessons: LessonRecord[]
}

export function citedBy(lesson: LessonRecord): number[] {
  return lesson.kind === 'skeleton' ? [] : lesson.errors
}

/** The program or tool of an error's call: `npm` for `npm run lint`. */
export function toolOf(error: ErrorRecord): string {
  return error.kind === 'exit' || error.kind === 'tool' ? error.name.split(' ', 1)[0]! : ''
}

/** Joins records that were read in parts. One that came twice, because the store changed meanwhile, counts once. */
export function joinRecords(parts: Records[]): Records {
  function unique<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] {
    return [...new Map(items.map((item) => [keyOf(item), item])).values()]
  }
  const idOf = ({ id }: { id: number }): number => id
  const [projects, sessions] = [parts.flatMap((part) => part.projects), parts.flatMap((part) => part.sessions)]
  const [errors, lessons] = [parts.flatMap((part) => part.errors), parts.flatMap((part) => part.lessons)]
  return {
    projects: unique(projects, idOf),
    sessions: unique(sessions, idOf),
    errors: unique(errors, idOf),
    lessons: unique(lessons, ({ kind, id }) => `${kind}:${id}`),
  }
}
