// An entry of its own, as the server and its page would slow every other command.
import { startDashboard } from '@immune/dashboard'
import { start } from './start.ts'

start(async (options) => (await startDashboard(options)).url)
