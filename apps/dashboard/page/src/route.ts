import { useMemo, useSyncExternalStore } from 'react'

/** The URL's fragment says what is on view, so a reload or an embedding page can ask for the same. */
export type Route = Partial<
  Record<'view' | 'lang' | 'theme' | 'compact' | 'folder' | 'project' | 'antibody' | 'tab', string>
>

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener)
  return () => removeEventListener('hashchange', listener)
}

function read(fragment: string): Route {
  return Object.fromEntries(new URLSearchParams(fragment.slice(1)))
}

export function useRoute(): Route {
  const fragment = useSyncExternalStore(subscribe, () => location.hash)
  return useMemo(() => read(fragment), [fragment])
}

/** Only a change of view in a window of our own is a step for the Back button. */
export function go(changes: Route): void {
  const entries = Object.entries({ ...read(location.hash), ...changes }).filter(([, value]) => value)
  location[changes.view && parent === window ? 'assign' : 'replace'](`#${new URLSearchParams(entries)}`)
}
