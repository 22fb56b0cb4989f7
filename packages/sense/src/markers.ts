import type { ToolEvent } from './events.ts'
import { bothEnds, plain } from './excerpt.ts'

/** How much of an output is read: half from its start and half from its end. */
const MAX_OUTPUT_CHARS = 64_000
const MAX_TOOL_OUTPUT_CHARS = 3000
const MARKER_CHARS = 400

/** What a call's result says once the host's own markers are read and taken out. */
export interface Result {
  text: string
  exitCode?: number
  status?: ToolEvent['status'] | 'cancelled'
}

/** Openings of Claude Code and ZCode, of Codex, and of mini-swe-agent. */
const HEADER =
  /^(?:(?:Error: )?Exit code (-?\d+)(?:\n|$)|(?:Chunk ID: .*\n)?(?:Wall time: .*\n)?(?:Exit code:|Process exited with code) (-?\d+)\n(?:(?:Wall time|Original token count|Total output lines): .*\n)*(?:Output:\n?)?|<returncode>(-?\d+)<\/returncode>\n?)/
/** The end of the JSON in which Codex's `shell` tool wraps its output. */
const ENVELOPE = /","metadata":\{"exit_code":(-?\d+)[^{}]*\}\}$/
/** A last line of DSH, or of an agent that words it much the same. */
const TRAILER =
  /^\[(?:(?:exit code:|(?:The c|C)ommand (?:finished|completed) with exit code) (-?\d+)\.?|(timed out) after .*|(killed) by signal.*|sandbox: (.*))\]$|^Exit [Cc]ode: (-?\d+)$/
const BACKGROUND =
  /^(?:Command (?:running in|was (?:manually )?(?:backgrounded|moved to the)) |started background job|Started background)|^Process running with session ID/m
const STOPPED =
  /^(?:Error: )?(?:The user doesn't want to|\[Request interrupted|\[?Tool (?:call|use|execution) (?:was )?(?:aborted|cancell?ed|interrupted|rejected|denied)|Permission (?:to use|for this)|\w+ was cancelled|Sibling tool call errored|Cancelled: |aborted(?: by user|$)|(?:exec command|patch) rejected|.{0,60}(?:(?:denied|rejected|blocked|disabled|cancell?ed|aborted) by (?:\w+ )?(?:user|hook|policy|plugin|Immune)|user (?:rejected|denied|declined|cancell?ed)|requires approval|requested permissions|hook (?:error|blocked|denied))|Immune\b)/i
const TIMED_OUT = /^(?:Error: )?(?:Command|Execution|Process) timed out\b/im

export function readResult(event: ToolEvent, isShell: boolean): Result {
  const output = typeof event.output === 'string' ? event.output : ''
  const text = plain(bothEnds(output, isShell ? MAX_OUTPUT_CHARS : MAX_TOOL_OUTPUT_CHARS)).replace(
    /^<tool_use_error>([^]*?)(?:<\/tool_use_error>\s*)?$/,
    '$1',
  )
  const given = Number.isInteger(event.exitCode) ? event.exitCode : undefined
  // A structured 0 outranks any marker, which a program could have printed itself.
  const result: Result = isShell && given !== 0 ? withoutMarkers(text) : { text }
  result.exitCode = given ?? result.exitCode
  const opening = result.text.slice(0, MARKER_CHARS)
  if (event.status) result.status = event.status
  else if (
    isShell &&
    (result.exitCode ?? (event.isError || opening.startsWith('Error: '))) &&
    TIMED_OUT.test(`${opening}\n${result.text.slice(-MARKER_CHARS)}`)
  )
    result.status = 'timeout'
  else if (isShell && result.exitCode === undefined && BACKGROUND.test(opening)) result.status = 'background'
  else if (event.errorCode === 'ABORTED' || (event.isError && !result.exitCode && STOPPED.test(opening)))
    result.status = 'cancelled'
  if (event.interrupted && result.status !== 'timeout') result.status = 'cancelled'
  return result
}

function withoutMarkers(output: string): Result {
  const envelope = output.startsWith('{"output":"') && ENVELOPE.exec(output.slice(-MARKER_CHARS))
  if (envelope) {
    // Not JSON.parse, because the middle of a long output is gone.
    const body = output
      .slice(11, -envelope[0].length)
      .replace(/\\(.)/g, (_, char) => (/[nr]/.test(char) ? '\n' : char === 't' ? '\t' : char))
    return { text: body, exitCode: Number(envelope[1]) }
  }
  const header = HEADER.exec(output.slice(0, MARKER_CHARS))
  const result: Result = { text: output.slice(header?.[0].length).trimEnd() }
  if (header) result.exitCode = Number(header[1] ?? header[2] ?? header[3])
  for (let count = 0; count < 4; count++) {
    const start = result.text.lastIndexOf('\n') + 1
    const trailer = TRAILER.exec(result.text.slice(start))
    if (!trailer) break
    const [, code = trailer[5], timedOut, killed, sandbox] = trailer
    if (code) result.exitCode ??= Number(code)
    if (timedOut) result.status = 'timeout'
    else if (sandbox?.includes('denied')) result.status = 'sandbox'
    else if (killed) result.status ??= 'signal'
    result.text = result.text.slice(0, start).trimEnd()
  }
  return result
}
