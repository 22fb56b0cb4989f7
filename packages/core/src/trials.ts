import type { Antibody } from '@immune/store'
import { learn, type Episode, type Occasion } from './learn.ts'
import { retire, save } from './lifecycle.ts'
import { judgeTrial, MAX_STRIKES, recount, type Stretch } from './verdicts.ts'

/** Learns afresh from the fix that most often worked where the retired advice did not. */
function distillAgain(occasion: Occasion, retired: Antibody, { findings }: Stretch): void {
  const rivals = occasion.store.evidence
    .of<Partial<Episode>>(retired.n)
    .filter(({ fixKey, data }) => fixKey !== retired.fix?.key && data.lesson?.fix)
  // The stretch's own findings are the newest evidence, and are learned right after this.
  const newest = findings.find(({ lesson }) => lesson.signatures.some((one) => retired.signatures.includes(one)))
  const votes = (key: string): number => rivals.filter(({ fixKey }) => fixKey === key).length
  const best = newest?.lesson.fix.key ?? rivals.map(({ fixKey }) => fixKey).sort((a, b) => votes(b) - votes(a))[0]
  for (const { session, turn, data } of rivals.filter(({ fixKey }) => fixKey === best).reverse()) {
    learn({ ...occasion, session: { ...occasion.session, id: session }, turn }, data as Episode)
  }
}

/** Brings the session's trials up to date, and retires antibodies that have run out of strikes. */
export function updateTrials(occasion: Occasion, stretch: Stretch): void {
  const { store, session, changes } = occasion
  for (const before of store.trials.undecided(session.n)) {
    const known = store.antibodies.get(before.antibody)
    const after = known && judgeTrial(before, known, stretch)
    if (!known || !after || (after.verdict === before.verdict && !after.blame)) continue
    store.trials.save(after)
    const antibody = save(store, recount(known, before, after))
    changes.verdicts.push({ id: antibody.id, advice: antibody.advice, verdict: after.verdict, blame: after.blame })
    if (antibody.strikes < MAX_STRIKES || antibody.status === 'retired') continue
    changes.retired.push({ id: antibody.id, advice: antibody.advice })
    distillAgain(occasion, retire(store, antibody, 'strikes'), stretch)
  }
}
