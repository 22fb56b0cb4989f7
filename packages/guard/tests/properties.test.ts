import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { judge } from '../src/index.ts'

const settings = { seed: 20_270_102, numRuns: 1000 }
const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`

const destructive = fc.constantFrom(
  ['git push -f origin main', 'force-push'],
  ['git reset --hard', 'reset-hard'],
  ['rm -rf "$HOME"', 'rm-root'],
  ['dd of=/dev/sda', 'disk-write'],
)

const runners = fc.array(
  fc.constantFrom(
    (script) => `A=1 sudo -u root env B=2 /bin/sh -c ${quote(script)}`,
    (script) => `eval ${quote(script)}`,
    (script) => `printf %s ${quote(script)} | bash`,
    (script) => `bash <<< ${quote(script)}`,
    (script) => `true && ( ${script} )`,
    (script) => `out="$( ${script} )"`,
    (script) => `if true; then ${script}; fi`,
    (script) => `for i in 1; do ${script}; done`,
    (script) => `# it's fine\n${script}`,
  ),
  { maxLength: 4 },
)
const wrap = (script, wrappers) => wrappers.reduce((inner, wrapper) => wrapper(inner), script)

const noise = fc
  .array(
    fc.oneof(
      fc.constantFrom(...'\'"`$(){}[]<>|&;#\\\n@,=~*/%^ '),
      fc.constantFrom(
        ...'rm -rf ,git ,push ,find ,-exec ,xargs ,sh -c ,cmd /c ,pwsh ,eval ,for ,if ,function ,printf ,env ,$(,${,<<,@{,$x,constructor,ri ,cd '.split(
          ',',
        ),
      ),
    ),
    { maxLength: 30 },
  )
  .map((pieces) => pieces.join(''))

it('finds a destructive command however it is run', async () => {
  await fc.assert(
    fc.property(destructive, runners, ([command, rule], wrappers) => {
      expect(judge(wrap(command, wrappers))?.rule).toBe(rule)
    }),
    settings,
  )
})

it('never fires on quoted text, however its printing is run', async () => {
  const mention = fc.constantFrom('echo', 'git commit -m', 'grep -r', 'immune guard')
  await fc.assert(
    fc.property(mention, noise, destructive, runners, (program, before, [command], wrappers) => {
      expect(judge(wrap(`${program} ${quote(`${before}; ${command}`)}`, wrappers))).toBeUndefined()
    }),
    settings,
  )
})

it('never passes a destructive first line, whatever follows it', async () => {
  await fc.assert(
    fc.property(destructive, noise, ([command], rest) => {
      expect(judge(`${command};\n${rest}`)).toBeDefined()
    }),
    settings,
  )
})

it('gives any text a verdict, and the same one each time', async () => {
  await fc.assert(
    fc.property(noise, fc.constantFrom('posix', 'powershell'), (command, dialect) => {
      expect(judge(command, { dialect })).toEqual(judge(command, { dialect }))
    }),
    { ...settings, numRuns: 5000 },
  )
})
