import { rmSync, statSync } from 'node:fs'
import { clip } from '@immune/sense'
import { appendText, readText, replaceText, wholeLines } from './files.ts'

/** Something that went wrong inside Immune. */
export interface Fault {
  at: number
  /** The part that failed, such as `tool` or `model`. */
  where: string
  message: string
}

const MAX_LOG_BYTES = 128 * 1024
const KEPT_FAULTS = 100

export function readFaults(file: string): Fault[] {
  return wholeLines<Fault>(readText(file) ?? '')
}

export function appendFault(file: string, fault: Fault): void {
  const line = (one: Fault): string => `\n${JSON.stringify(one)}\n`
  appendText(file, line({ ...fault, message: clip(fault.message, 400) }))
  if (statSync(file).size > MAX_LOG_BYTES) replaceText(file, readFaults(file).slice(-KEPT_FAULTS).map(line).join(''))
}

export function clearFaults(file: string): void {
  rmSync(file, { force: true })
}
