import { closeSync, existsSync, openSync, readdirSync, readSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { hash } from '@immune/sense'
import { appendText, readText, replaceText, wholeLines } from './files.ts'

/** How much of a spool file the database holds. `head` tells a file from an earlier one of the same name. */
export interface SpoolMark {
  head: string
  offset: number
}

/**
 * Where a session's records wait for the end of the turn, so that a tool call never waits for the write lock,
 * together with the little that the session must remember between hook processes.
 */
export interface Spool<Entry, State> {
  append(name: string, entry: Entry): void
  /** The sessions that may have entries. */
  names(): string[]
  hasMore(name: string, mark: SpoolMark | undefined): boolean
  /** Entries past `mark`, a bounded number at a time. Storing the new mark along with them takes each exactly once. */
  read(name: string, mark: SpoolMark | undefined): { entries: Entry[]; mark: SpoolMark }
  /** Drops a session's entries if nothing was written since `before`; says whether it did. */
  drop(name: string, before: number): boolean
  readState(name: string): State | undefined
  writeState(name: string, state: State): void
  /** The sessions that have a state. */
  stateNames(): string[]
  dropState(name: string, before: number): void
}

const HEAD_BYTES = 64
const STATE_BYTES = 16 * 1024
const READ_BYTES = 8 * 1024 * 1024

/** A session id can be any text; this is safe as a file name everywhere. */
export function spoolName(session: string): string {
  return `${session.replace(/[^\w-]/g, '_').slice(-40)}-${hash(session)}`
}

function readBytes(file: string, offset: number, length: number): Buffer {
  const descriptor = openSync(file, 'r')
  try {
    const bytes = Buffer.allocUnsafe(length)
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset))
  } finally {
    closeSync(descriptor)
  }
}

function namesIn(folder: string, ending: string): string[] {
  const files = existsSync(folder) ? readdirSync(folder) : []
  return files.filter((file) => file.endsWith(ending)).map((file) => file.slice(0, -ending.length))
}

function dropIfIdle(file: string, before: number): boolean {
  const isIdle = (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) < before
  if (isIdle) rmSync(file, { force: true })
  return isIdle
}

export function fileSpool<Entry, State>(folder: string): Spool<Entry, State> {
  const entriesFile = (name: string): string => join(folder, `${name}.jsonl`)
  const stateFile = (name: string): string => join(folder, 'state', `${name}.json`)

  function position(name: string, mark: SpoolMark | undefined): SpoolMark & { size: number } {
    const size = statSync(entriesFile(name), { throwIfNoEntry: false })?.size ?? 0
    const head = size ? hash(readBytes(entriesFile(name), 0, HEAD_BYTES).toString('latin1').split('\n', 2).join()) : ''
    return { head, size, offset: mark?.head === head ? mark.offset : 0 }
  }

  return {
    // The leading newline keeps this entry whole after a torn one.
    append: (name, entry) => appendText(entriesFile(name), `\n${JSON.stringify(entry)}\n`),
    names: () => namesIn(folder, '.jsonl'),
    hasMore(name, mark) {
      // The usual case, for every session of the last hour at each prompt.
      if (statSync(entriesFile(name), { throwIfNoEntry: false })?.size === mark?.offset) return false
      const { size, offset } = position(name, mark)
      return size > offset
    },
    read(name, mark) {
      const { head, size, offset } = position(name, mark)
      if (size <= offset) return { entries: [], mark: { head, offset } }
      const bytes = readBytes(entriesFile(name), offset, Math.min(size - offset, READ_BYTES))
      const end = bytes.lastIndexOf('\n') + 1
      return { entries: wholeLines(bytes.toString('utf8', 0, end)), mark: { head, offset: offset + end } }
    },
    drop: (name, before) => dropIfIdle(entriesFile(name), before),
    readState(name) {
      // The newest state is the last line, or the one before when a killed writer left that torn.
      const lines = (readText(stateFile(name)) ?? '').split('\n')
      return wholeLines<State>(lines.slice(-2).join('\n')).at(-1)
    },
    writeState(name, state) {
      // Replacing a file makes ext4 flush it, which costs a hundred appends.
      const isLong = (statSync(stateFile(name), { throwIfNoEntry: false })?.size ?? 0) > STATE_BYTES
      const write = isLong ? replaceText : appendText
      write(stateFile(name), `\n${JSON.stringify(state)}`)
    },
    stateNames: () => namesIn(join(folder, 'state'), '.json'),
    dropState: (name, before) => void dropIfIdle(stateFile(name), before),
  }
}

/** For replay and import, where one process sees the whole session. Reading takes the entries away. */
export function memorySpool<Entry, State>(): Spool<Entry, State> {
  const waiting = new Map<string, Entry[]>()
  const states = new Map<string, State>()
  return {
    append: (name, entry) => void waiting.getOrInsert(name, []).push(entry),
    names: () => [...waiting.keys()],
    hasMore: (name) => waiting.has(name),
    read(name) {
      const entries = waiting.get(name) ?? []
      waiting.delete(name)
      return { entries, mark: { head: '', offset: 0 } }
    },
    drop: () => false,
    readState: (name) => states.get(name),
    writeState: (name, state) => void states.set(name, state),
    stateNames: () => [...states.keys()],
    dropState: () => {},
  }
}
