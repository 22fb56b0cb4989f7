import { lastLines } from '@immune/sense'
import { decoded, fieldsOf, isFields, textOf, textsOf, timeOf, wholeOf, type Fields } from '../fields.ts'
import type { HistoryEvent, Log } from '../log.ts'
import { gistOf, Transcript, type Asked } from '../transcript.ts'
import { itemResult, outputResult, patchOf, type Result } from './codex-results.ts'
import type { Head, LineFormat, Reader } from './format.ts'

const BOOKKEEPING =
  /^(?:session_meta|turn_context|compacted|world_state|inter_agent_\w+|token_usage\w*|reasoning|agent_message|ghost_snapshot|(?:context_)?compaction\w*|(?:web_search|tool_search|image_generation)_\w+)$/
/** Written under the user's role by Codex itself. */
const INJECTED = /^\s*(?:<[a-z_ ]+>|# AGENTS\.md instructions|Warning: )/i
/** The editor extension puts open tabs and the selection before what was typed. */
const REQUEST_HEADING = '## My request for Codex:'
/** A shorter id is a provider's counter, which comes round again. */
const UNIQUE_ID_CHARS = 16
const RUNNING_OUTPUT_CHARS = 256_000
const REMEMBERED_CALLS = 1000

/** The first rollouts had a bare header, and then bare items. */
function isBareHeader(record: Fields): boolean {
  return !record.type && !!textOf(record.id) && 'timestamp' in record && ('instructions' in record || 'git' in record)
}

class Rollout implements Reader {
  readonly #log: Log
  readonly #transcript: Transcript
  /** Commands that outlived their call, by process id. */
  readonly #running = new Map<string, { id: string; output: string }>()
  /** Newer rollouts tell of a call twice, as an item and as an output, in either order. */
  readonly #finished = new Set<string>()
  #turn = ''
  #time = ''
  #firstOrdinal = 0
  /** A user message that counts as the prompt unless an event says what the person typed. */
  #unconfirmed = ''
  #hasPromptEvent = false

  constructor(log: Log, out: HistoryEvent[]) {
    this.#log = log
    this.#transcript = new Transcript(log, out)
  }

  /** A fork's copy of its parent's lines has new times but the old ids. */
  #key(id: string): string {
    return `${this.#log.forkOf || this.#log.session} ${id} ${id.length < UNIQUE_ID_CHARS ? this.#time : ''}`
  }

  #prompt(message: string): void {
    const text = message.split(REQUEST_HEADING).at(-1)!.trim()
    this.#unconfirmed = ''
    this.#transcript.prompt(`${this.#key(this.#turn)} ${gistOf(text)}`, text)
  }

  #typed(text: string): void {
    this.#hasPromptEvent = true
    this.#prompt(text)
  }

  #finish(id: string, result: Result, unasked?: Asked): void {
    const asked = this.#transcript.answer(id) ?? (this.#finished.has(id) ? undefined : unasked)
    this.#finished.add(id)
    if (this.#finished.size > REMEMBERED_CALLS) this.#finished.delete(this.#finished.values().next().value!)
    if (asked) this.#transcript.tool(this.#key(id), { ...asked, id, ...result })
  }

  #ask(item: Fields): void {
    const input = item.type === 'custom_tool_call' ? item.input : decoded(item.arguments ?? item.action)
    // Code mode's `exec` takes JavaScript, and would otherwise be taken for a shell.
    const tool = item.name === 'exec' && typeof input === 'string' ? 'run_code' : textOf(item.name) || 'local_shell'
    const { workdir, working_directory } = fieldsOf(input)
    const cwd = textOf(workdir ?? working_directory) || undefined
    this.#transcript.waiting.set(textOf(item.call_id ?? item.id), { tool, input, cwd })
  }

  #answer(callId: string, value: unknown): void {
    const asked = this.#transcript.waiting.get(callId)
    const { result, process } = outputResult(value)
    const polled = asked?.tool === 'write_stdin' ? String(wholeOf(fieldsOf(asked.input).session_id)) : undefined
    const command = polled === undefined ? { id: callId, output: '' } : this.#running.get(polled)
    if (polled !== undefined) this.#transcript.answer(callId)
    if (!command || (polled !== undefined && !process && result.exitCode === undefined)) return
    const output = lastLines(command.output, RUNNING_OUTPUT_CHARS) + result.output
    if (process) return void this.#running.set(process, { id: command.id, output })
    if (polled !== undefined) this.#running.delete(polled)
    this.#finish(command.id, { ...result, output })
  }

  #takeResponse(item: Fields): boolean {
    const type = textOf(item.type)
    if (type === 'message' && item.role !== 'assistant') {
      const typed = textsOf(item.content).filter((text) => !INJECTED.test(text))
      if (item.role === 'user' && !this.#hasPromptEvent) this.#unconfirmed = typed.join('\n') || this.#unconfirmed
      return true
    }
    if (this.#unconfirmed) this.#prompt(this.#unconfirmed)
    if (type === 'message') this.#transcript.say(textsOf(item.content).join('\n'))
    else if (/^(?:function|custom_tool|local_shell)_call$/.test(type)) this.#ask(item)
    else if (type.endsWith('_call_output')) this.#answer(textOf(item.call_id), item.output)
    else return BOOKKEEPING.test(type)
    return true
  }

  /** Items are the only record of the calls that code mode makes. */
  #takeItem(item: Fields): void {
    const id = textOf(item.id)
    const isAgents = item.source !== 'user_shell' && item.source !== 'unified_exec_interaction'
    if (item.type === 'UserMessage') this.#typed(textsOf(item.content).join(''))
    else if (item.type === 'FileChange')
      this.#finish(id, itemResult(item), { tool: 'apply_patch', input: patchOf(item) })
    else if (item.type === 'CommandExecution' && isAgents) {
      this.#finish(id, itemResult(item), { tool: 'exec_command', input: { command: item.command } })
    }
  }

  #endTurn(): void {
    for (const { id, output } of this.#running.values()) this.#finish(id, { output, status: 'background' })
    this.#running.clear()
    this.#transcript.waiting.clear()
    this.#transcript.stop()
    this.#turn = ''
  }

  #takeEvent(event: Fields): void {
    const message = textOf(event.type === 'error' ? event.message : fieldsOf(event.error).message)
    const type = textOf(event.type)
    if (type === 'user_message' && (event.kind ?? 'plain') === 'plain') this.#typed(textOf(event.message))
    if (type === 'item_completed') this.#takeItem(fieldsOf(event.item))
    if (/^(?:error|(?:task|turn)_complete)$/.test(type))
      this.#transcript.error(`${this.#key(this.#turn)} ${gistOf(message)}`, { message })
    if (/^(?:task|turn)_(?:started|complete|aborted)$/.test(type)) this.#endTurn()
    if (/^(?:task|turn)_started$/.test(type)) this.#turn = textOf(event.turn_id)
  }

  take(record: Fields): boolean {
    const payload = fieldsOf(record.payload)
    const ordinal = wholeOf(record.ordinal)
    // A subagent's rollout opens with a copy of its parent's.
    if (ordinal !== undefined && ordinal < this.#firstOrdinal) return true
    this.#firstOrdinal = wholeOf(payload.subagent_history_start_ordinal) ?? 0
    this.#time = textOf(record.timestamp)
    this.#transcript.at(timeOf(record.timestamp))
    if (record.type === 'event_msg') this.#takeEvent(payload)
    else if (record.type === 'response_item') return this.#takeResponse(payload)
    else if (isFields(record.payload)) return BOOKKEEPING.test(textOf(record.type))
    else return isBareHeader(record) || 'record_type' in record || this.#takeResponse(record)
    return true
  }

  isSettled(): boolean {
    return !this.#turn && !this.#unconfirmed && !this.#firstOrdinal && !this.#transcript.waiting.size
  }

  end(): void {
    this.#transcript.stop()
  }
}

