import type { ComponentType } from 'react'

interface Sessions {
  list: { getSnapshot(): { current?: string; byId: Record<string, { cwd?: string } | undefined> } }
  open(id: string): void
}

/** The part of the web app's Cordis context that we use. */
export interface Host {
  slots: {
    inject(name: string, register: () => unknown): unknown
    register<Props>(
      options: { name: string; id: string; order?: number; label?: () => string },
      view: ComponentType<Props>,
    ): unknown
  }
  connection: {
    rpc: {
      call(
        channel: string,
        endpoint: string,
        payload: unknown,
      ): Promise<{ ok: true; value: string } | { ok: false; error: { message: string } }>
    }
  }
  locale: { getSnapshot(): { active: string }; subscribe(listener: () => void): () => void }
  sessions: Sessions
  effect(start: () => () => void): unknown
  /** DSH 0.2 opens sessions through this service. */
  get(name: 'uiWorkspace'): { openSession?(id: string): void } | undefined
}

export async function dashboardUrl({ connection }: Host): Promise<string> {
  const result = await connection.rpc.call('/immune', 'dashboard', { origin: location.origin })
  if (!result.ok) throw new Error(result.error.message)
  return result.value
}

export function currentFolder({ sessions }: Host): string | undefined {
  const { current, byId } = sessions.list.getSnapshot()
  return current && byId[current]?.cwd
}

/** False for a session that this DSH does not have, such as another host's. */
export function openSession(host: Host, id: string): boolean {
  if (!Object.hasOwn(host.sessions.list.getSnapshot().byId, id)) return false
  const workspace = host.get('uiWorkspace')
  if (workspace?.openSession) workspace.openSession(id)
  else host.sessions.open(id)
  return true
}
