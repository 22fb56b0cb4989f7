/** Programs that run their arguments as another command. */
import { asksForHelp, has, readOptions, splitAt, valueOf, type Options } from '../options.ts'
import { baseName, resolve } from '../paths.ts'
import { assign, lines, named, runScript, spend, subshell, substitute, UNKNOWN } from '../shell.ts'
import type { Invocation, Program } from '../shell.ts'
import { quoteAll } from './builtins.ts'
import { remoteShell } from './interpreters.ts'

/** Each field but `operands` lists words, separated by spaces. */
interface Wrapper {
  /** Options that take a value. */
  valued?: string
  /** Subcommands, one of which must come first. */
  verbs?: string
  /** How many operands of its own come before the command. */
  operands?: number
  /** Options with which it runs nothing. */
  inert?: string
  /** Options that name the command's folder. */
  folder?: string
  /** Options that give the command as a script. */
  script?: string
  isRemote?: boolean
}

export function wrappers(): [string, Program][] {
  const container = {
    valued:
      '-e --env --env-file -u --user -w --workdir -f --file -p --project-name -H --host --context -v --volume --mount --name --network --platform',
    operands: 1,
    isRemote: true,
  }
  const table: [string, Wrapper][] = [
    ...named<Wrapper>('sudo doas gsudo run0 pkexec', {
      valued: '-u --user -g --group -h --host -p --prompt -C -D --chdir -R -r --role -t --type -T -U',
      inert: '-l -e -v -V --edit',
      folder: '-D --chdir',
    }),
    [
      'env',
      { valued: '-u --unset -C --chdir -S --split-string -P', folder: '-C --chdir', script: '-S --split-string' },
    ],
    ...named('builtin nohup setsid unbuffer chronic busybox noglob nocorrect fakeroot winpty torsocks', {}),
    ...named('cross-env eatmydata xcrun arch firejail toybox snip', {}),
    ...named('proxychains proxychains4', { valued: '-f' }),
    ...named('timeout gtimeout', { valued: '-s --signal -k --kill-after', operands: 1 }),
    ...named('chroot taskset chrt gosu su-exec', { operands: 1 }),
    ...named('strace ltrace', { valued: '-e -o -p -s -u -E -P' }),
    ...named('npx bunx pnpx', { valued: '-p --package -c --call', script: '-c --call' }),
    ...named('npm pnpm yarn bundle asdf rbenv pyenv lerna', {
      verbs: 'exec dlx',
      valued: '-C --dir -F --filter -w --workspace -p --package',
    }),
    ...named('uv poetry pipenv pdm hatch pixi', { verbs: 'run', valued: '--with --python --project --directory -e' }),
    ...named('conda mamba micromamba', { verbs: 'run', valued: '-n --name -p --prefix' }),
    ...named('op doppler infisical dotenvx devbox', { verbs: 'run', valued: '--env-file -f -p -c' }),
    ...named('docker podman docker-compose', { ...container, verbs: 'exec run' }),
    ...named('kubectl oc', { ...container, valued: '-n --namespace -c --container --context', verbs: 'exec' }),
    ['unshare', { valued: '-S -G -R -w' }],
    ['nsenter', { valued: '-t --target' }],
    ['xvfb-run', { valued: '-n -s -e -f' }],
    ['screen', { valued: '-S -c -t' }],
    ['retry', { valued: '-t --times -d --delay' }],
    ['exec', { valued: '-a' }],
    ['time', { valued: '-f --format -o --output' }],
    ['nice', { valued: '-n --adjustment' }],
    ['ionice', { valued: '-c --class -n --classdata' }],
    ['stdbuf', { valued: '-i -o -e' }],
    ['caffeinate', { valued: '-t -w' }],
    ['sshpass', { valued: '-p -f -d -P' }],
    ['flock', { valued: '-w --wait --timeout -E -c --command', operands: 1, script: '-c --command' }],
    ['systemd-run', { valued: '-u --unit -p --property -E --setenv' }],
    ['dotenv', { valued: '-e -f -c -v' }],
    ['repo', { verbs: 'forall', valued: '-c -j', script: '-c' }],
    ['direnv', { verbs: 'exec', operands: 1 }],
    ['nix-shell', { valued: '--run --command', script: '--run --command' }],
    ['wsl', { valued: '-d --distribution -u --user --cd', folder: '--cd' }],
  ]
  return [
    ...table.map(([name, wrapper]): [string, Program] => [name, (call) => unwrap(call, wrapper)]),
    ['command', (call) => (/^-p?[vV]/.test(call.args[0] ?? '') ? `${call.args.at(-1)}\n` : unwrap(call, {}))],
    ...named<Program>('rtk shx', (call) =>
      unwrap({ ...call, args: call.args.slice(call.args[0] === 'proxy' ? 1 : 0) }, {}),
    ),
    ...named<Program>('mise nix aws-vault', afterSeparator),
    ['xargs', xargs],
    ['parallel', parallel],
  ]
}

