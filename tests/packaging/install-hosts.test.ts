import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { ROOT } from '../../scripts/workspace.ts'
import { desk, run, write } from './desk.ts'

const SCRIPT = [process.execPath, join(ROOT, 'scripts/install-hosts.ts')]

describe('install-hosts', () => {
  it('installs in the hosts that are there, prints the rest, and leaves an immune command', async () => {
    const { env, home, provideZcode } = desk()
    provideZcode()
    const { code, stdout } = await run(SCRIPT, { env })
    expect(code).toBe(0)
    expect(stdout).toMatch(/dsh is not on your PATH.*Installed Immune in ZCode.*export PATH=/s)
    const doctor = await run([join(home, '.local/bin/immune'), 'doctor'], { env, cwd: home })
    expect(doctor).toMatchObject({ code: 0, stdout: expect.stringMatching(/ZCode: .* learned and recalled/) })
    expect((await run([...SCRIPT, 'zcode'], { env })).stdout).toMatch(/^Installed Immune in ZCode.*The immune command/s)
  })

  it('leaves another program of that name alone', async () => {
    const { env, home } = desk()
    const other = write(join(home, '.local/bin/immune'), 'theirs')
    expect((await run([...SCRIPT, 'zcode'], { env })).stdout).toContain('was left alone')
    expect(readFileSync(other, 'utf8')).toBe('theirs')
  })
})
