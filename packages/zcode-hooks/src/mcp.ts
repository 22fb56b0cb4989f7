// What ZCode runs as the plugin's MCP server.
import { join } from 'path'
import { HAS_STORE, OLD_NODE } from './node-version.ts'

if (HAS_STORE) (require(join(__dirname, 'commands.cjs')) as typeof import('./commands.ts')).serve()
else {
  console.error(OLD_NODE)
  process.exitCode = 1
}
