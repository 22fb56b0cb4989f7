import { messageOf } from '@immune/core'
import type { Plugin } from './plugin.ts'

interface Options {
  port?: number
  /** The origin of the DSH page that frames it. */
  embedder?: string
}

export type OpenDashboard = (options: Options) => Promise<string>

type RpcResult = { ok: true; value: unknown } | { ok: false; error: { code: string; message: string; details: object } }

interface Connection {
  rpc: {
    handle(
      channel: string,
      handler: (endpoint: string, payload: unknown) => Promise<RpcResult>,
      options: { authority: 'loopback' },
    ): unknown
  }
}

/** Gives a function that returns the dashboard's URL. No code is loaded and no port is opened before the first call. */
export function lazyDashboard(plugin: Plugin): OpenDashboard {
  const servers = new Map<string, Promise<{ url: string; close(): Promise<void> }>>()

  plugin.beforeClose(async () => {
    for (const started of await Promise.allSettled(servers.values())) {
      if (started.status === 'fulfilled') await started.value.close()
    }
  })

  return async (options) => {
    const key = JSON.stringify([options.port, options.embedder])
    const server =
      servers.get(key) ??
      import('@immune/dashboard').then(({ startDashboard }) =>
        startDashboard({ ...options, engine: plugin.engine, cwd: process.cwd() }),
      )
    servers.set(key, server)
    server.catch(() => servers.delete(key))
    return (await server).url
  }
}

/**
 * Lets DSH's own page ask for the dashboard's URL. The URL holds the token, so it goes over RPC, where DSH checks
 * Host and Origin. We add no raw route, as those are open to any page.
 */
export function answerWebClient(plugin: Plugin): void {
  const open = lazyDashboard(plugin)

  async function answer(_: string, payload: unknown): Promise<RpcResult> {
    try {
      return { ok: true, value: await open({ embedder: String((payload as { origin: unknown }).origin) }) }
    } catch (error) {
      return { ok: false, error: { code: 'internal', message: messageOf(error), details: {} } }
    }
  }

  plugin.ctx.inject(['connection', 'webServer'], (ctx) => {
    const { rpc } = ctx.get('connection') as Connection
    plugin.claim('web channel /immune', () => rpc.handle('/immune', answer, { authority: 'loopback' }))
  })
}
