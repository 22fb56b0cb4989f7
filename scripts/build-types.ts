// Writes the current package's dist/index.d.ts. tsup would need a compiler API that TypeScript 7 does not have.
import { isAbsolute } from 'node:path'
import { build } from 'rolldown'
import { dts } from 'rolldown-plugin-dts'

const { default: manifest } = await import(`file://${process.cwd()}/package.json`, { with: { type: 'json' } })
/** A sibling that is compiled in is not there for the package's users, so its types are copied in too. */
const isCompiledIn = (id: string): boolean => id.startsWith('@immune/') && !manifest.dependencies?.[id]

await build({
  input: './src/index.ts',
  external: (id) => !id.startsWith('.') && !isAbsolute(id) && !isCompiledIn(id),
  plugins: [dts({ dtsOnly: true, logger: { ...console, info() {} } })],
  output: { dir: 'dist' },
})
