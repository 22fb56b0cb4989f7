import { readText, resolvePaths } from '@immune/store'

/** An escape or another encoding could hide a key. */
const UNCLEAR = /[\\\0]/

/**
 * False only when the guard and the loop stop are plainly off, as they are by default. Such a call need not wait
 * for the engine to load. In any doubt, the engine decides.
 */
export function mayCheck(env: NodeJS.ProcessEnv): boolean {
  if (env.IMMUNE_GUARD && env.IMMUNE_GUARD !== 'off') return true
  try {
    const text = readText(resolvePaths(env).settings) ?? ''
    return UNCLEAR.test(text) || /guard|repeat/i.test(text.replace(/"guard": ?"off"/, ''))
  } catch {
    return true // The engine reports a file that cannot be read.
  }
}
