import { lastLines } from '@immune/sense'
import type { Finished } from './tool-event.ts'

/** The parts of a result that name a job: `jobId` when it starts, the rest from `job_output`. */
interface JobValue {
  jobId?: string
  text?: string
  job?: { id?: string; status?: string; detail?: string }
}

const KEPT_OUTPUT_CHARS = 32_000

/** One session's background commands. Their outcome is known only when the agent reads a finished job's output. */
export class Jobs {
  readonly #running = new Map<string, Finished>()

  /** Follows a call. When it read the end of a job, gives that job as the shell call that it was. */
  follow(call: Finished, value: unknown): Finished | undefined {
    const { jobId, job, text = '' } = (value ?? {}) as JobValue
    if (call.status === 'background' && jobId) {
      const input = { ...(call.input as object), run_in_background: undefined }
      this.#running.set(jobId, { type: 'tool', tool: call.tool, input, output: '' })
    }
    const started = call.tool === 'job_output' && job?.id ? this.#running.get(job.id) : undefined
    if (!started || !job?.id) return undefined
    // Each read gives only what is new.
    started.output = lastLines(started.output + text, KEPT_OUTPUT_CHARS)
    const exitCode = job.status === 'completed' && /^exit code: (-?\d+)/.exec(job.detail ?? '')?.[1]
    if (!exitCode) return undefined
    this.#running.delete(job.id)
    return { ...started, exitCode: Number(exitCode) }
  }
}
