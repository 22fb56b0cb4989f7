import { request as http, type IncomingMessage } from 'node:http'
import { request as https } from 'node:https'
import type { LookupFunction } from 'node:net'
import { useAgent } from 'request-filtering-agent'
import { messageOf } from '../errors.ts'
import type { Settings } from '../settings.ts'
import { ModelError, type Model } from './model.ts'

/** Lets the address checks be tested without connecting anywhere. */
export interface Network {
  lookup?: LookupFunction
  allowedAddresses?: string[]
}

type Endpoint = Pick<Settings, 'llmBaseUrl' | 'llmModel' | 'llmApiKey' | 'allowPrivateEndpoint'>

const MAX_REDIRECTS = 3
const MAX_REPLY_BYTES = 1024 * 1024

function retryAfterMs(header: string | undefined): number {
  return Math.max(0, (/^\d+$/.test(header ?? '') ? Number(header) * 1000 : Date.parse(header ?? '') - Date.now()) || 0)
}

async function contentOf(response: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of response as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_REPLY_BYTES) throw new ModelError('the reply is over 1 MB', { isFinal: true })
    chunks.push(chunk)
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString()).choices[0].message.content.trim() as string
  } catch {
    throw new ModelError('the reply is not a chat completion', { isFinal: true })
  }
}

/** An OpenAI-compatible endpoint. Each connection's address is checked after its name is resolved. */
export function endpointModel(endpoint: Endpoint, network: Network = {}): Model {
  const first = new URL(endpoint.llmBaseUrl)
  first.pathname = first.pathname.replace(/\/?(?:chat\/completions\/?)?$/, '/chat/completions')

  function post(url: URL, body: string, signal: AbortSignal): Promise<IncomingMessage> {
    const agent = useAgent(url.href, {
      allowPrivateIPAddress: endpoint.allowPrivateEndpoint,
      allowIPAddressList: network.allowedAddresses,
    })
    // The key is for the endpoint that the person named, not for wherever that redirects.
    const key = url.origin === first.origin && endpoint.llmApiKey.trim()
    const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) }
    const options = { method: 'POST', agent, headers, signal, lookup: network.lookup }
    return new Promise<IncomingMessage>((resolve, reject) => {
      ;(url.protocol === 'https:' ? https : http)(url, options, resolve).on('error', reject).end(body)
    }).catch((error: unknown) => {
      if (!/\) is not allowed\./.test(messageOf(error))) throw error
      const refusal = `${url.hostname} is a loopback or private address; IMMUNE_ALLOW_PRIVATE_ENDPOINT=1 allows it`
      throw new ModelError(refusal, { isFinal: true })
    })
  }

  return async ({ system, user }, signal) => {
    const messages = [
      { role: 'system', content: system },
      { role: 'user', content: user },
    ]
    const body = JSON.stringify({ model: endpoint.llmModel, messages })
    for (let url = first, redirects = 0; ; redirects++) {
      const response = await post(url, body, signal)
      const { statusCode: status = 0, headers } = response
      if (status === 200) return contentOf(response)
      response.destroy()
      if (status < 300 || status >= 400 || !headers.location || redirects === MAX_REDIRECTS) {
        const isFinal = status < 500 && status !== 408 && status !== 429
        throw new ModelError(`the endpoint answered ${status}`, {
          isFinal,
          retryAfterMs: retryAfterMs(headers['retry-after']),
        })
      }
      url = new URL(headers.location, url)
    }
  }
}
