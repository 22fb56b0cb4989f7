// `/immune-ui` arrives in a hook, which must exit, so it asks an MCP process to host the dashboard. They talk through
// files in the private folder: that opens no port, and the address with its token never passes through the model.
import { existsSync, mkdirSync, renameSync, rmSync, watch } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { InputError, messageOf, type Engine } from '@immune/core'
import { readText, replaceText } from '@immune/store'

export interface DashboardRequest {
  cwd: string
  port?: number
}

type Answer = { url: string } | { error: string }

const POLL_MS = 25
const TAKE_WITHIN_MS = 3000
const ANSWER_WITHIN_MS = 30_000
/** Another project's process may end sooner, so it takes a request only when nobody else has. */
const DEFER_MS = 500

function mailbox(engine: Engine): string {
  return join(engine.paths.home, 'zcode')
}

export async function askForDashboard(engine: Engine, request: DashboardRequest): Promise<string> {
  const [started, file] = [Date.now(), join(mailbox(engine), String(process.pid))]
  const clear = (): void => ['ask', 'taken', 'answer'].forEach((stage) => rmSync(`${file}.${stage}`, { force: true }))
  try {
    clear()
    replaceText(`${file}.ask`, JSON.stringify(request))
    while (Date.now() - started < (existsSync(`${file}.ask`) ? TAKE_WITHIN_MS : ANSWER_WITHIN_MS)) {
      await sleep(POLL_MS)
      const answer = JSON.parse(readText(`${file}.answer`) ?? 'null') as Answer | null
      if (answer && 'url' in answer) return answer.url
      if (answer) throw new InputError(answer.error)
    }
  } finally {
    clear()
  }
  throw new InputError(
    "The dashboard is hosted by Immune's MCP server, which did not answer. " +
      'Check with /mcp that it is running, or run "immune ui" in a terminal.',
  )
}

export function answerDashboardRequests(engine: Engine, open: (request: DashboardRequest) => Promise<string>): void {
  const report = (error: unknown): void => void engine.report('zcode dashboard', error)

  async function answer(file: string): Promise<void> {
    let request: DashboardRequest
    try {
      request = JSON.parse(readText(`${file}.ask`)!) as DashboardRequest
      if (request.cwd !== process.cwd()) await sleep(DEFER_MS)
      renameSync(`${file}.ask`, `${file}.taken`)
    } catch {
      return // Another session's process took it.
    }
    const result: Answer = await open(request).then(
      (url) => ({ url }),
      (error: unknown) => ({ error: messageOf(error) }),
    )
    if (existsSync(`${file}.taken`)) replaceText(`${file}.answer`, JSON.stringify(result))
  }

  try {
    mkdirSync(mailbox(engine), { recursive: true, mode: 0o700 })
    watch(mailbox(engine), { persistent: false }, (_, name) => {
      if (name?.endsWith('.ask')) answer(join(mailbox(engine), name.slice(0, -'.ask'.length))).catch(report)
    }).on('error', report)
  } catch (error) {
    report(error)
  }
}
