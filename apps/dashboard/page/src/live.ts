import { useEffect, useState, useSyncExternalStore } from 'react'
import { flushSync } from 'react-dom'
import { get, pathOf, request } from './api.ts'

const POLL_MS = 1200

const changes = new EventTarget()
let state: { tick: number; error?: Error } = { tick: 0 }
let revision: string | undefined
/** Loads under way, and the longest since the last poll: a large atlas is read again less often. */
const loads = { running: new Set<Promise<unknown>>(), longestMs: 0 }

function publish(next: typeof state): void {
  state = next
  // At once, so that the loads which this starts are known to `refresh`.
  flushSync(() => changes.dispatchEvent(new Event('change')))
}

function subscribe(listener: () => void): () => void {
  changes.addEventListener('change', listener)
  return () => changes.removeEventListener('change', listener)
}

async function check(isForced: boolean): Promise<void> {
  try {
    const before = revision
    revision = (await get<{ revision: string }>(pathOf('revision'))).revision
    if (isForced || state.error || revision !== before) publish({ tick: state.tick + 1 })
  } catch (error) {
    publish({ tick: state.tick + Number(isForced), error: error as Error })
  }
}

/** Reads everything on the page again, and resolves when that is done. */
export async function refresh(): Promise<void> {
  await check(true)
  await Promise.all(loads.running)
}

/** Asks for as long as the page is open whether anything has changed. Resolves after the first answer. */
export async function watch(): Promise<void> {
  const restMs = loads.longestMs * 3
  const isResting = loads.running.size > 0 || restMs > POLL_MS
  loads.longestMs = 0
  if (!revision || (!document.hidden && !isResting)) await check(false)
  setTimeout(watch, Math.max(POLL_MS, restMs))
}

/** Why the page is not being kept up to date, if it is not. */
export function useOutage(): Error | undefined {
  return useSyncExternalStore(subscribe, () => state.error)
}

export interface Loaded<Data> {
  data?: Data
  error?: Error
  /** `data` is still that of the previous key. */
  isStale: boolean
}

/** Loads now, and again whenever the store or the settings change. `key` names what `load` reads; default: a path. */
export function useLoaded<Data>(key: string, load?: (signal: AbortSignal) => Promise<Data>): Loaded<Data> {
  const tick = useSyncExternalStore(subscribe, () => state.tick)
  const [last, setLast] = useState<{ key: string; data?: Data; error?: Error }>({ key })
  useEffect(() => {
    const controller = new AbortController()
    const [{ signal }, startedAt] = [controller, performance.now()]
    const running = (load?.(signal) ?? get<Data>(key, signal))
      .then(
        (data) => signal.aborted || setLast({ key, data }),
        (error: Error) =>
          signal.aborted || setLast((old) => ({ key, error, data: old.key === key ? old.data : undefined })),
      )
      .finally(() => {
        loads.running.delete(running)
        loads.longestMs = Math.max(loads.longestMs, performance.now() - startedAt)
      })
    loads.running.add(running)
    return () => controller.abort()
  }, [key, tick])
  return { data: last.data, error: last.key === key ? last.error : undefined, isStale: last.key !== key }
}

/** Asks for a change, and then reads the page again whether it was made or refused. */
export async function send<Data>(method: string, path: string, body: object = {}): Promise<Data> {
  try {
    return (await (await request(path, method, body)).json()) as Data
  } finally {
    await refresh()
  }
}

export interface Action {
  /** Never rejects: a failure is kept in `error`. */
  run(work: () => Promise<unknown>): Promise<void>
  clear(): void
  isBusy: boolean
  error?: Error
}

export function useAction(): Action {
  const [progress, setProgress] = useState<Pick<Action, 'isBusy' | 'error'>>({ isBusy: false })
  const clear = (): void => setProgress({ isBusy: false })
  async function run(work: () => Promise<unknown>): Promise<void> {
    setProgress({ isBusy: true })
    await work().then(clear, (error: Error) => setProgress({ isBusy: false, error }))
  }
  return { ...progress, run, clear }
}
