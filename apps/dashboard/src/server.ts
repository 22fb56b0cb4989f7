import { randomBytes } from 'node:crypto'
import { projectSummaries } from '@immune/commands'
import type { Engine } from '@immune/core'
import Fastify, { type FastifyInstance } from 'fastify'
import pageFiles from '#page'
import manifest from '../package.json' with { type: 'json' }
import { guardAccess, loopbackOrigin } from './access.ts'
import { antibodyRoutes } from './antibodies.ts'
import { contextOf } from './asking.ts'
import { atlasRoutes } from './atlas.ts'
import { Refusal, refusalFor } from './refusal.ts'
import type { Overview } from './replies.ts'
import { cachingReader, revisionOf } from './revision.ts'
import { settingsRoutes } from './settings.ts'

export interface DashboardOptions {
  /** It stays the caller's to close. */
  engine: Engine
  /** The folder whose project is shown first. */
  cwd: string
  /** This port or the next free one. Default: 7788. With 0 the system chooses. */
  port?: number
  /** The origin of a page on this machine that may frame the dashboard. */
  embedder?: string
}

export interface Dashboard {
  /** Holds this launch's token. */
  url: string
  close(): Promise<void>
}

const DEFAULT_PORT = 7788
const PORTS_TRIED = 100
const MAX_BODY_BYTES = 256 * 1024

async function listen(app: FastifyInstance, first: number): Promise<string> {
  for (let port = first; ; port++) {
    try {
      return await app.listen({ host: '127.0.0.1', port })
    } catch (error) {
      const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
      if (!isTaken || port >= Math.min(first + PORTS_TRIED, 65_535)) throw error
    }
  }
}

/** Serves the page and its API on 127.0.0.1 until it is closed. */
export async function startDashboard(options: DashboardOptions): Promise<Dashboard> {
  const { engine, cwd, port = DEFAULT_PORT } = options
  const embedder = options.embedder === undefined ? undefined : loopbackOrigin(options.embedder)
  const context = { engine, cwd }
  const token = randomBytes(24).toString('hex')
  const reader = cachingReader(context)
  const app = Fastify({ bodyLimit: MAX_BODY_BYTES, forceCloseConnections: true })

  guardAccess(app, token, Object.keys(pageFiles), embedder)
  app.setErrorHandler((error: Error, _, reply) => {
    const { statusCode, message } = refusalFor(error, engine)
    return reply.code(statusCode).send({ error: message })
  })
  app.setNotFoundHandler(() => Promise.reject(new Refusal(404, 'There is nothing at this address.')))
  for (const [path, { type, content }] of Object.entries(pageFiles)) {
    app.get(path, (_, reply) => reply.type(type).send(Buffer.from(content, 'base64')))
  }
  app.get('/api/revision', () => ({ revision: revisionOf(context) }))
  app.get(
    '/api/overview',
    reader((request): Overview => {
      const asking = contextOf(context, request)
      const { locale } = engine.settings().values
      return { ...projectSummaries(asking), folder: asking.cwd, version: manifest.version, locale, embedder }
    }),
  )
  antibodyRoutes(app, context, reader)
  atlasRoutes(app, context, reader)
  settingsRoutes(app, engine)

  return { url: `${await listen(app, port)}/?token=${token}`, close: () => app.close() }
}
