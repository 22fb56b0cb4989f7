const token = new URLSearchParams(location.search).get('token') ?? ''

export class ApiError extends Error {
  /** 0 when the server did not answer. */
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

export function pathOf(route: string, query: Record<string, string | number | boolean | undefined> = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []))
  return `/api/${route}${given.length ? `?${new URLSearchParams(given)}` : ''}`
}

export async function request(path: string, method: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const headers = { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) }
  const response = await fetch(path, { method, headers, body: JSON.stringify(body), signal }).catch((error: Error) => {
    throw new ApiError(0, error.message)
  })
  if (response.ok) return response
  throw new ApiError(response.status, ((await response.json()) as { error: string }).error)
}

export async function get<Data>(path: string, signal?: AbortSignal): Promise<Data> {
  return (await request(path, 'GET', undefined, signal)).json() as Promise<Data>
}
