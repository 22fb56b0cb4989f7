/** Host-neutral facts. A trace is these, one JSON object a line. */
export type Event = StartEvent | PromptEvent | SayEvent | StepEvent | ToolEvent | ErrorEvent | StopEvent

interface EventBase {
  session: string
  /** ISO 8601. */
  at?: string
}

export interface StartEvent extends EventBase {
  type: 'start'
  /** The session's folder. It need not exist. */
  cwd: string
  branch?: string
  /** `compact` and `clear` mean that the model has lost what it was shown before. */
  source?: 'startup' | 'resume' | 'fork' | 'compact' | 'clear'
  host?: string
  /** The session that started this one, for a subagent. */
  parent?: string
}

/** Opens a turn. */
export interface PromptEvent extends EventBase {
  type: 'prompt'
  text: string
  /** Who wrote it; a person when absent. Only a person's words can be a correction. */
  from?: 'person' | 'agent' | 'host'
}

/** The agent's visible text. */
export interface SayEvent extends EventBase {
  type: 'say'
  text: string
}

/** The host is about to ask the model again within a turn. Only hosts that can see steps send it. */
export interface StepEvent extends EventBase {
  type: 'step'
}

/** One finished call. */
export interface ToolEvent extends EventBase {
  type: 'tool'
  /** As the host names it. */
  tool: string
  /** The arguments: usually an object, but a string when the model's JSON was malformed. */
  input?: unknown
  output?: string
  /** A structured exit code. It outranks any marker in the output. */
  exitCode?: number
  isError?: boolean
  interrupted?: boolean
  /** What the host knows beyond the exit code. `benign` is a non-zero exit that the host calls harmless. */
  status?: 'background' | 'denied' | 'timeout' | 'signal' | 'sandbox' | 'benign'
  /** The host's own code for an error, such as `FS_NOT_OBSERVED`. */
  errorCode?: string
  /** The host's id for the call, the same live and in the host's log. */
  id?: string
  /** The shell's folder, where the host reports it. */
  cwd?: string
}

/** A failure of the host, its model or Immune itself (`dev`), rather than of a tool. */
export interface ErrorEvent extends EventBase {
  type: 'error'
  kind: 'agent' | 'session' | 'config' | 'dev'
  message: string
  /** A code or the part that failed, such as `QUOTA`. */
  name?: string
}

/** Ends a turn. */
export interface StopEvent extends EventBase {
  type: 'stop'
}
