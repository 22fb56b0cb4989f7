import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Engine } from '@immune/core'
import { onTestFinished } from 'vitest'
import { scratchFolder } from './scratch.ts'

export const NPM_FAILURE =
  'npm error code EUNSUPPORTEDPROTOCOL\nnpm error Unsupported URL Type "workspace:": workspace:*\n'

let sessions = 0

/** A scratch home with a live engine, and a short way to act out sessions in it. */
export function stage({ env = {}, settings = undefined, ...options }: any = {}) {
  const root = scratchFolder()
  const home = join(root, 'home')
  const fullEnv = { IMMUNE_HOME: home, IMMUNE_LOCALE: 'en', DSH_HOME: join(root, 'dsh'), ...env }
  const configure = (values) => {
    mkdirSync(home, { recursive: true })
    writeFileSync(join(home, 'settings.json'), typeof values === 'string' ? values : JSON.stringify(values))
  }
  if (settings) configure(settings)
  const newEngine = (more = {}) => {
    const made = new Engine({ env: fullEnv, ...options, ...more })
    onTestFinished(() => made.close())
    return made
  }
  const engine = newEngine()
  const cwd = join(root, 'shop')
  mkdirSync(cwd)

  function session(folder = cwd, through = engine) {
    const id = `session-${++sessions}`
    const send = (event) => through.handle({ session: id, ...event })
    const started = send({ type: 'start', cwd: folder })
    const bash = (command, output = '', exitCode = 0, more = {}) =>
      send({ type: 'tool', tool: 'bash', input: { command }, output, exitCode, ...more })
    return {
      id,
      started,
      send,
      bash,
      prompt: (text = 'carry on with the task') => send({ type: 'prompt', text }),
      failNpm: (more = {}) => bash('npm install', NPM_FAILURE, 1, more),
      stop: () => send({ type: 'stop' }),
    }
  }

  /** One session in which `npm install` fails and `fix` works. Returns its last decision. */
  function teach(folder = cwd, fix = 'pnpm install') {
    const one = session(folder)
    one.prompt()
    one.failNpm()
    one.bash(fix, 'Done in 1.1s')
    return { ...one.stop(), session: one.id }
  }

  return { root, home, cwd, env: fullEnv, engine, newEngine, configure, session, teach }
}
