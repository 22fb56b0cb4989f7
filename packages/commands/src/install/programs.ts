import { delimiter } from 'node:path'
import type { Env } from '@immune/store'
import { spawn } from 'cross-spawn'

export interface Outcome {
  isOk: boolean
  /** No such program is on the PATH. */
  isMissing: boolean
  stdout: string
  /** Why it failed, as far as it said. */
  complaint: string
}

export interface RunOptions {
  env: Env
  cwd?: string
  input?: string
  timeoutMs?: number
}

const COMPLAINT_LINES = 12

/** Runs a program with no shell between, a Windows `.cmd` shim included. Never rejects. */
export function runProgram([program, ...args]: string[], options: RunOptions): Promise<Outcome> {
  const { env, cwd, input, timeoutMs = 30_000 } = options
  return new Promise((resolve) => {
    const child = spawn(program!, args, { env, cwd, windowsHide: true })
    let [stdout, all] = ['', '']
    const end = (failure: string, isMissing = false): void => {
      clearTimeout(timer)
      const complaint = [...all.split(/\r?\n/).filter(Boolean).slice(-COMPLAINT_LINES), `${program} ${failure}.`]
      resolve({ isOk: !failure, isMissing, stdout, complaint: failure && complaint.join('\n') })
    }
    const timer = setTimeout(() => {
      child.kill()
      end(`did not finish within ${timeoutMs / 1000} s`)
    }, timeoutMs)
    child.stdout?.setEncoding('utf8').on('data', (text: string) => ((stdout += text), (all += text)))
    child.stderr?.setEncoding('utf8').on('data', (text: string) => (all += text))
    // A program that reads no input closes the pipe early.
    child.stdin?.on('error', () => {}).end(input)
    child.on('error', ({ code }: NodeJS.ErrnoException) =>
      end(code === 'ENOENT' ? 'was not found' : `could not be started (${code})`, code === 'ENOENT'),
    )
    child.on('close', (code, signal) => end(code === 0 ? '' : `ended with ${signal ?? `exit code ${code}`}`))
  })
}

export const NODE_NEEDED = 'Node 26 or later'

export function isNewEnough(version: string): boolean {
  return parseInt(version.replace(/^v/, '')) >= 26
}

/** The version of a Node program as a host would find it, or '' when it does not run. */
export async function nodeVersion(program: string, env: Env): Promise<string> {
  // In a clone, `./run` puts a borrowed Node on the PATH, which no host will have.
  const own = env.PATH?.split(delimiter).filter((folder) => !folder.endsWith('/.toolchain/node/bin'))
  const asHost = own ? { ...env, PATH: own.join(delimiter) } : env
  return (await runProgram([program, '--version'], { env: asHost })).stdout.trim()
}
