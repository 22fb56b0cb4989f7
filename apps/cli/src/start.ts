import { Engine } from '@immune/core'
import { createProgram } from './program.ts'

type Serve = (options: { engine: Engine; cwd: string; port?: number }) => Promise<string>

function progress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`)
  else if (text) process.stderr.write(`${text}\n`)
}

/** Runs the command line. `serve` starts the dashboard and gives its URL. */
export function start(serve?: Serve): void {
  // In a long run Node grows its young generation to 128 MB, which would be half of what an import needs.
  if (process.argv[2] === 'learn')
    process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1')

  // Nobody's session waits on this process, so it can wait longer for the write lock than a hook does.
  const [engine, cwd] = [new Engine({ waitMs: 5000 }), process.cwd()]
  process.on('exit', () => engine.close())
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // `immune list | head` closes the pipe early.
    if (error.code !== 'EPIPE') throw error
  })
  const openDashboard = serve && ((port?: number) => serve({ engine, cwd, port }))
  void createProgram({ engine, cwd, progress, openDashboard }).parseAsync()
}
