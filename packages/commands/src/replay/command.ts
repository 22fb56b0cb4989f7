import type { Command } from '../command.ts'

export const replay: Command = {
  name: 'replay',
  summary: 'Feed a trace to the engine, in a throwaway store',
  args: '<trace>',
  options: {
    'no-verdicts': { help: 'count nothing as held or failed: for recorded sessions, which never saw the advice' },
  },
  async run(context, [path], options) {
    // Loaded on use, so that quick commands do not pay for its schemas.
    const { replayTrace } = await import('./replay.ts')
    return replayTrace(context, path!, { verdicts: !options['no-verdicts'], json: !!options.json })
  },
}
