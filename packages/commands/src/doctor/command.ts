import type { Command } from '../command.ts'

export const doctor: Command = {
  name: 'doctor',
  summary: 'Check Node, the store, the settings and each host, and say how to fix what is wrong',
  options: { 'clear-faults': { help: 'list the recorded faults once more, then forget them' } },
  async run(context, _, options) {
    const { examine } = await import('./examine.ts')
    return examine(context, { clearFaults: options['clear-faults'] === true })
  },
}
