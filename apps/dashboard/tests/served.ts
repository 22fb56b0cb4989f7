import { AGENT_TOOLS, addAntibody } from '@immune/commands'
import { onTestFinished } from 'vitest'
import { stage } from '../../../tests/support/story.ts'
import { startDashboard } from '../src/index.ts'

/** A dashboard on a scratch store, with an engine of its own as `immune ui` has. */
export async function served({ embedder = undefined, ...options }: any = {}) {
  const story = stage(options)
  const dashboard = await startDashboard({ engine: story.newEngine(), cwd: story.cwd, port: 0, embedder })
  onTestFinished(() => dashboard.close())
  const { origin, searchParams } = new URL(dashboard.url)
  const token = searchParams.get('token')!

  async function api(path, method = 'GET', body = undefined) {
    const headers = { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) }
    const response = await fetch(`${origin}/api/${path}`, { method, headers, body: JSON.stringify(body) })
    return { status: response.status, body: (await response.json()) as any }
  }

  const context = { engine: story.engine, cwd: story.cwd }
  const add = (advice) => addAntibody(context, advice)
  const retro = (session, input) =>
    AGENT_TOOLS.find(({ name }) => name === 'atlas_retro')!.run({ ...context, session }, input)
  return { ...story, ...dashboard, origin, token, api, add, retro }
}
