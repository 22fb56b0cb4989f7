import { useState } from 'react'

function recall<Value>(name: string, fallback: Value): Value {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(name) ?? 'null')
    const isUsable = stored !== null && (stored as object).constructor === (fallback as object).constructor
    return isUsable ? (stored as Value) : fallback
  } catch {
    return fallback // Storage can be switched off, above all inside a frame.
  }
}

/** State that this browser remembers. */
export function usePreference<Value>(key: string, fallback: Value): [Value, (value: Value) => void] {
  const name = `immune.${key}`
  const [value, setValue] = useState(() => recall(name, fallback))
  function remember(next: Value): void {
    setValue(next)
    try {
      localStorage.setItem(name, JSON.stringify(next))
    } catch {
      // As above. The choice then lasts until the page is closed.
    }
  }
  return [value, remember]
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches
}
