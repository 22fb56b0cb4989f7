import { codeOf } from './files.ts'

export type StoreProblem = 'old-node' | 'foreign' | 'newer' | 'corrupt' | 'locked' | 'read-only' | 'full' | 'unopenable'

const TEXTS: Record<StoreProblem, { cause: string; remedy: string }> = {
  'old-node': { cause: 'needs a newer Node', remedy: 'Install Node 26 or later.' },
  foreign: {
    cause: 'is a database of another program',
    remedy: 'Point IMMUNE_DB_PATH at another file; this one is left untouched.',
  },
  newer: {
    cause: 'was written by a newer version of Immune',
    remedy: 'Upgrade this package; the file is left as it is.',
  },
  corrupt: {
    cause: 'is corrupt or is not a database',
    remedy:
      'Restore a backup, or move the file aside to start afresh (the sqlite3 command `.recover` may save its rows).',
  },
  locked: {
    cause: 'is locked by another process',
    remedy: 'Close the program that is writing to it; waiting events are taken in afterwards.',
  },
  'read-only': { cause: 'is read-only', remedy: 'Make the file and its folder writable for your user.' },
  full: { cause: 'cannot grow, as the disk is full or failing', remedy: 'Free some space on that disk.' },
  unopenable: {
    cause: 'cannot be opened',
    remedy: 'Set IMMUNE_HOME to a folder, or IMMUNE_DB_PATH to a file, that your user can write.',
  },
}

const PROBLEMS: [RegExp, StoreProblem][] = [
  [/^SQLITE_(BUSY|LOCKED|PROTOCOL)/, 'locked'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'corrupt'],
  [/^(SQLITE_READONLY|EROFS|EACCES|EPERM)/, 'read-only'],
  [/^(SQLITE_FULL|SQLITE_IOERR|ENOSPC|EDQUOT|EFBIG)/, 'full'],
  [/^(SQLITE_CANTOPEN|ENOTDIR|EISDIR|EEXIST|ELOOP|ENOENT)/, 'unopenable'],
]

/** The store cannot be used. The message names the cause and the way out. */
export class StoreError extends Error {
  readonly problem: StoreProblem

  constructor(problem: StoreProblem, file: string, cause?: unknown) {
    super(`The store ${file} ${TEXTS[problem].cause}. ${TEXTS[problem].remedy}`, { cause })
    this.problem = problem
  }
}

/** A StoreError for a failure of the file or the disk; any other error as it is. */
export function explained(error: unknown, file: string): unknown {
  const problem = PROBLEMS.find(([code]) => code.test(codeOf(error)))?.[1]
  return problem ? new StoreError(problem, file, error) : error
}
