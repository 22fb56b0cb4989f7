import { runCommand } from '@immune/commands'
import { Engine } from '@immune/core'
import { startDashboard } from './server.ts'

const [engine, cwd] = [new Engine({ waitMs: 5000 }), process.cwd()]
const words = process.argv.slice(2)
const openDashboard = async (port?: number): Promise<string> => (await startDashboard({ engine, cwd, port })).url

if (words.includes('--help')) console.log('Usage: immune-dashboard [--port <number>] [--json]')
else {
  const { text, failed } = await runCommand(['ui', ...words].join(' '), { engine, cwd, openDashboard })
  console[failed ? 'error' : 'log'](text)
  process.exitCode = failed ? 1 : 0
}
