import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { fingerprint } from '../src/index.ts'
import { bash, SEEDED, tool } from './calls.ts'

it('finds the error at the end of 50 MB, and keeps little', () => {
  const call = bash('make', `${'compiling a file\n'.repeat(3_000_000)}error: the disk is full`, { exitCode: 2 })
  expect(call.symptoms[0]!.line).toBe('error: the disk is full')
  expect(JSON.stringify(call).length).toBeLessThan(4000)
})

it('removes colour codes and control bytes', () => {
  const call = bash('make', '\0\x01\x02\n10%\r99%\r\x1b[31merror\x1b[0m: no space left\r\n', { exitCode: 2 })
  expect(call.symptoms[0]!.line).toBe('error: no space left')
  expect(call.output).toBe('\n10%\n99%\nerror: no space left')
})

it('keeps the command after a 1 MB here-document', () => {
  const call = bash(`cat > a.py <<EOF\n${'x = 1\n'.repeat(200_000)}EOF\npython a.py`)
  expect(call.command!.length).toBeLessThan(17_000)
  expect(fingerprint(call)).toBe('python a.py')
})

it.each(['$(', '(', '{ ', '`', 'if a; then ', '${a:-', 'sh -c ', 'npx '])('takes %j nested 5,000 deep', (opening) => {
  expect(bash(`${opening.repeat(5000)}make`, '', { exitCode: 1 }).outcome).toBe('failure')
})

it('gives plain JSON for any input', async () => {
  const name = fc.constantFrom('bash', 'edit', 'MultiEdit', 'apply_patch', 'read', 'other')
  const fields = fc.dictionary(
    fc.constantFrom('command', 'file_path', 'edits', 'old_string', 'input', '__proto__'),
    fc.jsonValue(),
  )
  const property = fc.property(
    name,
    fc.oneof(fields, fc.jsonValue()),
    fc.string({ unit: 'binary' }),
    fc.boolean(),
    (which, input, output, isError) => {
      const call = tool(which, input, { output, isError })
      expect(call.symptoms.length > 0).toBe(call.outcome === 'failure')
      expect(JSON.parse(JSON.stringify(call)).symptoms).toEqual(call.symptoms)
    },
  )
  await fc.assert(property, SEEDED)
})
