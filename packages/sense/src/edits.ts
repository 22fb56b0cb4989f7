import type { Call, FileEdit } from './call.ts'
import { joinPath } from './paths.ts'
import type { ShellCommand } from './shell-command.ts'
import { parseShell } from './shell.ts'
import { patchEdits } from './tool-edits.ts'

/** Every change that a call made to a file, with those of `cat > f <<EOF`, `echo >> f`, `tee`, `sed -i` and patches. */
export function editsOf(call: Call): FileEdit[] {
  if (call.command === undefined) return call.edits ?? []
  return parseShell(call.command, call.dialect).flatMap((command, index, all) => {
    if (command.role !== 'edit') return []
    const edits = commandEdits(command, command.joiner === '|' ? all[index - 1] : undefined)
    return edits.map((edit) => ({ ...edit, path: joinPath(command.folder, edit.path) }))
  })
}

function commandEdits(command: ShellCommand, source?: ShellCommand): FileEdit[] {
  const { program, args, heredoc } = command
  const operands = args.filter((arg) => arg && !arg.startsWith('-'))
  if (program === 'sed' || program === 'perl') return substitutions(operands)
  if (/patch$|^git$/.test(program)) return patchEdits(heredoc ?? args[0] ?? '')
  const paths = program === 'tee' ? operands : command.writes
  const after = program === 'tee' ? (heredoc ?? (source && printed(source))) : printed(command)
  if (after === undefined) return []
  const appends = command.appends || (program === 'tee' && args.includes('-a'))
  return paths.map((path) => (appends ? { path, before: '', after } : { path, after }))
}

function printed({ program, args, heredoc }: ShellCommand): string | undefined {
  if (program !== 'echo' && program !== 'printf') return heredoc
  const words = args.filter((arg) => !/^(?:-[neE]+|%s(?:\\n)?)$/.test(arg))
  return words.join(' ').replaceAll('\\n', '\n')
}

/** `before` is the pattern as written. A script that is no substitution counts as an addition of its own text. */
function substitutions(operands: string[]): FileEdit[] {
  const isScript = (operand: string, index: number): boolean => index === 0 || /^s([/|#,@]).*\1[gi]*$/.test(operand)
  const changes = operands.filter(isScript).map((script) => {
    const parts = /^[\d,$]*s([^\w\s\\])/.exec(script)
    if (!parts) return { before: '', after: script }
    const escaped = `\\${parts[1]}`
    const [, before = '', after = ''] = script.replaceAll(escaped, '\0').split(parts[1]!)
    return {
      before: before.replaceAll('\0', parts[1]!),
      after: after.replaceAll('\0', parts[1]!).replaceAll('\\n', '\n'),
    }
  })
  const paths = operands.filter((operand, index) => !isScript(operand, index))
  return paths.flatMap((path) => changes.map((change) => ({ path, ...change })))
}
