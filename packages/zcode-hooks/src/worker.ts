// The detached process that waits for the model, so that no hook does.
import { join } from 'path'

const { work } = require(join(__dirname, 'commands.cjs')) as typeof import('./commands.ts')
void work().then(() => process.exit(0))
