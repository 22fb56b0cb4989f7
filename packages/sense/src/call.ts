/** `unknown` covers backgrounded, cancelled and denied calls. It is never a fix. */
export type Outcome = 'success' | 'failure' | 'unknown'

export type Dialect = 'posix' | 'powershell'

export type CallKind = 'shell' | 'read' | 'search' | 'edit' | 'write' | 'other'

/** What sort of error a line reports. */
export type ErrorClass =
  | 'missing-command' // a program, script, task or make target
  | 'missing-module' // a package, header or library
  | 'missing-path'
  | 'missing-env' // an environment variable
  | 'missing-name' // an identifier, attribute, symbol, table or revision
  | 'permission'
  | 'usage' // an unknown flag or subcommand, or a bad argument
  | 'version' // the wrong runtime, language level or dependency version
  | 'port-in-use'
  | 'connection' // refused: the service is not running, or not there
  | 'transient' // a network fault, rate limit or busy lock, which a plain retry may get past
  | 'timeout' // the call itself ran out of time
  | 'lint'
  | 'compile'
  | 'assertion' // a failed assertion or test
  | 'refusal' // a host's own tool declined the call
  | 'other'

/**
 * The ways in which a host's own tool declines a call. The signature is `refusal:` and this word, on every host.
 * That of `bad-arguments` goes on with a hash of the tool and the host's reason.
 */
export type Refusal =
  | 'unread'
  | 'stale'
  | 'no-match'
  | 'ambiguous'
  | 'no-change'
  | 'exists'
  | 'directory'
  | 'notebook'
  | 'binary'
  | 'relative'
  | 'bad-pattern'
  | 'too-large'
  | 'bad-patch'
  | 'bad-arguments'
  | 'unknown-tool'
  | 'sandbox'

/** One error that a failed call reported. */
export interface Symptom {
  class: ErrorClass
  /** The thing that is missing, denied or unknown, where the line names one. */
  subject?: string
  refusal?: Refusal
  /** Which error it was: the same across files, lines, ports, temp names and flags. */
  signature: string
  /** Looser signatures, closest first, that errors differing in one name or file share. */
  near: string[]
  /** The line that names the cause: redacted, cut short, with paths relative to the project. */
  line: string
  /** The lint rule or diagnostic code that the line names. */
  rule?: string
  /** The file and line that the error points at. */
  file?: string
  row?: number
  /** Set when there was only an exit code, which identifies nothing. */
  bare?: true
}

/** An outcome, where a failure is given as its symptoms. */
export type Judgement = 'success' | 'unknown' | Symptom[]

/** A change that a call made to one file. `before` is absent when the whole file was written, and empty for an addition. */
export interface FileEdit {
  path: string
  before?: string
  after: string
}

/** A tool call as Immune keeps it: plain JSON, redacted, bounded in size, and the same on every host. */
export interface Call {
  tool: string
  kind: CallKind
  outcome: Outcome
  /** A shell call's command. */
  command?: string
  dialect?: Dialect
  /** The file or folder that a file tool was aimed at, relative to the project when inside it. */
  path?: string
  /** From edit, write and patch tools. `editsOf` adds those that a shell command makes. */
  edits?: FileEdit[]
  /** The call's other short arguments, such as a timeout, an offset or permissions. */
  args: Record<string, string | number | boolean>
  exitCode?: number
  /** An excerpt; empty unless the call failed or was a command that does more than view files. Untrusted: it may be matched against, but advice is never built from it. */
  output: string
  /** Most telling first. Empty unless the outcome is `failure`, and then never empty. */
  symptoms: Symptom[]
}
