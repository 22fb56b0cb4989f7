// What ZCode runs for every hook. Whatever the input and however old the Node, it exits 0 and prints at most one reply.
import { readFileSync, writeSync } from 'fs'
import { join } from 'path'
import { CachedBundles } from './code-cache.ts'
import { HAS_STORE, OLD_NODE } from './node-version.ts'
import { textOf, type Payload } from './payload.ts'
import { blockReply, contextReply, replyLine, type Reply } from './reply.ts'
import { typedCommand } from './slash-prompt.ts'

const REMEMBERED = ['SessionStart', 'UserPromptSubmit', 'PostToolUse', 'PostToolUseFailure', 'Stop']

function print(reply: Reply | undefined): void {
  if (reply) writeSync(1, replyLine(reply))
}

function answerWith(bundle: 'check' | 'remember' | 'stop', payload: Payload, event: string): void {
  const bundles = new CachedBundles(event)
  print((bundles.load(bundle) as typeof import('./check.ts')).answer(payload))
  bundles.save()
}

async function main(): Promise<void> {
  // `trim` also takes off a byte order mark.
  const input = readFileSync(0, 'utf8').trim()
  const payload = Object(input && JSON.parse(input)) as Payload
  const event = textOf(payload.hook_event_name)
  const command = event === 'UserPromptSubmit' ? typedCommand(textOf(payload.prompt)) : undefined

  if (event === 'PreToolUse') answerWith('check', payload, event)
  else if (!HAS_STORE) {
    if (command) print(blockReply(OLD_NODE))
    // ZCode shows the person nothing that a hook prints at session start, so the model has to pass it on.
    else if (event === 'SessionStart' && payload.source !== 'compact') {
      print(contextReply(payload, `Tell the user this once, in their language: ${OLD_NODE}`))
    }
  } else if (command) {
    const { answerCommand } = require(join(__dirname, 'commands.cjs')) as typeof import('./commands.ts')
    print(await answerCommand(payload, command))
  } else if (REMEMBERED.includes(event)) answerWith(event === 'Stop' ? 'stop' : 'remember', payload, event)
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

// All output is written by now, and tearing Node down in order takes as long as the quickest hook does.
void main()
  .catch(report)
  .then(() => process.exit(0))
