/** What the silence and loop detectors remember between steps. Plain JSON. A new prompt starts from `NEW_WATCH`. */
export interface Watch {
  /** Steps in a row with no visible text. */
  readonly silentSteps: number
  readonly wasReminded: boolean
  /** The last step's calls. */
  readonly calls: string
  /** Steps in a row that made those calls. */
  readonly repeats: number
}

export const NEW_WATCH: Watch = { silentSteps: 0, wasReminded: false, calls: '', repeats: 0 }

/**
 * Takes in one finished step. A limit of 0 turns its detector off.
 * @param step `said` is whether the user saw any text; `calls` holds the `callKey` of each call, in any order.
 * @returns `silent` once per silent run; `repeated` when a run reaches `repeatLimit`, and at each further multiple.
 */
export function watchStep(
  watch: Watch,
  step: { said: boolean; calls: string[] },
  { maxSilentSteps, repeatLimit }: { maxSilentSteps: number; repeatLimit: number },
): { watch: Watch; silent: boolean; repeated: boolean } {
  if (step.said) return { watch: NEW_WATCH, silent: false, repeated: false }
  const silentSteps = watch.silentSteps + 1
  const silent = maxSilentSteps > 0 && silentSteps >= maxSilentSteps && !watch.wasReminded
  const calls = step.calls.toSorted().join(' ')
  const repeats = calls === '' ? 0 : calls === watch.calls ? watch.repeats + 1 : 1
  const repeated = repeatLimit > 0 && repeats > 0 && repeats % repeatLimit === 0
  return { watch: { silentSteps, wasReminded: watch.wasReminded || silent, calls, repeats }, silent, repeated }
}