function unwrap({ name, args, shell, stdin }: Invocation, wrapper: Wrapper): string | undefined {
  const flags: Options['flags'] = []
  const skipOptions = (words: string[]): string[] => {
    const options = readOptions(words, wrapper.valued, true)
    for (const flag of options.flags) flags.push(flag)
    return options.operands
  }
  let words = skipOptions(args)
  if (wrapper.isRemote && words[0] === 'compose') words = skipOptions(words.slice(1))
  if (wrapper.verbs && !wrapper.verbs.split(' ').includes(words[0] ?? '')) return undefined
  const isNewContainer = wrapper.isRemote && words[0] === 'run'
  if (wrapper.verbs) words = skipOptions(words.slice(1))
  if (wrapper.operands) words = skipOptions(words.slice(wrapper.operands))
  const options = { flags, operands: words }
  if (asksForHelp(options) || has(options, wrapper.inert ?? '')) return undefined
  // Without a mount, a new container has nothing to lose.
  if (isNewContainer && !has(options, '-v --volume --mount')) return undefined

  const folder = resolve(shell, valueOf(options, wrapper.folder ?? '') ?? '.')
  const isBuiltin = name === 'command' || name === 'builtin'
  const language = name === 'wsl' ? 'posix' : shell.language
  const inner = isBuiltin ? shell : wrapper.isRemote ? remoteShell(shell) : subshell(shell, language, folder)
  const start = words.findIndex((word) => !/^(?:\w+=|-$)/.test(word))
  for (const word of start < 0 ? [] : words.slice(0, start)) {
    const [key, value = ''] = splitAt(word, '=')
    assign(inner, key, [value])
  }
  const command = start < 0 ? [] : words.slice(start)
  const script = valueOf(options, wrapper.script ?? '')
  if (script !== undefined) return runScript(`${script} ${quoteAll(command)}`, inner, stdin)
  // Both of these hand the command to a shell, which expands `~` and reads a script from stdin.
  if (name === 'wsl' || (name === 'sudo' && has(options, '-s -i --shell --login'))) {
    if (command.length === 0) return runScript(stdin, inner, UNKNOWN)
    if (name === 'wsl')
      return runScript(command.map((word) => (/\s/.test(word) ? quoteAll([word]) : word)).join(' '), inner, stdin)
  }
  return shell.trial.run(command, inner, stdin)
}

function afterSeparator({ args, shell, stdin }: Invocation): string | undefined {
  const at = args.findIndex((arg) => arg === '--' || arg === '-c' || arg === '--command')
  return at < 0 ? undefined : shell.trial.run(args.slice(at + 1), subshell(shell), stdin)
}

/** The options of a proxy that the user named are unknown, so the command may start after any of them. */
export function runProxied({ name, args, shell, stdin }: Invocation): string | undefined {
  for (const proxy of shell.trial.proxies) {
    const [program = '', ...verbs] = proxy.trim().split(/\s+/)
    if (baseName(program).toLowerCase() !== name || verbs.some((verb, at) => args[at] !== verb)) continue
    for (let at = verbs.length; at < args.length; at++) {
      if (args[at]!.startsWith('-')) continue
      const inner = subshell(shell)
      if (args[at]!.includes(' ')) runScript(args[at]!, inner, stdin)
      else shell.trial.run(args.slice(at), inner, stdin)
      if (!/^-[^=]*$/.test(args[at - 1] ?? '') || args[at - 1] === '--') break
    }
    return UNKNOWN
  }
  return undefined
}

function xargs({ args, shell, stdin }: Invocation): string {
  const valued = '-I -J -n --max-args -P --max-procs -L -d --delimiter -a --arg-file -E -s'
  const options = readOptions(args, valued, true)
  const input = has(options, '-a --arg-file') ? UNKNOWN : stdin
  spend(shell, input.length)
  const placeholder = valueOf(options, '-I -J --replace') || (has(options, '-i --replace') ? '{}' : undefined)
  const run = (words: string[]): string => shell.trial.run(words, subshell(shell), UNKNOWN)
  if (options.operands.length === 0) return input
  if (!placeholder) return run(options.operands.concat(input.split(/\s+/).filter(Boolean)))
  return lines(input)
    .map((line) => run(options.operands.map((word) => substitute(shell, word, placeholder, line))))
    .join('')
}

function parallel({ args, shell, stdin }: Invocation): void {
  const { operands } = readOptions(args, '-j --jobs -n -N', true)
  spend(shell, stdin.length)
  const at = operands.indexOf(':::')
  const script = (at < 0 ? operands : operands.slice(0, at)).join(' ')
  for (const item of at < 0 ? lines(stdin) : operands.slice(at + 1)) {
    const template = script.includes('{}') ? script : `${script} {}`
    runScript(script ? substitute(shell, template, '{}', quoteAll([item])) : item, subshell(shell), UNKNOWN)
  }
}
