import type { Command } from '../command.ts'

/** `commands` are those that a fixture's `command` lines may run. */
export function replayCommand(commands: Command[]): Command {
  return {
    name: 'replay',
    summary: 'Feed traces, or folders of them, to the engine in a throwaway store, and check their expectations',
    args: '<paths...>',
    options: {
      'no-verdicts': { help: 'count nothing as held or failed: for recorded sessions, which never saw the advice' },
    },
    async run(context, paths, options) {
      // Loaded on use, so that quick commands do not pay for its schemas.
      const { replayTraces } = await import('./replay.ts')
      return replayTraces(context, paths, { verdicts: !options['no-verdicts'], json: !!options.json, commands })
    },
  }
}
