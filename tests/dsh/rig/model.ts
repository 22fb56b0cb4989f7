import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'

export interface Request {
  messages: { role: string; content: string | null }[]
  tools?: { function: { name: string } }[]
}

export interface Answer {
  text?: string
  call?: { name: string; args: object }
  /** An HTTP status to fail with; `text` is then the error's message. */
  status?: number
}

/** A function is run when its turn comes, so a test can act in the middle of a turn. */
export type Reply = Answer | ((request: Request) => Answer | Promise<Answer>)

export const call = (name: string, args: object, text?: string): Answer => ({ text, call: { name, args } })

export const bash = (command: string, args: object = {}): Answer =>
  call('bash', { command, description: 'Run it', ...args }, 'Running it.')

/** A code-mode call that runs these commands. */
export function program(...commands: string[]): Answer {
  const lines = commands.map((command) => `await tools.bash(${JSON.stringify(bash(command).call!.args)})`)
  return call('run_code', { description: 'Run them', code: lines.join('\n') }, 'Running them.')
}

/** Starts a command as a job, then waits for its output. */
export const inBackground = (command: string): Reply[] => [
  bash(`sleep 0.5; ${command}`, { run_in_background: true }),
  (request) => call('job_output', { job_id: /job (bash-\d+)/.exec(newText(request))![1], wait: true }, 'Waiting.'),
]

function stream(response: ServerResponse, { text, call }: Answer, id: string) {
  const calls = call && [
    { index: 0, id, type: 'function', function: { ...call, arguments: JSON.stringify(call.args) } },
  ]
  const chunks = [
    { choices: [{ index: 0, delta: { role: 'assistant', content: text, tool_calls: calls } }] },
    {
      choices: [{ index: 0, delta: {}, finish_reason: call ? 'tool_calls' : 'stop' }],
      usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
    },
  ]
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.end([...chunks.map((chunk) => JSON.stringify(chunk)), '[DONE]'].map((data) => `data: ${data}\n\n`).join(''))
}

/** A chat-completions endpoint on loopback that answers an agent's requests from a list, in order. */
export class ScriptedModel {
  /** Answers requests that offer no tools, which is how a plugin's own calls look. */
  aside: Reply = { status: 400, text: 'No call of this kind was expected.' }
  readonly asides: Request[] = []
  /** Answers DSH's request to compact a session. */
  summary: Reply = { text: 'A summary.' }
  #replies: Reply[] = []
  #requests: Request[] = []
  #calls = 0

  readonly #server = createServer(async (incoming, response) => {
    const request = (await json(incoming)) as Request
    const reply = incoming.headers['x-deepseek-harness-compact'] ? this.summary : this.#take(request)
    const answer = typeof reply === 'function' ? await reply(request) : reply
    if (!answer.status) return stream(response, answer, `call_${++this.#calls}`)
    response.writeHead(answer.status, { 'content-type': 'application/json' })
    response.end(JSON.stringify({ error: { message: answer.text } }))
  })

  #take(request: Request): Reply {
    if (!request.tools?.length) {
      this.asides.push(request)
      return this.aside
    }
    this.#requests.push(request)
    return this.#replies.shift() ?? { text: 'Done.' }
  }

  /** Sets the next replies; after the last, the model says that it is done. The list returned fills with the requests. */
  script(replies: Reply[]) {
    this.#replies = [...replies]
    return (this.#requests = [])
  }

  async listen() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  close() {
    this.#server.close().closeAllConnections()
  }
}

/** The text of a request's messages since the model last spoke. */
export function newText({ messages }: Request) {
  const start = messages.findLastIndex(({ role }) => role === 'assistant') + 1
  return messages
    .slice(start)
    .flatMap(({ role, content }) => (role === 'system' ? [] : content))
    .join('\n')
}

export const systemPrompt = ({ messages }: Request) => messages.find(({ role }) => role === 'system')?.content ?? ''
