import { randomUUID } from 'node:crypto'
import { vi } from 'vitest'
import type { Launch, Machine } from './machine.ts'
import type { Reply } from './model.ts'

/** Waits for something that another process does. The limit only catches a hang. */
export const eventually = <Value>(check: () => Value | Promise<Value>) =>
  vi.waitFor(check, { timeout: 90_000, interval: 40 })

/** DSH's web profile, driven through the HTTP API that its own page uses. */
export async function startWeb(machine: Machine, launch: Launch = {}) {
  const dsh = machine.launch('web', ['--no-open', '--port', '0'], launch)
  const printedUrl = () => /http:\/\/127\.0\.0\.1:\d+/.exec(dsh.output())?.[0]
  await vi.waitUntil(() => printedUrl() ?? dsh.child.exitCode !== null, { timeout: 150_000 })
  const url = printedUrl()
  if (!url) throw new Error(`dsh did not start:\n${dsh.output()}`)

  async function api(method: string, payload: object) {
    const response = await fetch(`${url}/api/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    })
    const { result } = await response.json()
    if (!result.ok) throw new Error(`${method}: ${JSON.stringify(result.error)}`)
    return result.value
  }

  /** A handle on a session, which DSH resumes from its log if it is not live. */
  function resume(sessionId: string) {
    const events = async (type: string) => {
      const history = await api('session.history', { sessionId, maxMessages: 10_000 })
      return history.events.flatMap(({ event }: any) => (event.type === type ? event : []))
    }
    const queue = (text: string) =>
      api('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] })
    return {
      id: sessionId,
      events,
      queue,
      cancel: () => api('session.cancel', { sessionId }),
      /** Runs one turn to its end, and gives the model's requests. */
      async turn(text: string, replies: Reply[] = []) {
        const requests = machine.model.script(replies)
        await queue(text)
        await eventually(async () => {
          const { items } = await api('session.list', {})
          const { running } = items.find((item: any) => item.sessionId === sessionId)
          if (running || requests.length === 0) throw new Error(`The turn has not ended.\n${dsh.output()}`)
        })
        return requests
      },
      async command(line: string): Promise<{ kind: string; text: string }> {
        return (await api('commands/execute', { args: { agentId: sessionId, line, images: [] } })).result
      },
    }
  }

  async function session(path: string, agentPreset?: string) {
    const { workspace } = await api('workspace.create', { path })
    return resume((await api('session.create', { workspaceId: workspace.workspaceId, agentPreset })).sessionId)
  }

  return { ...dsh, url, api, session, resume }
}

export type Web = Awaited<ReturnType<typeof startWeb>>