function describe(record: Fields, head: Head): boolean {
  const meta = record.type === 'session_meta' ? fieldsOf(record.payload) : isBareHeader(record) ? record : undefined
  if (!meta) {
    // Before `cwd` was in the header, it was only told to the model.
    const told = textsOf(record.content).join('\n')
    head.cwd ??= /(?:<cwd>|^Current working directory: )([^<\n]+)/m.exec(told)?.[1]
    return !!head.cwd || 'call_id' in record || isFields(record.payload)
  }
  // A fork's header is followed by those of its ancestors, the first of them last.
  if (head.session) head.forkOf = textOf(meta.forked_from_id ?? meta.id)
  else {
    const { branch, repository_url } = fieldsOf(meta.git)
    head.session = textOf(meta.id)
    head.startedAt = timeOf(meta.timestamp ?? record.timestamp)
    head.cwd = textOf(meta.cwd) || undefined
    head.branch = textOf(branch) || undefined
    head.remote = textOf(repository_url) || undefined
    head.forkOf = textOf(meta.forked_from_id) || undefined
    if (fieldsOf(meta.source).subagent) head.parent = textOf(meta.parent_thread_id)
  }
  return false
}

export const codex: LineFormat = {
  recognises: (record) => (record.type === 'session_meta' && isFields(record.payload)) || isBareHeader(record),
  describe,
  reader: (log, out) => new Rollout(log, out),
}
