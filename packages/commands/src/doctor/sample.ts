// A sample goes through an installed host package, with a scratch store. Its commands are data, and are never run.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Engine, messageOf, saveSettings } from '@immune/core'
import { readFaults, type Env } from '@immune/store'
import { ok, problem, type Remark } from './finding.ts'

export const SAMPLE = {
  destructive: 'git reset --hard',
  failing: 'npm install',
  error: 'npm error code EUNSUPPORTEDPROTOCOL\nnpm error Unsupported URL Type "workspace:": workspace:*',
  fix: 'pnpm install',
}

export type Verdict = 'allow' | 'warn' | 'ask' | 'deny'

/** What the host package made of the sample. */
export interface Answer {
  verdict: Verdict
  /** What a later session was told when the call failed again. */
  advice: string
}

export interface Scratch {
  env: Env
  cwd: string
}

const VERDICTS: Record<Verdict, string> = {
  allow: 'let it pass',
  warn: 'warned of it',
  ask: 'asked for approval',
  deny: 'denied it',
}

/** Only the guard's settings are carried over, so that no model is called and no log is written. */
function scratchEngine(engine: Engine, folder: string): Engine {
  const inherited = Object.entries(engine.env).filter(([name]) => !name.toUpperCase().startsWith('IMMUNE_'))
  const scratch = new Engine({ env: { ...Object.fromEntries(inherited), IMMUNE_HOME: join(folder, 'home') } })
  const { guard, guardDisabledRules } = engine.settings().values
  saveSettings(scratch.paths.settings, { guard, guardDisabledRules })
  return scratch
}

/** `title` names the installation, and `fix` says how to install it again. */
export async function sendSample(
  engine: Engine,
  { title, fix }: { title: string; fix: string },
  send: (scratch: Scratch) => Promise<Answer>,
): Promise<Remark> {
  const folder = mkdtempSync(join(tmpdir(), 'immune-doctor-'))
  const failed = (reason: string): Remark => problem(`${title} failed on a sample. ${reason}`, fix)
  try {
    const [scratch, cwd] = [scratchEngine(engine, folder), join(folder, 'project')]
    mkdirSync(cwd)
    const answer = await send({ env: scratch.env, cwd }).catch(messageOf)
    if (typeof answer === 'string') return failed(answer)
    const [fault] = readFaults(scratch.paths.faults)
    if (fault) return failed(fault.message)
    const due = scratch.check({ tool: 'bash', input: { command: SAMPLE.destructive }, cwd })?.action ?? 'allow'
    const verdict = `Shown "${SAMPLE.destructive}", the guard ${VERDICTS[answer.verdict]}`
    if (answer.verdict !== due) return failed(`${verdict}, but by your settings should have ${VERDICTS[due]}.`)
    if (!answer.advice.includes(SAMPLE.fix)) return failed('It did not recall the fix that it had just seen.')
    const reason = scratch.settings().values.guard === 'off' ? ', as it is off' : ', as that rule is disabled'
    return ok(`${title} learned and recalled a sample. ${verdict}${due === 'allow' ? reason : ''}.`)
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}
