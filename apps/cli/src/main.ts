import { Engine } from '@immune/core'
import { createProgram } from './program.ts'

// Nobody's session waits on this process, so it can wait longer for the write lock than a hook does.
const engine = new Engine({ waitMs: 5000 })

// In a long run Node 24 grows its young generation to 128 MB, which would be half of what an import needs.
if (process.argv[2] === 'learn') process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1')

function progress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`)
  else if (text) process.stderr.write(`${text}\n`)
}

async function openDashboard(port?: number): Promise<string> {
  // Loaded only now, as the server and its page would slow every other command.
  const { startDashboard } = await import('@immune/dashboard')
  return (await startDashboard({ engine, cwd: process.cwd(), port })).url
}

process.on('exit', () => engine.close())
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // `immune list | head` closes the pipe early.
  if (error.code !== 'EPIPE') throw error
})
void createProgram({ engine, cwd: process.cwd(), progress, openDashboard }).parseAsync()
