import type { Engine } from '@immune/core'

/** Who is asking, and from where. */
export interface Context {
  engine: Engine
  cwd: string
  /** Stands in for the folder's project, for the dashboard, where a person may choose any. */
  project?: number
  /** The calling session, when a host asks. */
  session?: string
  /** Starts the dashboard and gives its URL. The dashboard is built on this package, so it is handed in. */
  openDashboard?: (port?: number) => Promise<string>
  /** Shows how far a long command has got. */
  progress?: (text: string) => void
}

export interface Result {
  /** For a person. The first line stands alone, as some hosts show no more. */
  text: string
  /** For `--json`. */
  data: unknown
  /** `data` is a list to print as one JSON value a line. */
  isLines?: boolean
  failed?: boolean
}

export interface Option {
  help: string
  /** The name of its value; absent for a switch. */
  value?: string
}

export type Options = Record<string, string | boolean | undefined>

export interface Command {
  name: string
  summary: string
  /** As in `<id> [text...]`. A last argument that ends in `text...` is kept as typed, flags and quotes included. */
  args?: string
  options?: Record<string, Option>
  run(context: Context, args: string[], options: Options): Result | Promise<Result>
}
