import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { fingerprint, fingerprints, parseShell, shellInput } from '../src/index.ts'
import { bash, SEEDED, tool } from './calls.ts'

describe('parseShell', () => {
  it('lists the commands of a chain with their roles', () => {
    expect(parseShell('cd web && TZ=UTC sudo -u ci timeout 5 npm test -- "a b" 2>&1 >out.log | tail -5')).toEqual([
      { program: 'cd', args: ['web'], env: {}, wrappers: [], role: 'navigate', text: 'cd web', writes: [] },
      {
        program: 'npm',
        args: ['test', '--', 'a b'],
        env: { TZ: 'UTC' },
        wrappers: ['sudo', 'timeout'],
        role: 'work',
        text: 'TZ=UTC sudo -u ci timeout 5 npm test -- "a b"',
        writes: ['out.log'],
        joiner: '&&',
        folder: 'web',
      },
      {
        program: 'tail',
        args: ['-5'],
        env: {},
        wrappers: [],
        role: 'filter',
        text: 'tail -5',
        writes: [],
        joiner: '|',
        folder: 'web',
      },
    ])
  })

  it("ends a subshell's folder with the subshell, and looks inside sh -c", () => {
    const commands = parseShell(`(cd a/b && cd .. && make); A=1 bash -c 'go vet'`).filter(({ role }) => role === 'work')
    expect(commands.map(({ program, folder, env }) => [program, folder, env])).toEqual([
      ['make', 'a', {}],
      ['go', undefined, { A: '1' }],
    ])
  })

  it('reads PowerShell', () => {
    expect(
      parseShell('$env:MODE = "a b"; Set-Location web; .\\build.ps1 -Fast 2>&1 | Select-Object -Last 5', 'powershell'),
    ).toMatchObject([
      { role: 'navigate', env: { MODE: 'a b' } },
      { role: 'navigate' },
      { role: 'work', program: '.\\build.ps1', args: ['-Fast'], folder: 'web' },
      { role: 'filter' },
    ])
  })

  it('gives back the words of any argv', async () => {
    const property = fc.property(fc.array(fc.string()), (args) => {
      expect(parseShell(shellInput('shell', { command: ['frob', ...args] })!.command)[0]!.args).toEqual(args)
    })
    await fc.assert(property, SEEDED)
  })

  it('takes any text', async () => {
    const piece = fc.constantFrom(
      ...'a cd sudo sh -c $( ( ) { } ` " \' \\ | && ; <<E E > if then fi A=1 \n'.split(' '),
      ' ',
    )
    const property = fc.property(
      fc.array(piece, { maxLength: 40, size: 'max' }),
      fc.constantFrom('bash', 'pwsh'),
      (pieces, name) => {
        expect(fingerprint(tool(name, { command: pieces.join(' ') }))).not.toBe('')
      },
    )
    await fc.assert(property, SEEDED)
  })
})

describe('fingerprint', () => {
  it.each([
    ['cd web && CI=1 npm run -s lint -- --fix 2>&1 | tail', 'npm run lint'],
    ['npm run test', 'npm test'],
    ['npm i -D left-pad', 'npm install'],
    ['pnpm --filter api run build', 'pnpm build'],
    ['npx -y vitest@2 run a.test.ts', 'vitest'],
    ['uv run pytest -x', 'pytest'],
    ['.venv/bin/python3.12 -m pytest tests/a.py', 'pytest'],
    ['python3 -m pip install x', 'pip install'],
    ['node --expose-gc tools/build.mjs --fast', 'node build.mjs'],
    ['node -e "1 + 1"', 'node -e'],
    ['python manage.py migrate shop', 'python manage.py migrate'],
    ['git -C api push origin main', 'git push'],
    ['make -j 4 clean check V=1', 'make check'],
    ['docker compose up -d', 'docker compose up'],
    ['mkdir -p out && gcc a.c && rm a.out', 'gcc'],
    ['./bin/test -v a.py', 'bin/test'],
    ['cat a | grep b', 'cat'],
  ])('of %s is %s', (command, expected) => expect(fingerprint(bash(command))).toBe(expected))

  it('blames the command that the error names', () => {
    const call = bash('protoc a.proto && go build', 'bash: protoc: command not found', { exitCode: 127 })
    expect(fingerprints(call)).toEqual(['protoc', 'go build'])
    expect(fingerprint(call)).toBe('protoc')
  })

  it('is the kind of a file tool, and the name of any other', () => {
    expect([tool('MultiEdit', {}), tool('WebFetch', {})].map(fingerprint)).toEqual(['edit', 'WebFetch'])
  })
})
