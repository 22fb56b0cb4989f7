import { InputError } from '@immune/core'
import type { Command } from './command.ts'
import { wholeOption } from './words.ts'

export const ui: Command = {
  name: 'ui',
  summary: 'Start the dashboard and print its address',
  options: { port: { value: 'number', help: 'default: 7788, or the next free one' } },
  async run({ openDashboard }, _, options) {
    if (!openDashboard)
      throw new InputError('The dashboard cannot be started from here. Run "immune ui" in a terminal.')
    const url = await openDashboard(wholeOption(options, 'port', 65_535))
    return { text: `Dashboard: ${url}`, data: { url } }
  },
}
