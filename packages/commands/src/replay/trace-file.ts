import { InputError, messageOf, type Event } from '@immune/core'
import { traceEvent } from '@immune/history'
import { readNamedFile } from '../read-file.ts'

export interface TraceLine {
  /** From 1, blank lines included. */
  line: number
  event: Event
}

function parse(text: string): Omit<TraceLine, 'line'> {
  const read = traceEvent(JSON.parse(text))
  if ('problem' in read) throw new InputError(read.problem)
  return read
}

/** The whole trace, or an InputError that names the first bad line. */
export function readTrace(file: string): TraceLine[] {
  return readNamedFile(file)
    .split(/\r\n?|\n/)
    .flatMap((text, index) => {
      try {
        return text.trim() ? { line: index + 1, ...parse(text.trim()) } : []
      } catch (error) {
        throw new InputError(
          `${file}:${index + 1}: ${error instanceof SyntaxError ? 'not JSON: ' : ''}${messageOf(error)}`,
        )
      }
    })
}
