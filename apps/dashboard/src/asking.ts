import { isAbsolute } from 'node:path'
import type { Context } from '@immune/commands'
import type { FastifyRequest } from 'fastify'
import * as z from 'zod/mini'
import { parsed, whole } from './refusal.ts'

/** A request is about the launching folder's project, unless it names a `project` by number or another `folder`. */
export function contextOf(launched: Context, { query }: FastifyRequest): Context {
  const folder = z.string().check(
    z.maxLength(4096),
    z.refine((path) => isAbsolute(path) && !path.includes('\0')),
  )
  const asked = parsed({ project: z.optional(whole()), folder: z.optional(folder) }, query)
  return { ...launched, project: asked.project, cwd: asked.folder ?? launched.cwd }
}
