import { openWorkspace, type Context } from '@immune/commands'
import { readRules } from '@immune/rules-section'
import { hash } from '@immune/sense'
import { StoreError } from '@immune/store'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { stampOf } from './settings.ts'

const MAX_CACHED_CHARS = 32_000_000

/** Changes whenever anything that the page shows may have. */
export function revisionOf(context: Context): string {
  const { engine } = context
  let stored: string
  try {
    stored = openWorkspace(context).store.revision()
  } catch (error) {
    // Each view reports this when it reads, and the settings can be used without a store.
    if (!(error instanceof StoreError)) throw error
    stored = error.problem
  }
  return hash(`${stored} ${stampOf(engine.settings())} ${readRules(engine.rulesFile()).version}`)
}

export type Reader = (
  read: (request: FastifyRequest) => object,
) => (request: FastifyRequest, reply: FastifyReply) => void

/** Makes handlers that answer a URL from memory until the revision changes. */
export function cachingReader(context: Context): Reader {
  let cache = { revision: '', chars: 0, bodies: new Map<string, string>() }
  return (read) => (request, reply) => {
    const revision = revisionOf(context)
    if (revision !== cache.revision || cache.chars > MAX_CACHED_CHARS) cache = { revision, chars: 0, bodies: new Map() }
    let body = cache.bodies.get(request.url)
    if (body === undefined) {
      cache.bodies.set(request.url, (body = JSON.stringify(read(request))))
      cache.chars += body.length + request.url.length
    }
    void reply.type('application/json').send(body)
  }
}
