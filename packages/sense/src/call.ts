/** `unknown` covers backgrounded, cancelled and denied calls. It is never a fix. */
export type Outcome = 'success' | 'failure' | 'unknown'

export type CallKind = 'shell' | 'read' | 'search' | 'edit' | 'write' | 'other'

/** One error that a failed call reported. */
export interface Symptom {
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

/** A change that a call made to one file. `before` is absent when the whole file was written. */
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
  dialect?: 'posix' | 'powershell'
  /** The file or folder that a file tool was aimed at, relative to the project when inside it. */
  path?: string
  edits?: FileEdit[]
  /** The call's other short arguments, such as a timeout, an offset or permissions. */
  args: Record<string, string | number | boolean>
  exitCode?: number
  /** An excerpt. Untrusted: it may be matched against, but advice is never built from it. */
  output: string
  /** Most telling first. Empty unless the outcome is `failure`, and then never empty. */
  symptoms: Symptom[]
}
