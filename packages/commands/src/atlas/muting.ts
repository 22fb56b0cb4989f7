import type { Settings } from '@immune/core'
import type { AtlasError } from '@immune/store'

/** How many distinct errors were kept out of the atlas, by reason. */
export interface Muted {
  noise: number
  ignored: number
}

const NOISE_COUNT = 5

/** Gives the reason for which an error stays out of the atlas, if there is one. Recording and learning go on. */
export function muter({ showNoise, ignore }: Settings): (error: AtlasError) => keyof Muted | undefined {
  const prefixes = ignore.map((prefix) => prefix.toLowerCase())
  function isIgnored(text: string): boolean {
    const lower = text.toLowerCase()
    return prefixes.some((prefix) => lower.startsWith(prefix))
  }
  return (error) => {
    if (prefixes.length && (isIgnored(error.line) || isIgnored(error.name))) return 'ignored'
    return !showNoise && error.bare && error.count >= NOISE_COUNT ? 'noise' : undefined
  }
}
