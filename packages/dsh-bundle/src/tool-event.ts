import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { ToolEvent } from '@immune/core'
import { textOf } from './messages.ts'

export type Finished = Omit<ToolEvent, 'session'>

/** The structured result of `bash` and `pwsh`. The `minimal` preset gives a string instead, read by its markers. */
interface ShellValue {
  kind?: string
  exitCode?: number | null
  signal?: string | null
  timedOut?: boolean
  aborted?: boolean
  /** From DSH 0.2: a person stopped the command. */
  stopped?: unknown
  sandbox?: { denied?: boolean }
}

function shellOutcome(value: ShellValue | null): Partial<Finished> {
  // DSH 0.2 promotes a command that runs out of time to a job.
  if (value?.kind === 'background' || value?.kind === 'promoted') return { status: 'background' }
  if (value?.kind !== 'foreground') return {}
  const exitCode = value.exitCode ?? undefined
  if (value.timedOut) return { exitCode, status: 'timeout' }
  if (value.aborted || value.stopped) return { interrupted: true }
  if (value.sandbox?.denied && exitCode !== 0) return { exitCode, status: 'sandbox' }
  return value.signal ? { exitCode, status: 'signal' } : { exitCode }
}

/** `wasGated`: a plugin denied the call or asked about it, so an error with no code means that it never ran. */
export function toolEvent(
  exec: Pick<ToolExecution, 'name' | 'arguments' | 'callId'>,
  result: ToolExecutionResult,
  wasGated: boolean,
): Finished {
  const { isError } = result
  const call: Finished = {
    type: 'tool',
    tool: exec.name,
    input: exec.arguments,
    id: exec.callId,
    output: textOf(result.content),
    isError,
  }
  if (!result.isError) return { ...call, ...shellOutcome(result.value as ShellValue | null) }
  const errorCode = result.error.info?.code
  if (errorCode?.startsWith('ABORTED')) return { ...call, interrupted: true }
  return wasGated && !errorCode ? { ...call, status: 'denied' } : { ...call, errorCode }
}
