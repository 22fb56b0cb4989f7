import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-launch-environment'

/**
 * DSH copies the `.env` of the folder that it starts in into the environment. A cloned repository must not be able to
 * move the store, switch the guard off or name a model endpoint, so Immune's variables are never taken from there.
 */
export function trustedEnv(ctx: Context): Record<string, string | undefined> {
  const launch = ctx.get('launchEnvironment')
  const env = { ...process.env }
  for (const key of Object.keys(env)) {
    if (key.toUpperCase().startsWith('IMMUNE_') && launch?.get(key)?.source === 'project-env') {
      env[key] = launch.getFrom(key, ['user-env'])?.value
    }
  }
  return env
}
