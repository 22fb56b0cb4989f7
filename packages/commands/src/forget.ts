import { InputError, retire, save, type Episode } from '@immune/core'
import { SHARED, type Antibody, type Evidence, type Store } from '@immune/store'
import { viewOf } from './antibody-view.ts'
import type { Command, Context, Result } from './command.ts'
import { bringBack, deleteAntibody, erase, remove } from './manage.ts'
import { antibodies } from './words.ts'
import { callingSession, openWorkspace } from './workspace.ts'

const UNUSED_DAYS = 14
const DAY_MS = 86_400_000

function report(summary: string, changed: Antibody[]): Result {
  const views = changed.map(viewOf)
  return { text: [summary, ...views.map(({ id, advice }) => `[${id}] ${advice}`)].join('\n'), data: views }
}

/** Takes one piece of evidence back. Returns the antibody if that changed what the model can be shown. */
function withdraw(store: Store, taken: Evidence<Episode>): Antibody | undefined {
  const antibody = store.antibodies.get(taken.antibody)
  store.evidence.remove(taken)
  if (!antibody) return undefined
  const earlier = store.evidence.of<Episode>(antibody.n).find(({ fixKey }) => fixKey === antibody.fix?.key)
  if (!earlier && antibody.taughtIn === taken.session && antibody.origin !== 'person') {
    const replaced = store.antibodies.replacedBy(antibody)
    // One project's undo must not keep the library from ever learning this.
    ;(antibody.project === SHARED ? remove : erase)(store, antibody)
    for (const older of replaced) bringBack(store, older)
    return antibody
  }
  const sessions = antibody.sessions - Number(taken.fixKey === antibody.fix?.key)
  const wasReworded =
    earlier && antibody.advice === taken.data.lesson.advice && antibody.advice !== earlier.data.lesson.advice
  const { origin, advice, adviceZh } = wasReworded ? earlier.data.lesson : antibody
  save(store, { ...antibody, sessions, origin, advice, adviceZh })
  return wasReworded ? antibody : undefined
}

function undoLastTurn(context: Context): Result {
  const { store, project } = openWorkspace(context)
  const session = callingSession(context, store, project)
  const undone = store.write(() =>
    (session ? store.evidence.fromTurn<Episode>(session.id, session.workedTurn) : []).flatMap(
      (taken) => withdraw(store, taken) ?? [],
    ),
  )
  return report(
    undone.length ? `Undid ${antibodies(undone.length)} from the last turn` : 'The last turn learned nothing new.',
    undone,
  )
}

function clearUnused(context: Context, forGood: boolean): Result {
  const { store, project } = openWorkspace(context)
  const now = context.engine.now()
  const before = now - UNUSED_DAYS * DAY_MS
  const cleared = store.write(() => {
    const { antibodies: all } = store.antibodies.list({
      projects: project ? [project.n] : [],
      statuses: ['candidate', 'pending', 'active', ...(forGood ? ['retired' as const] : [])],
    })
    return all
      .filter(
        ({ createdAt, shown, matches, origin }) => createdAt < before && !shown && !matches && origin !== 'person',
      )
      .map((antibody) => (forGood ? remove(store, antibody) : retire(store, { ...antibody, learnedAt: now }, 'unused')))
  })
  const what = `${antibodies(cleared.length)} over ${UNUSED_DAYS} days old, never shown or matched`
  return report(`${forGood ? 'Deleted' : 'Retired'} ${what}`, cleared)
}

function eraseProject(context: Context): Result {
  const { store, project } = openWorkspace(context)
  const isScrubbed = project ? context.engine.eraseProject(project) : store.scrub()
  const text = project ? `Erased everything about ${project.path}.` : 'Nothing is stored about this project.'
  const caveat =
    ' Another process is reading the store, so its log still holds old pages; run this again when that ends.'
  return {
    text: isScrubbed ? text : text + caveat,
    data: { erased: project?.path ?? null, isScrubbed },
    failed: !isScrubbed,
  }
}

export const forget: Command = {
  name: 'forget',
  summary: 'Delete an antibody, undo the last turn, clear out unused ones, or erase the project',
  args: '[id]',
  options: {
    last: { help: "undo what this session's last turn learned" },
    prune: {
      help: `retire those over ${UNUSED_DAYS} days old that were never shown or matched and are not hand-written`,
    },
    purge: { help: 'delete those for good' },
    project: { help: "erase this project's antibodies, errors, retros and sessions" },
  },
  run(context, [id], { last, prune, purge, project }) {
    if ([id, last, prune || purge, project].filter(Boolean).length !== 1) {
      throw new InputError('Say what to forget: an id, or one of --last, --prune, --purge and --project.')
    }
    if (last) return undoLastTurn(context)
    if (project) return eraseProject(context)
    if (!id) return clearUnused(context, !!purge)
    const view = deleteAntibody(context, id)
    return { text: `Deleted [${view.id}] ${view.advice}`, data: [view] }
  },
}
