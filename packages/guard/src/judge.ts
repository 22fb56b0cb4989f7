import { clip } from '@immune/sense'
import { interpretCmd } from './languages/cmd.ts'
import { interpretPosix } from './languages/posix.ts'
import { interpretPowerShell } from './languages/powershell.ts'
import { MAX_COMMAND_CHARS, workAllowance } from './limits.ts'
import { baseName, normalise, UNKNOWN_FOLDER } from './paths.ts'
import { run } from './programs/run.ts'
import { findingFor, type Finding, type Obstacle } from './rules.ts'
import { isPlainlyHarmless } from './screen.ts'
import { nested, runScript, spend, UNKNOWN, Verdict, type Shell, type Trial } from './shell.ts'

export interface JudgeOptions {
  /** `posix` by default. */
  dialect?: 'posix' | 'powershell'
  /** The folder that the command starts in. */
  cwd?: string
  /** The user's home folder. The usual places for one are known without it. */
  home?: string
  disabledRules?: readonly string[]
  /** More programs that run their arguments as a command, each with any subcommand: `mytool`, `mytool exec`. */
  proxies?: readonly string[]
  /** The branch checked out in a folder. Asked only when the verdict may depend on it. */
  branchOf?: (folder: string) => string | undefined
}

const SHOWN_COMMAND_CHARS = 200

/** Finds the first destructive thing that a command would do. It runs nothing and reads no file. */
export function judge(command: string, options: JudgeOptions = {}): Finding | undefined {
  const refuse = (obstacle: Obstacle): Finding | undefined =>
    options.disabledRules?.includes('unanalysable')
      ? undefined
      : findingFor('unanalysable', clip(command, SHOWN_COMMAND_CHARS), obstacle)

  if (command.length > MAX_COMMAND_CHARS) return refuse('size')
  if (isPlainlyHarmless(command)) return undefined
  const shell = startShell(command.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n'), options)
  try {
    runScript(shell.trial.command, shell, UNKNOWN)
  } catch (error) {
    // The parser recurses over some expressions without a limit of its own.
    if (error instanceof RangeError) return refuse('depth')
    if (!(error instanceof Verdict)) throw error
    return error.obstacle ? refuse(error.obstacle) : findingFor(error.rule, shown(shell.trial.source))
  }
  return shell.trial.isMalformed ? refuse('syntax') : undefined
}

function shown(source: string): string {
  return clip(source.trim().replaceAll(UNKNOWN, '…'), SHOWN_COMMAND_CHARS)
}

function interpret(script: string, shell: Shell, stdin: string): string {
  spend(shell, script.length + 20)
  const interpreters = { posix: interpretPosix, powershell: interpretPowerShell, cmd: interpretCmd }
  return nested(shell, () => interpreters[shell.language](script, shell, stdin))
}

function startShell(command: string, options: JudgeOptions): Shell {
  const absolute = (path: string): string => normalise(path.replaceAll('\\', '/'), UNKNOWN_FOLDER)
  const home = absolute(options.home || '/home/user')
  const project = absolute(options.cwd || 'project')
  const branches = new Map<string, string | undefined>()
  const trial: Trial = {
    command,
    home,
    project,
    disabledRules: options.disabledRules ?? [],
    proxies: options.proxies ?? [],
    branchOf(folder) {
      if (folder !== project && folder.includes(UNKNOWN)) return undefined
      if (!branches.has(folder))
        branches.set(folder, options.branchOf?.(folder === project ? options.cwd || '.' : folder))
      return branches.get(folder)
    },
    checkouts: new Map(),
    clones: new Set(),
    gitAliases: new Map(),
    files: new Map(),
    interpret,
    run,
    source: command,
    isMalformed: false,
    depth: 0,
    workLeft: workAllowance(command.length),
  }
  const environment = {
    HOME: home,
    USERPROFILE: home,
    HOMEDRIVE: '',
    HOMEPATH: home,
    USER: baseName(home),
    USERNAME: baseName(home),
    LOGNAME: baseName(home),
    SHELL: 'sh',
    COMSPEC: 'cmd',
    SYSTEMDRIVE: 'C:',
    SYSTEMROOT: 'C:/Windows',
    WINDIR: 'C:/Windows',
    PROGRAMFILES: 'C:/Program Files',
    PROGRAMDATA: 'C:/ProgramData',
  }
  const variables = new Map(Object.entries(environment).map(([name, value]) => [name, [value]]))
  return { trial, language: options.dialect ?? 'posix', variables, functions: new Map(), traps: [], folder: project }
}
