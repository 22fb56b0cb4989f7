import {
  addAntibody,
  approveAntibody,
  deleteAntibody,
  editAntibody,
  explainAntibody,
  listAntibodies,
  restoreAntibody,
  retireAntibody,
  type Context,
} from '@immune/commands'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import * as z from 'zod/mini'
import { contextOf } from './asking.ts'
import { parsed, whole } from './refusal.ts'
import type { AntibodyList, Explanation } from './replies.ts'
import type { Reader } from './revision.ts'

const PAGE = { usual: 50, most: 500 }
const SHOWINGS = 50
const ACTIONS = { approve: approveAntibody, retire: retireAntibody, restore: restoreAntibody }

export function antibodyRoutes(app: FastifyInstance, context: Context, reader: Reader): void {
  const within = (request: FastifyRequest): Context => contextOf(context, request)
  const idOf = ({ params }: FastifyRequest): string => (params as { id: string }).id

  app.get(
    '/api/antibodies',
    reader((request): AntibodyList => {
      const { q, status, ...rest } = parsed(
        {
          q: z.optional(z.string().check(z.maxLength(200))),
          status: z.optional(z.enum(['active', 'pending', 'retired'])),
          shared: z.optional(z.stringbool()),
          limit: z._default(whole(PAGE.most), PAGE.usual),
          offset: z.optional(whole()),
        },
        request.query,
      )
      return listAntibodies(within(request), { ...rest, text: q?.trim(), statuses: status && [status] })
    }),
  )
  app.get('/api/antibodies/:id', (request): Explanation => {
    const explanation = explainAntibody(within(request), idOf(request))
    return { ...explanation, showings: explanation.showings.slice(0, SHOWINGS) }
  })
  app.post('/api/antibodies', (request) => {
    const { advice, when } = parsed({ advice: z.string(), when: z.optional(z.string()) }, request.body)
    return addAntibody(within(request), advice, when)
  })
  app.patch('/api/antibodies/:id', (request) =>
    editAntibody(within(request), idOf(request), parsed({ advice: z.string() }, request.body).advice),
  )
  app.delete('/api/antibodies/:id', (request) => deleteAntibody(within(request), idOf(request)))
  for (const [name, act] of Object.entries(ACTIONS)) {
    app.post(`/api/antibodies/:id/${name}`, (request) => act(within(request), idOf(request)))
  }
}
