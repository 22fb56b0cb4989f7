import { type Call, editsOf, type FileEdit, parseShell } from '@immune/sense'
import { type Invocation, invocationOf } from './invocation.ts'
import type { Step } from './lesson.ts'
import { samePath } from './text.ts'

export interface TimedEdit extends FileEdit {
  at: number
}

/** How far before a failure the agent's own writing of a file is looked for. */
export const MEMORY_STEPS = 30

/** A session's steps. Commands are parsed only when a failure makes them of interest, and only once. */
export class Timeline {
  readonly steps: Step[]
  /** The project's folder, if known. */
  readonly root: string | undefined
  readonly #invocations: Invocation[][] = []
  readonly #edits: TimedEdit[][] = []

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
    const call = this.call(at)
    if (!call?.command) return []
    return (this.#invocations[at] ??= parseShell(call.command, call.dialect)
      .filter(({ role }) => role !== 'filter')
      .map((command) => invocationOf(command, call.command!)))
  }

  invocationsIn(first: number, last: number): Invocation[] {
    return Array.from({ length: last - first + 1 }, (_, index) => this.invocations(first + index)).flat()
  }

  /** The edits made by the steps from `first` to `last`. A shell call's edits stand even if it then failed. Line ends are no edit. */
  edits(first: number, last: number): TimedEdit[] {
    const edits: TimedEdit[] = []
    for (let at = Math.max(first, 0); at <= last; at++) {
      const call = this.call(at)
      const isDone = call?.outcome === 'success' || (call?.kind === 'shell' && call.outcome === 'failure')
      if (isDone)
        edits.push(
          ...(this.#edits[at] ??= editsOf(call)
            .filter(({ before }) => !before?.startsWith('\\r'))
            .map((edit) => ({ ...edit, path: this.relative(edit.path), at }))),
        )
    }
    return edits
  }

  /** A file's text after step `at`, if the agent wrote the whole of it shortly before. */
  written(path: string, at: number): string | undefined {
    let text: string | undefined
    for (const { path: edited, before, after } of this.edits(at - MEMORY_STEPS, at)) {
      if (!samePath(edited, path)) continue
      if (before === undefined) text = after
      else if (text !== undefined) text = before ? text.replace(before, () => after) : `${text}\n${after}`
    }
    return text
  }

  /** A text with paths inside the project made relative, so that it holds in another checkout. */
  relative(text: string): string {
    const { root } = this
    if (!root || root.length < 2 || !text.includes(root)) return text
    return text.split(root).reduce((done, rest) => {
      if (/^[\w.-]/.test(rest) || /[\w.-]$/.test(done)) return `${done}${root}${rest}`
      return /^[\\/][^\s`]/.test(rest) ? `${done}${rest.slice(1)}` : `${done}.${rest}`
    })
  }
}
