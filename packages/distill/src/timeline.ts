import { type Call, editsOf, type FileEdit, parseShell, type ShellCommand } from '@immune/sense'
import { type Invocation, invocationOf } from './invocation.ts'
import type { Step } from './lesson.ts'

export interface TimedEdit extends FileEdit {
  at: number
}

/** A session's steps. Commands are parsed only when a failure makes them of interest, and only once. */
export class Timeline {
  readonly steps: Step[]
  /** The project's folder, if known. */
  readonly root: string | undefined
  readonly #invocations = new Map<number, Invocation[]>()

  constructor(steps: Step[], root?: string) {
    this.steps = steps
    this.root = root
  }

  call(at: number): Call | undefined {
    const step = this.steps[at]
    return step?.type === 'call' ? step.call : undefined
  }

  /** Every command of a shell call but the filters after a pipe. */
  invocations(at: number): Invocation[] {
    let found = this.#invocations.get(at)
    if (!found) {
      const call = this.call(at)
      const commands: ShellCommand[] = call?.command ? parseShell(call.command, call.dialect) : []
      found = commands.filter(({ role }) => role !== 'filter').map(invocationOf)
      this.#invocations.set(at, found)
    }
    return found
  }

  /** The edits made by the steps from `first` to `last`. A shell call's edits stand even if it then failed. */
  edits(first: number, last: number): TimedEdit[] {
    const edits: TimedEdit[] = []
    for (let at = Math.max(first, 0); at <= last; at++) {
      const call = this.call(at)
      if (!call || (call.outcome !== 'success' && !(call.kind === 'shell' && call.outcome === 'failure'))) continue
      for (const edit of editsOf(call)) edits.push({ ...edit, at })
    }
    return edits
  }

  /** A text with paths inside the project made relative, so that it holds in another checkout. */
  relative(text: string): string {
    if (!this.root) return text
    const inside = text.replaceAll(`${this.root}/`, '').replaceAll(`${this.root}\\`, '')
    return inside
      .split(' ')
      .map((word) => (word === this.root ? '.' : word))
      .join(' ')
  }
}
