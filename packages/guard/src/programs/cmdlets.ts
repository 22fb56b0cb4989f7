/** PowerShell's cmdlets and their aliases, and the commands of cmd.exe that share those names. */
import { readParameters } from '../options.ts'
import { matchesEverything, parentOf, resolve } from '../paths.ts'
import { lines, named, report, runScript, subshell, UNKNOWN, type Invocation, type Program } from '../shell.ts'
import { changeFolder, popFolder, pushFolder } from './builtins.ts'
import { judgeDeletion } from './files.ts'

export function cmdlets(): [string, Program][] {
  return [
    ...named('ri rm rmdir rd del erase', windowsRemove),
    ...named('get-childitem gci ls dir', listChildren),
    ...named('set-location sl cd chdir push-location pushd', setLocation),
    ...named<Program>('pop-location', ({ shell }) => popFolder(shell)),
    ...named<Program>('get-location gl', ({ shell }) => shell.folder),
    ...named<Program>('get-item gi resolve-path rvpa convert-path write-output write', (call) =>
      paths(call).join('\n'),
    ),
    ...named<Program>('sort-object sort', ({ stdin }) => stdin),
    ...named<Program>('select-object select', ({ args, stdin }) =>
      args.some((arg) => /^-[fl]/i.test(arg)) ? UNKNOWN : stdin,
    ),
    ['join-path', (call) => paths(call).join('/')],
    ['split-path', (call) => (call.args.length === 1 ? parentOf(resolve(call.shell, call.args[0]!)) : UNKNOWN)],
    ...named<Program>('invoke-expression iex', (call) =>
      call.shell.trial.interpret(paths(call).join('\n'), call.shell, UNKNOWN),
    ),
    ...named('start-process saps start', startProcess),
    ...named<Program>('format-volume clear-disk remove-partition', ({ args, shell }) => {
      if (!isRehearsal(args)) report(shell, 'disk-write')
    }),
  ]
}

function isRehearsal(args: string[]): boolean {
  return readParameters(args, '').switches.has('whatif') || args.some((arg) => /^(?:[-/]\?|--help|-wi)$/i.test(arg))
}

/** The operands, or else what was piped in. */
function paths({ args, stdin }: Invocation): string[] {
  const { operands } = readParameters(args, '')
  return operands.length > 0 ? operands : lines(stdin)
}

function isNarrowed(values: Map<string, string>): boolean {
  return ['filter', 'include'].some((name) => !matchesEverything(values.get(name) ?? '*'))
}

/** One reader for three spellings, as `rm`, `rd` and `del` each mean more than one program on Windows. */
export function windowsRemove({ args, shell, stdin }: Invocation): string {
  const isSwitch = (arg: string): boolean => /^(?:\/[sqfp]|\/a(?::?[-a-z]{1,4})?)+$/i.test(arg)
  const isUnixFlag = (arg: string): boolean => /^(?:-[rfv]{2,3}|--[a-z-]*)$/i.test(arg)
  const { values, switches, operands } = readParameters(
    args.filter((arg) => !isSwitch(arg) && !isUnixFlag(arg)),
    'recurse force',
    'filter include exclude',
  )
  if (isRehearsal(args) || isNarrowed(values)) return ''
  const isRecursive =
    switches.has('recurse') ||
    args.some((arg) => (isSwitch(arg) && /\/s/i.test(arg)) || (isUnixFlag(arg) && /^-(?:\w*r|-rec)/i.test(arg)))
  for (const target of operands.length > 0 ? operands : lines(stdin)) judgeDeletion(shell, target, isRecursive)
  return ''
}

function listChildren({ args }: Invocation): string {
  const { values, operands } = readParameters(
    args,
    'recurse force file directory',
    'filter include exclude depth attributes',
  )
  // A second operand is the filter.
  const [folder = '.', filter = '*'] = operands
  return isNarrowed(values) || !matchesEverything(filter) ? UNKNOWN : `${folder}/*`
}

function setLocation({ name, args, shell }: Invocation): string {
  const target = readParameters(args, '').operands.find((operand) => !/^\/d$/i.test(operand))
  if (name.startsWith('push')) pushFolder(shell)
  return changeFolder(shell, target ?? (shell.language === 'cmd' || name.startsWith('push') ? '.' : '~'))
}

function startProcess({ args, shell }: Invocation): void {
  const at = args.findIndex((arg) => /^-(?:args|argu\w*)$/i.test(arg))
  const isOwn = (arg: string): boolean => /^-(?:wait|nonewwindow|passthru|filepath)$/i.test(arg)
  const takesValue = (arg = ''): boolean => /^-(?:verb|windowstyle|workingdirectory|redirect\w+)$/i.test(arg)
  const [program = '', ...rest] = args.filter(
    (arg, index) => index !== at && !isOwn(arg) && !takesValue(arg) && !takesValue(args[index - 1]),
  )
  // The arguments are joined into one command line, which the new process splits again.
  if (!isRehearsal(args)) runScript(`"${program}" ${rest.join(' ')}`, subshell(shell, 'cmd'), UNKNOWN)
}
