import {
  atlasMarkdown,
  atlasPart,
  clearErrors,
  findRetro,
  ownProject,
  recentEvents,
  sessionsOfError,
  setIgnored,
  trend,
  type AtlasScope,
  type Context,
} from '@immune/commands'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import * as z from 'zod/mini'
import { contextOf } from './asking.ts'
import { parsed, Refusal, whole } from './refusal.ts'
import type { Reader } from './revision.ts'

/** Each route takes `?project=` or `?folder=`, and is about every project with neither. */
export function atlasRoutes(app: FastifyInstance, context: Context, reader: Reader): void {
  function scopeOf(request: FastifyRequest): AtlasScope {
    const asking = contextOf(context, request)
    const { folder, chinese } = parsed(
      { folder: z.optional(z.string()), chinese: z.optional(z.stringbool()) },
      request.query,
    )
    return { project: asking.project ?? (folder ? ownProject(asking) : undefined), chinese }
  }

  const reads: Record<string, Parameters<Reader>[0]> = {
    '': (request) =>
      atlasPart(context, scopeOf(request), parsed({ part: z._default(whole(1e6), 0) }, request.query).part),
    '/events': (request) => ({ events: recentEvents(context, scopeOf(request)) }),
    '/trend': (request) => ({ days: trend(context, scopeOf(request)) }),
    '/errors/:id/sessions': ({ params }) => sessionsOfError(context, parsed({ id: whole() }, params).id),
  }
  for (const [path, read] of Object.entries(reads)) app.get(`/api/atlas${path}`, reader(read))

  app.get<{ Params: { id: string } }>('/api/retros/:id', ({ params }) => {
    const retro = findRetro(context, params.id)
    if (!retro) throw new Refusal(404, 'There is no such retro.')
    return retro
  })
  app.get('/api/atlas/export', (request, reply) =>
    reply.type('text/markdown; charset=utf-8').send(atlasMarkdown(context, scopeOf(request))),
  )
  app.post('/api/atlas/clear', (request) => ({ cleared: clearErrors(context, scopeOf(request)) }))
  app.post('/api/atlas/ignore', ({ body }) => ({
    ignore: setIgnored(context, parsed({ prefix: z.string() }, body).prefix, true),
  }))
}
