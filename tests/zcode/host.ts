// Stands in for ZCode: installs the built plugin by copying it, and runs its hooks as hooks.json says.
import { spawn } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { afterAll, expect, onTestFinished } from 'vitest'

export const REPO = join(import.meta.dirname, '../..')

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'immune-zcode-')))
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }))

export const PLUGIN = join(scratch, 'my plugins 插件', 'immune')
cpSync(join(REPO, 'packages/zcode-hooks/dist/plugin'), PLUGIN, { recursive: true })

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'))

/** Checks a reply against what ZCode accepts, and against what Immune promises never to send. */
function replyOf(event: string, stdout: string) {
  if (!stdout) return undefined
  expect(Buffer.byteLength(stdout)).toBeLessThanOrEqual(32_768)
  const reply = JSON.parse(stdout)
  if (reply.decision) {
    expect([event, reply]).toEqual(['UserPromptSubmit', { decision: 'block', reason: expect.any(String) }])
    return reply
  }
  expect(Object.keys(reply)).toEqual(['hookSpecificOutput'])
  const output = reply.hookSpecificOutput
  expect(output.hookEventName).toBe(event)
  for (const value of Object.values(output)) expect(value).toEqual(expect.stringMatching(/./))
  expect([undefined, 'ask', 'deny']).toContain(output.permissionDecision)
  return output
}

let count = 0

/** One person's machine, with a home folder of its own. */
export class Host {
  readonly folder = mkdtempSync(join(scratch, 'user-'))
  readonly home = join(this.folder, '.immune')
  readonly database = join(this.home, 'immune.sqlite')
  readonly env: Record<string, string | undefined>
  /** A command that every process is started through, to limit what it may do. */
  wrapper: string[] = []

  constructor(env: Record<string, string> = {}) {
    this.env = {
      PATH: `${dirname(process.execPath)}${delimiter}${process.env.PATH}`,
      SystemRoot: process.env.SystemRoot,
      HOME: this.folder,
      USERPROFILE: this.folder,
      ZCODE_PLUGIN_ROOT: PLUGIN,
      ...env,
    }
  }

  write(path: string, content: string | Buffer) {
    const file = join(this.folder, path)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, content)
  }

  configure(settings: object) {
    this.write('.immune/settings.json', JSON.stringify(settings))
  }

  project(name = 'shop') {
    const folder = join(this.folder, name)
    mkdirSync(folder, { recursive: true })
    return folder
  }

  session(cwd = this.project()) {
    return new Session(this, cwd)
  }

  /** The program and arguments that hooks.json gives for an event. */
  commandFor(event: string): string[] | undefined {
    const hook = readJson(PLUGIN, 'hooks/hooks.json').hooks[event]?.[0].hooks[0]
    return hook && [hook.command, ...hook.args].map((word) => word.replaceAll('${ZCODE_PLUGIN_ROOT}', PLUGIN))
  }

  start(command: string[], stdin: string | Buffer, cwd = this.folder) {
    const [program, ...args] = [...this.wrapper, ...command]
    const child = spawn(program, args, { cwd, env: this.env })
    child.stdin.on('error', () => {}).end(stdin) // A killed child closes the pipe early.
    const output = { stdout: '', stderr: '' }
    child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text))
    child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text))
    const done = new Promise<typeof output & { code: number | null }>((resolve, reject) => {
      child.on('error', reject).on('close', (code) => resolve({ ...output, code }))
    })
    return { child, done }
  }

  /** Runs an event's hook, which must exit 0, and gives its reply. */
  async hook(event: string, stdin: string | Buffer, cwd?: string) {
    const command = this.commandFor(event)
    if (!command) return undefined
    const { code, stdout, stderr } = await this.start(command, stdin, cwd).done
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
    return replyOf(event, stdout)
  }

  /** Starts the plugin's MCP server as .mcp.json says, under the real client. */
  async mcp(project: string) {
    const text = readFileSync(join(PLUGIN, '.mcp.json'), 'utf8')
    const { command, args, cwd } = JSON.parse(text, (_, value) =>
      typeof value === 'string'
        ? value.replace('${ZCODE_PLUGIN_ROOT}', PLUGIN).replace('${ZCODE_PROJECT_DIR}', project)
        : value,
    ).mcpServers.immune
    const client = new Client({ name: 'zcode', version: '4.0.0' })
    await client.connect(new StdioClientTransport({ command, args, cwd, env: this.env as any }))
    onTestFinished(() => client.close())
    return client
  }

  /** Runs the `immune` command on the same data. */
  cli(cwd: string, ...args: string[]) {
    return this.start([process.execPath, join(REPO, 'apps/cli/bin/immune.cjs'), ...args], '', cwd).done
  }
}

