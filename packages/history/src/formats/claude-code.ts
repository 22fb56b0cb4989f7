import { fieldsOf, listOf, textOf, textsOf, timeOf, type Fields } from '../fields.ts'
import type { HistoryEvent, Log } from '../log.ts'
import { gistOf, Transcript, type ToolFacts } from '../transcript.ts'
import type { LineFormat, Reader } from './format.ts'

const BOOKKEEPING =
  /^(?:summary|system|progress|attachment|queue-operation|tag|mode|last-prompt|pr-link|permission-mode|worktree-state|content-replacement|[\w-]+-(?:snapshot|title)|agent-(?:name|color|setting))$/
/** What Claude Code adds around a person's words or a tool's output. */
const ADDED = /<(system-reminder|ide_opened_file|ide_selection|ide_diagnostics)>[^]*?(?:<\/\1>|$)/g
/** Written under the user's role by Claude Code itself. */
const NOT_TYPED =
  /^(?:<(?:command-|local-command-|bash-|task-notification|teammate-message|user-prompt-submit-hook|user-memory-input)|\[Request interrupted|Caveat: The messages below|This session is being continued from|Stop hook feedback|Warmup$)/

function isMessage(record: Fields): boolean {
  return (record.type === 'user' || record.type === 'assistant') && !!textOf(record.sessionId)
}

function resultOf(block: Fields, details: Fields): Partial<ToolFacts> {
  const isBenign = !block.is_error && !!details.returnCodeInterpretation
  return {
    output: textsOf(block.content).join('\n').replace(ADDED, ''),
    isError: block.is_error === true,
    interrupted: details.interrupted === true || undefined,
    status: details.backgroundTaskId ? 'background' : isBenign ? 'benign' : undefined,
  }
}

function reader(log: Log, out: HistoryEvent[]): Reader {
  const transcripts = new Map<string, Transcript>()
  /** Claude Code 1 gives subagents no id and interleaves them, so each is followed by its records' links. */
  const chains = new Map<unknown, string>()

  function agentOf(record: Fields): string {
    if (record.agentId) return textOf(record.agentId)
    const chain = chains.get(record.parentUuid) ?? textOf(record.uuid)
    chains.set(record.uuid, chain)
    return chain
  }

  function transcriptOf(record: Fields): Transcript {
    const main = textOf(record.sessionId) || log.session
    const session = record.isSidechain ? `${main}/${agentOf(record)}` : main
    const parent = record.isSidechain ? main : undefined
    return transcripts.getOrInsertComputed(session, () => new Transcript({ ...log, session, parent }, out))
  }

  function takeWords(transcript: Transcript, record: Fields, content: unknown): void {
    if (record.isMeta || record.isCompactSummary || record.isVisibleInTranscriptOnly) return
    const texts = textsOf(content).map((text) => text.replace(ADDED, '').trim())
    const text = texts.filter((one) => one && !NOT_TYPED.test(one)).join('\n')
    transcript.prompt(`${textOf(record.timestamp) || textOf(record.uuid)} ${gistOf(text)}`, text)
  }

  function takeUser(transcript: Transcript, record: Fields, content: unknown): void {
    const results = listOf(content).filter(({ type }) => type === 'tool_result')
    for (const block of results) {
      const id = textOf(block.tool_use_id)
      const asked = transcript.answer(id)
      const result = resultOf(block, fieldsOf(record.toolUseResult))
      // A resumed session repeats its history under a new session id, with the same call ids and times.
      if (asked) transcript.tool(`${id} ${textOf(record.timestamp) || log.session}`, { ...asked, id, ...result })
    }
    if (!results.length) takeWords(transcript, record, content)
  }

  function takeAssistant(transcript: Transcript, record: Fields, content: unknown): void {
    const text = textsOf(content).join('\n')
    if (record.isApiErrorMessage) {
      const name = textOf(record.error) || undefined
      return transcript.error(`${textOf(record.timestamp)} ${gistOf(text)}`, { message: text, name })
    }
    transcript.say(text)
    const cwd = textOf(record.cwd) || undefined
    for (const { type, id, name, input } of listOf(content)) {
      if (type === 'tool_use') transcript.waiting.set(textOf(id), { tool: textOf(name), input, cwd })
    }
  }

  return {
    take(record) {
      if (!record.uuid && !isMessage(record)) return BOOKKEEPING.test(textOf(record.type))
      const transcript = transcriptOf(record)
      const { content } = fieldsOf(record.message)
      const { type, commandMode = 'prompt', prompt } = fieldsOf(record.attachment)
      transcript.at(timeOf(record.timestamp))
      if (record.type === 'user') takeUser(transcript, record, content)
      else if (record.type === 'assistant') takeAssistant(transcript, record, content)
      // What a person types while the agent works.
      else if (type === 'queued_command' && commandMode === 'prompt') takeWords(transcript, record, prompt)
      else return BOOKKEEPING.test(textOf(record.type))
      return true
    },
    isSettled: () => !chains.size && [...transcripts.values()].every(({ waiting }) => !waiting.size),
    end: () => transcripts.forEach((transcript) => transcript.stop()),
  }
}

export const claudeCode: LineFormat = {
  recognises: (record) =>
    (isMessage(record) && 'message' in record) ||
    (BOOKKEEPING.test(textOf(record.type)) && ['sessionId', 'leafUuid', 'messageId'].some((name) => name in record)),
  describe(record, head) {
    if (!isMessage(record)) return false
    const main = textOf(record.sessionId)
    head.session = record.isSidechain ? `${main}/${textOf(record.agentId ?? record.uuid)}` : main
    head.parent = record.isSidechain ? main : undefined
    head.startedAt = timeOf(record.timestamp)
    head.cwd = textOf(record.cwd) || undefined
    head.branch = textOf(record.gitBranch) || undefined
    return true
  },
  reader,
}
