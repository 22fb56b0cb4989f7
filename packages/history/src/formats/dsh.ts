import { decoded, fieldsOf, listOf, textOf, textsOf, timeOf, wholeOf, type Fields } from '../fields.ts'
import type { HistoryEvent, Log } from '../log.ts'
import { gistOf, Transcript, type ToolFacts } from '../transcript.ts'
import type { LineFormat, Reader } from './format.ts'

/** DSH's own bookkeeping, by the first part of a row's type. Passing over it loses nothing. */
const BOOKKEEPING =
  /^(?:agent|approval|assistant|command|compaction|deliverables|developer|feedback|goal|hook|image|job|llm|model|permission|plan|plugin|request|sandbox|schedule|session|step|subagent|system|team|todo|tool|turn|web|working-directory|workspace|text-chunks|reasoning-chunks)(?:$|[-/:])/

function resultOf(holder: Fields, error: unknown): Partial<ToolFacts> {
  const errorCode = textOf(fieldsOf(error).code) || undefined
  return { output: textsOf(holder.content).join('\n'), isError: holder.isError === true, errorCode }
}

function reader(log: Log, out: HistoryEvent[]): Reader {
  const transcript = new Transcript(log, out)
  let inheritedRows = 0

  function takeRow(type: string, data: Fields, place: string): boolean {
    const message = fieldsOf(data.message)
    switch (type) {
      case 'user/message': {
        const text = textsOf(data.content).join('\n')
        // A person can type to a subagent in the web app, which adds an `rpcId`.
        const { kind, rpcId } = fieldsOf(data.source)
        const key = `${place} ${textOf(data.id)} ${gistOf(text)}`
        if (kind === 'user') transcript.prompt(key, text, log.parent === undefined || !!rpcId)
        return true
      }
      case 'assistant/message':
        transcript.say(textsOf(message.content).join('\n'))
        return true
      case 'tool/call':
        transcript.waiting.set(textOf(data.callId), { tool: textOf(data.name), input: decoded(data.arguments) })
        return true
      case 'tool/result': {
        // DSH 0.1 wraps the result in a block.
        const result = 'toolCallId' in message ? message : (listOf(message.content)[0] ?? {})
        const id = textOf(result.toolCallId)
        const asked = transcript.answer(id)
        if (asked) transcript.tool(`${place} ${id}`, { ...asked, id, ...resultOf(result, data.error) })
        return true
      }
      case 'tool/code-dispatch':
      case 'tool/ptc-dispatch': {
        const [id, tool, input] = [textOf(data.subCallId), textOf(data.name), decoded(data.arguments)]
        const key = `${place} ${id || gistOf(JSON.stringify([tool, data.content]))}`
        transcript.tool(key, { tool, input, id: id || undefined, ...resultOf(data, data.error) })
        return true
      }
      case 'turn/end': {
        const error = fieldsOf(fieldsOf(data.reason).error)
        transcript.error(place, { message: textOf(error.message), name: textOf(error.code) || undefined })
        transcript.waiting.clear()
        transcript.stop()
        return true
      }
      default:
        return BOOKKEEPING.test(type)
    }
  }

  return {
    take(row) {
      if (row.type === 'session') inheritedRows = wholeOf(row.seedLength) ?? 0
      const seq = wholeOf(row.seq)
      if (seq !== undefined && seq < inheritedRows) return true
      if (seq !== undefined) inheritedRows = 0
      // A row that replaces others, as compaction writes, restates what has been read.
      if (row.surfaceOp && typeof row.surfaceOp === 'object') return true
      const [data, time] = [fieldsOf(row.data), timeOf(row.time)]
      transcript.at(time)
      // Not by `seq`, which changes when DSH migrates a log to a newer version.
      return takeRow(textOf(row.type), data, `${log.session} ${time} ${wholeOf(data.turn)}.${wholeOf(data.step)}`)
    },
    isSettled: () => !transcript.waiting.size && !inheritedRows,
    end: () => transcript.stop(),
  }
}

export const dsh: LineFormat = {
  recognises: (row) => row.type === 'session' && !!textOf(row.id) && 'createdAt' in row,
  describe(row, head) {
    head.session = textOf(row.id)
    head.startedAt = timeOf(row.createdAt)
    head.cwd = textOf(row.cwd) || undefined
    if (row.origin === 'subagent') head.parent = textOf(row.parentSession)
    // DSH 0.1 counts the inherited rows in `seedLength` instead.
    if (row.isSeeded !== false && !('seedLength' in row) && (row.isSeeded || (row.parentSession && !row.origin))) {
      head.forkOf = textOf(row.parentSession)
    }
    return true
  },
  // Later markers without the tag only show where the session was resumed.
  endsInheritance: (row, isFirst) => row.type === 'session/end-seed' && (isFirst || !!fieldsOf(row.data).inherited),
  reader,
}
