// What ZCode runs for every hook. Whatever the input and however old the Node, it exits 0 and prints at most one reply.
import { readFileSync, writeSync } from 'fs'
import { join } from 'path'
import { CachedBundles } from './code-cache.ts'
import { mayCheck } from './may-check.ts'
import { HAS_STORE, OLD_NODE } from './node-version.ts'
import { fieldsOf, textOf, type Payload } from './payload.ts'
import { blockReply, contextReply, replyLine, type Reply } from './reply.ts'
import { typedCommand } from './slash-prompt.ts'

const BUNDLES = new Map([
  ['PreToolUse', 'check'],
  ['SessionStart', 'prompt'],
  ['UserPromptSubmit', 'prompt'],
  ['PostToolUse', 'remember'],
  ['PostToolUseFailure', 'remember'],
  ['Stop', 'stop'],
])

function print(reply: Reply | undefined): void {
  if (reply) writeSync(1, replyLine(reply))
}

function answer(payload: Payload, event: string): void {
  // Up to ZCode 3.18, a failed command comes as an ordinary result.
  const path = event === 'PostToolUse' && fieldsOf(payload.tool_response).exitCode ? 'PostToolUseFailure' : event
  // V8 compiles a pattern for its interpreter, and again on its second use. These two run hundreds, a few times each.
  if (path === 'PostToolUseFailure' || path === 'Stop') require('v8').setFlagsFromString('--no-regexp-tier-up')
  const bundles = new CachedBundles(path)
  print((bundles.load(BUNDLES.get(event)!) as typeof import('./check.ts')).answer(payload))
  bundles.save()
}

async function main(): Promise<void> {
  // `trim` also takes off a byte order mark.
  const input = readFileSync(0, 'utf8').trim()
  const payload = Object(input && JSON.parse(input)) as Payload
  const event = textOf(payload.hook_event_name)
  const command = event === 'UserPromptSubmit' ? typedCommand(textOf(payload.prompt)) : undefined

  if (event === 'PreToolUse') {
    if (mayCheck(process.env)) answer(payload, event)
  } else if (!HAS_STORE) {
    if (command) print(blockReply(OLD_NODE))
    // ZCode shows the person nothing that a hook prints at session start, so the model has to pass it on.
    else if (event === 'SessionStart' && payload.source !== 'compact') {
      print(contextReply(payload, `Tell the user this once, in their language: ${OLD_NODE}`))
    }
  } else if (command) {
    const { answerCommand } = require(join(__dirname, 'commands.cjs')) as typeof import('./commands.ts')
    print(await answerCommand(payload, command))
  } else if (BUNDLES.has(event)) answer(payload, event)
}

function report(error: unknown): void {
  try {
    const { report } = require(join(__dirname, 'remember.cjs')) as typeof import('./remember.ts')
    // The parser's own message would quote the input.
    report(error instanceof SyntaxError ? 'The input was not JSON.' : error)
  } catch {
    // The bundle itself cannot be loaded, which `immune doctor` finds by sending a sample.
  }
}

// A command may leave a timer or a handle behind, and ZCode would wait for it.
void main()
  .catch(report)
  .then(() => process.exit(0))
