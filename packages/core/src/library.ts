import { isPortable } from '@immune/distill'
import type { ShellCommand } from '@immune/sense'
import { BLANK_ANTIBODY, SHARED, type Antibody, type Project, type Store } from '@immune/store'
import { isCue } from './cues.ts'
import { burialKey, save } from './lifecycle.ts'
import { commandsIn } from './written.ts'

const MATCHES_TO_PROMOTE = 5
const PLAIN_WORD =
  /^(?:--?[a-z][a-z-]*|--|<\w+>|install|add|ci|run|exec|build|test|check|lint|update|sync|tidy|mod|push|pull|fetch|commit|diff|show|log|origin|HEAD|pip|pytest|vitest|jest)$/i
const PACKAGE = /^[a-z][a-z\d-]*$/

function mayTravel({ status, imported, origin, project }: Antibody): boolean {
  return project !== SHARED && status === 'active' && !imported && origin !== 'retro' && origin !== 'generic'
}

function namesOf({ name, origin }: Project): string[] {
  return [name, ...(origin?.split(/[\\/]/).slice(-2) ?? [])].filter(Boolean)
}

/** A command made only of a program, an everyday subcommand, switches, and public packages to install. */
function isPlain({ args }: ShellCommand): boolean {
  const installAt = args.findIndex((arg) => /^(?:install|add)$/.test(arg))
  return args.every((arg, at) => PLAIN_WORD.test(arg) || (installAt >= 0 && at > installAt && PACKAGE.test(arg)))
}

/** What may be copied of an antibody, if anything. A name travels only if another project has used it too. */
function travellingPart(store: Store, antibody: Antibody, twins: Antibody[]): Partial<Antibody> | undefined {
  const project = store.projects.get(antibody.project)
  const { origin, trigger, advice, adviceZh, calls, fix, learnedAt } = antibody
  // A cue is the project's own text, where other signatures are hashes.
  const signatures = antibody.signatures.filter((one) => !isCue(one))
  if (!project || !mayTravel(antibody)) return undefined
  const isGeneral = twins.some((twin) => twin.advice === advice) || commandsIn(advice).every(isPlain)
  if (!isGeneral || !isPortable({ ...antibody, advice: `${advice} ${adviceZh}` }, namesOf(project))) return undefined
  const symptom = twins.some((twin) => twin.symptom === antibody.symptom) ? antibody.symptom : ''
  return { origin, trigger, symptom, advice, adviceZh, signatures, calls, fix, learnedAt }
}

/** Copies an antibody into the shared library once it has earned that, and keeps an existing copy in step. */
export function promote(store: Store, antibody: Antibody): void {
  const [copy] = store.antibodies.copiesOf(antibody.id)
  if (!copy && (!mayTravel(antibody) || !antibody.signatures.length)) return
  const sameFix = antibody.fix ? store.antibodies.withFix(antibody.fix.key) : []
  const twins = sameFix.filter((one) => mayTravel(one) && one.project !== antibody.project)
  if (!copy && antibody.matches < MATCHES_TO_PROMOTE && !twins.length) return
  if (!copy && sameFix.some(({ project }) => project === SHARED)) return
  const lesson = travellingPart(store, antibody, twins)
  if (copy) return void (lesson ? save(store, { ...copy, ...lesson }) : store.antibodies.delete(copy))
  const isTaken = store.antibodies
    .answering(SHARED, antibody.signatures.slice(0, 1))
    .some(({ origin }) => origin === 'person')
  if (!lesson || isTaken || store.antibodies.isBuried(SHARED, burialKey(antibody))) return
  // Weight 0: the library answers failures, and never speaks in a brief.
  save(store, {
    ...BLANK_ANTIBODY,
    ...lesson,
    project: SHARED,
    weight: 0,
    copiedFrom: antibody.id,
    createdAt: antibody.learnedAt,
  })
}
