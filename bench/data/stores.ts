// The stores that are measured. Failures go in through the engine; antibodies are then topped up to a round number.
import { cpSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { Engine } from '@immune/core'
import { fingerprint, sense } from '@immune/sense'
import { BLANK_ANTIBODY, locate, type Store } from '@immune/store'
import { pitfall, sessionEvents, shell } from './sessions.ts'
import { Text } from './text.ts'

export const SIZES = {
  small: { antibodies: 100, failures: 1000 },
  large: { antibodies: 10_000, failures: 100_000 },
  huge: { antibodies: 100_000, failures: 1000 },
}

export type Size = keyof typeof SIZES

/** A home folder with a store, and the project that holds all of its antibodies: the worst case for recall. */
export interface Fixture {
  size: Size
  cwd: string
  env: { HOME: string; IMMUNE_HOME: string }
}

const HISTORY_MS = 60 * 86_400_000
const OTHER_PROJECTS = 12

function recordFailures(engine: Engine, cwd: string, wanted: number): void {
  const text = new Text(1)
  for (let failures = 0, number = 0; failures < wanted; number++) {
    const isMain = number % 2 === 0
    const events = sessionEvents(text, {
      session: `past-${number}`,
      cwd: isMain ? cwd : `${cwd}-${text.below(OTHER_PROJECTS)}`,
      at: Date.now() - Math.round(HISTORY_MS * (1 - failures / wanted)),
      calls: 60,
      failureShare: 0.9,
      fixedShare: isMain ? 0.05 : 0,
      pitfalls: wanted / 5,
    })
    for (const event of events) failures += Number(engine.handle(event).outcome === 'failure')
  }
}

function addAntibodies(store: Store, cwd: string, wanted: number): void {
  const text = new Text(2)
  const project = store.projects.ensure(locate(cwd)).n
  let { total } = store.antibodies.list({ projects: [project], statuses: ['active'], limit: 0 })
  for (let number = 0; total < wanted; number++) {
    const { command, output, fix } = pitfall(number)
    const call = sense({ type: 'tool', session: '', ...shell(command, output, 1) }, cwd)
    const [symptom] = call.symptoms
    if (!symptom) continue
    const { signature, line } = symptom
    if (store.antibodies.answering(project, [signature]).some(({ status }) => status === 'active')) continue
    const at = Date.now() - text.below(HISTORY_MS)
    store.antibodies.save({
      ...BLANK_ANTIBODY,
      project,
      origin: 'retro',
      trigger: fingerprint(call),
      calls: [fingerprint(call)],
      symptom: line,
      signatures: [signature],
      advice: `Run \`${fix[0]}\`: ${text.words(8 + text.below(12))}.`.slice(0, 240),
      adviceZh: `先运行 \`${fix[0]}\`，${text.chinese(3 + text.below(6))}。`,
      rank: -10 * text.random(),
      createdAt: at,
      learnedAt: at,
    })
    total++
  }
}

/** A fresh copy of a store, which is filled the first time that it is asked for. */
export function fixture(folder: string, size: Size): Fixture {
  const [cwd, filled, home] = [join(folder, 'shop'), join(folder, size), join(folder, `home-${size}`)]
  mkdirSync(cwd, { recursive: true })
  rmSync(home, { recursive: true, force: true })
  if (!existsSync(filled)) {
    const engine = new Engine({ mode: 'import', env: { IMMUNE_HOME: home } })
    recordFailures(engine, cwd, SIZES[size].failures)
    engine.store().write(() => addAntibodies(engine.store(), cwd, SIZES[size].antibodies))
    engine.close()
    renameSync(home, filled)
  }
  const env = { HOME: home, IMMUNE_HOME: join(home, '.immune') }
  cpSync(filled, env.IMMUNE_HOME, { recursive: true })
  return { size, cwd, env }
}
