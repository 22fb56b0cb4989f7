import { timingSafeEqual } from 'node:crypto'
import { InputError } from '@immune/core'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { Refusal } from './refusal.ts'

const LOOPBACK_NAMES = ['127.0.0.1', 'localhost', '[::1]']

/** The origin of a page on this machine, fit to go into a header. */
export function loopbackOrigin(address: string): string {
  const url = URL.parse(address)
  if (url && /^https?:$/.test(url.protocol) && LOOPBACK_NAMES.includes(url.hostname)) return url.origin
  throw new InputError(`Only a page on this machine may frame the dashboard, not "${address.slice(0, 80)}".`)
}

function headersFor(embedder: string | undefined): Record<string, string> {
  const own = ['script', 'style', 'img', 'font', 'connect'].map((kind) => `${kind}-src 'self'`)
  const none = ['default-src', 'base-uri', 'form-action'].map((directive) => `${directive} 'none'`)
  return {
    'content-security-policy': [...none, ...own, `frame-ancestors ${embedder ?? "'none'"}`].join('; '),
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
  }
}

function holdsToken({ headers, query }: FastifyRequest, token: string): boolean {
  const given = /^Bearer (.+)$/i.exec(headers.authorization ?? '')?.[1] ?? (query as { token?: unknown }).token
  const bytes = Buffer.from(typeof given === 'string' ? given : '')
  return bytes.length === token.length && timingSafeEqual(bytes, Buffer.from(token))
}

/**
 * Host stops a name that was rebound to this machine, Origin another site's page, and the token everyone else on
 * the machine. Only `openPaths`, which hold no data, need no token.
 */
export function guardAccess(app: FastifyInstance, token: string, openPaths: string[], embedder?: string): void {
  const headers = headersFor(embedder)
  app.addHook('onRequest', async (request, reply) => {
    const { host = '', origin } = request.headers
    reply.headers(headers)
    // The port is not compared: a forwarded one is as local as the one we listen on.
    if (!LOOPBACK_NAMES.includes(host.replace(/:\d+$/, ''))) throw new Refusal(403, 'The Host is not this machine.')
    if (origin !== undefined && origin !== `http://${host}`) throw new Refusal(403, 'Another origin may not ask.')
    if (!openPaths.includes(request.routeOptions.url ?? '') && !holdsToken(request, token)) {
      throw new Refusal(401, 'The token is missing or wrong. Open the URL that "immune ui" printed.')
    }
  })
}
