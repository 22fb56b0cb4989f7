import { clip, sense, type Event, type PromptEvent, type StartEvent, type ToolEvent } from '@immune/sense'
import type { Antibody } from '@immune/store'
import type { Decision } from './decision.ts'
import { adviceIn, memoryBlock } from './memory-text.ts'
import { cuedBy, recallBrief, recallForFailure, recallForPrompt, type Recalled, type Scope } from './recall.ts'
import type { Runtime } from './runtime.ts'
import type { SessionState } from './session.ts'
import { settle } from './settle.ts'

/** One event being handled. The decision is filled in as it goes, so a fault keeps what was already decided. */
export interface Handling {
  runtime: Runtime
  state: SessionState
  at: number
  decision: Decision
}

const PROMPT_CHARS = 2000
const FAILURE_LINES = 3
/** Where the host sees no steps, a call that ends this soon after a showing was sent in the same batch. */
const SAME_BATCH_MS = 1000

/** Undefined when nothing may be shown in this session. */
function scopeOf({ runtime, state }: Handling): Scope | undefined {
  const { inject, globalLibrary } = runtime.settings
  const store = inject && runtime.options.mode !== 'import' ? runtime.existingStore() : undefined
  const project = store?.projects.find(state.place)
  if (!store || project?.paused) return undefined
  return { store, project: project?.n, session: state.id, library: globalLibrary }
}

function show({ runtime, state, at, decision }: Handling, recalled: Recalled[]): void {
  const { locale } = runtime.settings
  const items = recalled.map((one) => ({ ...one, id: one.antibody.id, advice: adviceIn(locale, one.antibody) }))
  const { context, included } = memoryBlock(items, locale)
  if (!context) return
  decision.context = context
  for (const { id, moment, advice, reason, antibody } of included) {
    decision.shown.push({ id, moment, advice, signatures: antibody.signatures, reason })
    if (antibody.status === 'candidate') decision.learned.push({ id, advice })
    if (!state.inContext.includes(id)) state.inContext.push(id)
    if (moment === 'failure') state.answered.push(id)
  }
  const shown = included.map(({ id, moment, reason, chars }) => ({ id, moment, reason: clip(reason, 120), chars }))
  runtime.append(state, { type: 'shown', at, shown, chars: context.length })
}

/** Recall only reads, so it goes on when the store cannot be written. */
function catchUp({ runtime, decision }: Handling): void {
  try {
    // Only a file can be looked into without taking its entries away.
    settle(runtime, decision, runtime.isLive)
  } catch (error) {
    decision.problem = runtime.fault('settle', error)
  }
}

function unseenBrief({ state }: Handling, scope: Scope | undefined): Recalled[] {
  const brief = scope && !state.briefed ? recallBrief(scope) : []
  state.briefed = true
  return brief.filter(({ antibody }) => !state.inContext.includes(antibody.id))
}

function onStart(handling: Handling, { source, branch, host }: StartEvent): void {
  const { state } = handling
  Object.assign(state, { branch: branch ?? state.branch, host: host ?? state.host, briefed: false })
  if (source === 'compact' || source === 'clear') Object.assign(state, { inContext: [], answered: [] })
  // Compaction can fall in the middle of a turn, with no prompt to carry the brief.
  if (source !== 'compact' || state.paused) return
  catchUp(handling)
  show(handling, unseenBrief(handling, scopeOf(handling)))
}

function onPrompt(handling: Handling, { text, from = 'person' }: PromptEvent): void {
  const { runtime, state, at } = handling
  if (from === 'host') return
  catchUp(handling)
  state.isProjectPaused = Boolean(runtime.existingStore()?.projects.find(state.place)?.paused)
  if (state.isProjectPaused) return
  runtime.append(state, { type: 'prompt', at, text: clip(text, PROMPT_CHARS), byPerson: from === 'person' })
  const scope = scopeOf(handling)
  const brief = unseenBrief(handling, scope)
  const inContext = [...state.inContext, ...brief.map(({ antibody }) => antibody.id)]
  show(handling, [...brief, ...(scope ? recallForPrompt(scope, text, inContext) : [])])
}

function onTool(handling: Handling, event: ToolEvent): void {
  const { runtime, state, at, decision } = handling
  const call = sense(event, state.place.root)
  decision.outcome = call.outcome
  decision.signatures = call.symptoms.map(({ signature }) => signature)
  const isSameBatch = state.seesSteps || (event.at && at - (state.unread?.at ?? 0) < SAME_BATCH_MS)
  const unread = isSameBatch ? state.unread?.ids : undefined
  let scope: Scope | undefined
  let cued: Antibody[] = []
  try {
    scope = call.outcome === 'failure' ? scopeOf(handling) : undefined
    // The excerpt lacks the middle of a long output, but is redacted as a cue is.
    if (scope) cued = cuedBy(scope, `${event.output ?? ''}\n${call.output}`)
  } finally {
    // The call is recorded even when the store cannot be read.
    const ids = cued.length ? cued.map(({ id }) => id) : undefined
    runtime.append(state, { type: 'call', at, call, id: event.id?.slice(0, 200), unread, cued: ids })
  }
  const known = [...state.inContext]
  if (scope) show(handling, recallForFailure(scope, call.symptoms, cued, state.answered).slice(0, FAILURE_LINES))
  const fresh = decision.shown.map(({ id }) => id).filter((id) => !known.includes(id))
  if (fresh.length) state.unread = { ids: [...(unread ?? []), ...fresh], at }
}

/** Records the event and recalls for it. */
export function remember(handling: Handling, event: Event): void {
  const { runtime, state, at, decision } = handling
  if (event.type === 'start') return onStart(handling, event)
  if (event.type !== 'tool' && event.type !== 'error') state.unread = undefined
  if (state.paused || (state.isProjectPaused && event.type !== 'prompt')) return
  switch (event.type) {
    case 'prompt':
      return onPrompt(handling, event)
    case 'tool':
      return onTool(handling, event)
    case 'error': {
      const [name, message] = [clip(event.name ?? event.kind, 80), clip(event.message, 400)]
      return runtime.append(state, { type: 'error', at, kind: event.kind, name, message })
    }
    case 'stop':
      runtime.append(state, { type: 'stop', at })
      return settle(runtime, decision)
  }
}