class Session {
  readonly id = `sess_${++count}`
  readonly host: Host
  cwd: string

  constructor(host: Host, cwd: string) {
    this.host = host
    this.cwd = cwd
  }

  payload(event: string, fields: object = {}) {
    return `${JSON.stringify({ hook_event_name: event, session_id: this.id, cwd: this.cwd, ...fields })}\n`
  }

  send(event: string, fields: object = {}) {
    return this.host.hook(event, this.payload(event, fields), this.cwd)
  }

  /** What the model is given for an event. */
  async context(event: string, fields: object = {}): Promise<string> {
    return (await this.send(event, fields))?.additionalContext ?? ''
  }

  start(source = 'startup') {
    return this.context('SessionStart', { source })
  }

  prompt(prompt: string) {
    return this.context('UserPromptSubmit', { prompt })
  }

  /** Asks before a command runs. The command is only data. */
  check(command: string) {
    return this.send('PreToolUse', { tool_name: 'Bash', tool_input: { command } })
  }

  /** Types a slash command, which ZCode expands from its template, and gives what the person is shown. */
  async type(line: string): Promise<string> {
    const [, name, rest] = /^\/(\S+)\s*(.*)$/s.exec(line)!
    const template = readFileSync(join(PLUGIN, `commands/${name}.md`), 'utf8')
      .split('---\n')[2]
      .trim()
    expect(template).not.toMatch(/\$|!`|```!/)
    const prompt = `Run custom command /${name}.\nCommand source: user/plugin.\n\n${template}`
    return (await this.send('UserPromptSubmit', { prompt: rest ? `${prompt}\n\nUser arguments:\n${rest}` : prompt }))
      .reason
  }

  /** A finished command. `version` chooses how a failure is reported. */
  bash(command: string, stdout = '', exitCode = 0, version = 4) {
    return this.context(...bashEvent(command, stdout, exitCode, version))
  }

  stop() {
    return this.send('Stop', { last_assistant_message: 'Done.', stop_hook_active: false })
  }

  /** One turn in which npm fails and pnpm works. */
  async learnPnpm(version = 4) {
    await this.prompt('Install the dependencies')
    await this.bash('npm install', NPM_ERROR, 1, version)
    await this.bash('pnpm install', 'Done in 1.2s\n')
    await this.stop()
  }
}

export const NPM_ERROR =
  'npm error code EUNSUPPORTEDPROTOCOL\nnpm error Unsupported URL Type "workspace:": workspace:*\n'

export function bashEvent(command: string, stdout = '', exitCode = 0, version = 4): [string, object] {
  const call = { tool_name: 'Bash', tool_input: { command }, tool_use_id: `call_${++count}` }
  if (exitCode && version >= 4) {
    return ['PostToolUseFailure', { ...call, error: `Exit code ${exitCode}\n${stdout.trimEnd()}`, is_interrupt: false }]
  }
  const status = exitCode ? 'failed' : 'completed'
  return ['PostToolUse', { ...call, tool_response: { stdout, stderr: '', interrupted: false, status, exitCode } }]
}

/** Makes every Node that the host starts claim to be Node 20, and crash as that one does on loading an addon. */
export const OLD_NODE = { NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'old-node.cjs'))}` }

/** The running processes that were started from this copy of the plugin. Linux only. */
export function pluginProcesses() {
  return readdirSync('/proc').filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(PLUGIN)
    } catch {
      return false // It ended meanwhile.
    }
  })
}
