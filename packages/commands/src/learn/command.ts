import type { Command } from '../command.ts'

export const learn: Command = {
  name: 'learn',
  summary: "Learn from this project's past sessions in DSH, ZCode, Claude Code and Codex, or from the logs named",
  args: '[path...]',
  options: {
    all: { help: "every project's history" },
    'dry-run': { help: 'show what would be learned, and change nothing' },
    session: { value: 'id', help: 'only the session whose id starts with this' },
    record: {
      value: 'file',
      help: 'write the latest session as a redacted fixture for "immune replay", and learn nothing',
    },
  },
  async run(context, paths, options) {
    // Loaded on use, so that quick commands do not pay for the readers.
    const { runLearn } = await import('./learn.ts')
    return runLearn(context, paths, options)
  },
}
