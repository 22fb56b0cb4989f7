import { existsSync } from 'node:fs'
import { Importer, save, type Engine } from '@immune/core'
import { breathe } from '@immune/history'
import { SHARED, type Antibody, type Store } from '@immune/store'
import { viewOf } from '../antibody-view.ts'
import type { Context, Options, Result } from '../command.ts'
import { textOption } from '../words.ts'
import { Feed } from './feed.ts'
import { recordFixture } from './record.ts'
import { rehearse } from './rehearsal.ts'
import { selectLogs, type Selection } from './select.ts'
import { nothingFound, summaryOf, type Report } from './summary.ts'

/** Few enough that a live session never waits long for the write lock. */
const AGED_AT_ONCE = 200

function inUse(store: Store, projects?: number[]): Antibody[] {
  return store.antibodies.list({ projects, statuses: ['active', 'pending'] }).antibodies
}

/** Antibodies age by their project's count of sessions, and those that came before them must not make them older. */
async function keepAges(store: Store, before: Map<number, number>, olderSessions: Map<number, number>): Promise<void> {
  for (const [project, older] of olderSessions) {
    const earlier = older ? inUse(store, [project]).flatMap(({ n }) => (before.has(n) ? n : [])) : []
    while (earlier.length) {
      store.write(() => {
        for (const antibody of store.antibodies.many(earlier.splice(0, AGED_AT_ONCE))) {
          save(store, { ...antibody, lastOrdinal: Math.max(antibody.lastOrdinal, before.get(antibody.n)! + older) })
        }
      })
      await breathe()
    }
  }
}

async function learnFrom(engine: Engine, selection: Selection, context: Context): Promise<Omit<Report, 'dryRun'>> {
  const { places, unread, elsewhere } = selection
  const options = { env: engine.env, settings: engine.settings().values, now: () => engine.now() }
  const importer = new Importer(options, ({ cwd }) => places.of(cwd))
  try {
    const store = engine.store()
    // What live sessions have left waiting is theirs, not this import's.
    engine.settle()
    const before = new Map(inUse(store).map(({ n, lastOrdinal }) => [n, lastOrdinal]))
    const reading = await new Feed(engine, importer, selection).run(context.progress)
    const { sessions: hosts, projects: olderSessions, ...counts } = importer.tally
    await keepAges(store, before, olderSessions)
    const projects = [...olderSessions.keys()]
    const here = store.projects.find(places.here)?.n
    const antibodies = inUse(store, [SHARED, ...projects])
      .filter(({ n }) => !before.has(n))
      .reverse()
      .map((antibody) => ({ ...viewOf(antibody), project: store.projects.get(antibody.project)?.path }))
    return {
      sessions: Object.values(hosts).reduce((sum, count) => sum + count, 0),
      hosts,
      ...counts,
      antibodies,
      projects: projects.map((n) => ({ path: store.projects.get(n)?.path ?? '', isHere: n === here })),
      ...reading,
      elsewhere,
      unread,
    }
  } finally {
    importer.close()
  }
}

export async function runLearn(context: Context, paths: string[], options: Options): Promise<Result> {
  const { engine } = context
  const [dryRun, file] = [!!options['dry-run'], textOption(options, 'record')]
  const query = { paths, all: !!options.all, session: textOption(options, 'session') }
  const selection = await selectLogs(context, query, existsSync(engine.paths.database) ? engine.store() : undefined)
  if (!selection.logs.length)
    return nothingFound(selection, { dryRun, isFailure: paths.length > 0 || file !== undefined })
  if (file !== undefined) return recordFixture(context, selection, { file, dryRun })
  const work = (target: Engine): ReturnType<typeof learnFrom> => learnFrom(target, selection, context)
  const report = { dryRun, ...(await (dryRun ? rehearse(engine, work) : work(engine))) }
  return { text: summaryOf(report, engine.settings().values.locale), data: report }
}
