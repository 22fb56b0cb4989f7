import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { stage } from '../../../tests/support/story.ts'
import { AGENT_TOOLS, runCommand } from '../src/index.ts'

/** A stage on which commands can be typed and the agent's tools called. */
export function workbench(options = {}) {
  const staged = stage(options)
  const context = { engine: staged.engine, cwd: staged.cwd }
  const elsewhere = join(staged.root, 'blog')
  mkdirSync(elsewhere)
  return {
    ...staged,
    elsewhere,
    run: (line, more = {}): Promise<any> => runCommand(line, { ...context, ...more }),
    tool: (name, args, more = {}): any =>
      AGENT_TOOLS.find((one) => one.name === name).run({ ...context, ...more }, args),
  }
}
