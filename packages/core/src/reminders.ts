import { callKey, NEW_WATCH, watchStep } from '@immune/guard'
import type { Event } from '@immune/sense'
import type { Handling } from './handlers.ts'
import { inLocale } from './phrases.ts'

/** A step with more calls than this is compared by its first ones. */
const MAX_STEP_CALLS = 50

function closeStep({ runtime, state, decision }: Handling, step: { said: boolean; calls: string[] }): void {
  const { locale, maxSilentSteps, silentReminder, repeatLimit, repeatAction, repeatReminder } = runtime.settings
  // A host that sees no steps sees no assistant text either, so it cannot know silence.
  const limits = { maxSilentSteps: state.seesSteps ? maxSilentSteps : 0, repeatLimit }
  const { watch, silent, repeated } = watchStep(state.watch ?? NEW_WATCH, step, limits)
  state.watch = watch
  if (repeated && repeatAction === 'stop') {
    decision.stop = true
    state.stopped = !state.seesSteps
    return
  }
  const silence = inLocale(
    locale,
    'You have said nothing to the user for several steps. In a sentence or two, say what you are doing, then go on.',
    '你已连续几步没有向用户说明。请用一两句话说说正在做什么，然后继续。',
  )
  const loop = inLocale(
    locale,
    'You keep making the same call. Try another approach, or tell the user what is in the way.',
    '你在反复执行同一个调用。请换一种做法，或告诉用户遇到了什么阻碍。',
  )
  const reminder = [silent && (silentReminder || silence), repeated && (repeatReminder || loop)].filter(Boolean)
  if (reminder.length) decision.reminder = reminder.join('\n')
}

/** Follows a session for silence and loops. Where the host sees no steps, each call counts as one. */
export function watchOver(handling: Handling, event: Event): void {
  const { runtime, state } = handling
  if (event.type === 'prompt' && event.from !== 'host') {
    Object.assign(state, { watch: undefined, step: undefined, stopped: undefined })
  } else if (event.type === 'step') {
    state.seesSteps = true
    if (state.step) closeStep(handling, state.step)
    state.step = { said: false, calls: [] }
  } else if (event.type === 'say' && /\S/.test(event.text)) {
    if (state.step) state.step.said = true
    else state.watch = undefined
  } else if (event.type === 'tool' && runtime.settings.repeatLimit > 0) {
    const key = callKey(event.tool, event.input)
    if (!state.seesSteps) closeStep(handling, { said: false, calls: [key] })
    else if (state.step && state.step.calls.length < MAX_STEP_CALLS) state.step.calls.push(key)
  }
}
