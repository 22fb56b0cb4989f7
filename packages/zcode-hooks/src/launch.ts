// What ZCode runs for every hook. Whatever the input and however old the Node, it exits 0 and prints at most one reply.
import { readFileSync, writeSync } from 'fs'
import type { Payload } from './payload.ts'
import { contextReply, type Reply } from './reply.ts'

/** On an older Node, opening a database crashes inside the addon, which no `catch` can stop. */
const HAS_STORE = Number(process.versions.napi) >= 10

function load(): typeof import('./remember.ts') {
  return require(`${__dirname}/remember.cjs`)
}

/** ZCode shows the person nothing that a hook prints at session start, so the model has to pass it on. */
function oldNodeNotice(payload: Payload): Reply | undefined {
  if (payload.hook_event_name !== 'SessionStart' || payload.source === 'compact') return undefined
  return contextReply(
    payload,
    `Tell the user once, in their language: the Immune plugin's memory is off, because the "node" on their PATH is ` +
      `${process.version} and it needs Node 22.19 or later. They should install a newer Node and restart ZCode.`,
  )
}

function main(): void {
  // `trim` also takes off a byte order mark.
  const input = readFileSync(0, 'utf8').trim()
  const payload = Object(input && JSON.parse(input)) as Payload
  const reply = HAS_STORE ? load().answer(payload) : oldNodeNotice(payload)
  if (reply) writeSync(1, `${JSON.stringify(reply)}\n`)
}

try {
  main()
} catch (error) {
  try {
    // The parser's own message would quote the input.
    load().report(error instanceof SyntaxError ? 'The input was not JSON.' : error)
  } catch {
    // The bundle itself cannot be loaded, which `immune doctor` finds by sending a sample.
  }
}
