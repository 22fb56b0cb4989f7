import { redact } from '@immune/sense'
import type { Command } from './command.ts'

const CONSEQUENCES = {
  off: 'The guard is off, so it would run. Turn it on with: immune config set guard deny',
  warn: 'It would run, and the model would then be warned.',
  ask: 'The host would ask you first.',
  deny: 'It would be denied.',
}

export const guard: Command = {
  name: 'guard',
  summary: "Explain the guard's verdict on a command, without running it",
  args: '<text...>',
  options: { powershell: { help: 'read it as PowerShell' } },
  run({ engine, cwd }, args, { powershell }) {
    const mode = engine.settings().values.guard
    const finding = engine.inspect({ tool: powershell ? 'pwsh' : 'bash', input: { command: args.join(' ') }, cwd })
    if (!finding) return { text: 'No rule matches: the command would be allowed.', data: { rule: null, mode } }
    const { rule, reason, safer } = finding
    const lines = [
      `Rule ${rule}: ${reason}`,
      `Matched: ${redact(finding.command)}`,
      `Safer: ${safer}`,
      CONSEQUENCES[mode],
    ]
    return { text: lines.join('\n'), data: { rule, reason, safer, mode } }
  },
}
