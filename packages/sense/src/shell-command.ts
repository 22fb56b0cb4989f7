import { baseName } from './paths.ts'

/** One simple command of a shell line. */
export interface ShellCommand {
  /** As written, such as `.venv/bin/python`, after any wrappers. Empty for a bare assignment. */
  program: string
  args: string[]
  /** The variables that this command sets: before the program, through `env`, or with `export`. */
  env: Record<string, string>
  /** Programs that only run the real one: sudo, env, timeout, time. */
  wrappers: string[]
  /** This command's source, with its variables and wrappers but without redirections. */
  text: string
  /** Where earlier `cd`s in the line have led. */
  folder?: string
  /** `filter` only trims a pipe's output. `navigate` changes the shell itself: `cd`, `export`, `source`. */
  role: 'look' | 'filter' | 'navigate' | 'edit' | 'work'
  /** What joins it to the command before. */
  joiner?: '&&' | '||' | '|' | ';'
  /** Files that its output is redirected to. */
  writes: string[]
  /** Set when the redirection is `>>`. */
  appends?: true
  heredoc?: string
}

/** What a dialect's parser finds: `words` still begins with any assignments and wrappers. */
export type RawCommand = Pick<ShellCommand, 'text' | 'joiner' | 'writes' | 'appends' | 'heredoc'> & { words: string[] }

/** Each wrapper, with its flags that take a value. */
const WRAPPERS: Record<string, string[]> = {
  sudo: ['-u', '-g', '-C'],
  doas: ['-u'],
  env: ['-u', '-C'],
  timeout: ['-k', '-s'],
  gtimeout: ['-k', '-s'],
  time: ['-f', '-o'],
  nice: ['-n'],
  nohup: [],
  setsid: [],
  stdbuf: [],
  exec: [],
  command: [],
  xargs: ['-I', '-n', '-P', '-d', '-L'],
  'xvfb-run': ['-s'],
  'cross-env': [],
}

const NAVIGATES =
  /^(?:|cd|pushd|popd|export|unset|set|source|\.|shopt|ulimit|umask|deactivate|(?:set|push|pop)-location)$/
const VIEWS =
  /^(?:cat|bat|head|tail|less|more|[ef]?grep|rg|ag|ack|sed|awk|cut|sort|uniq|wc|tr|nl|jq|yq|column|tee|tac|xxd|od|hexdump|strings|base64|findstr|select-\w+|where-object|sort-object|measure-object|format-\w+|out-(?:string|host|null))$/
const LOOKS =
  /^(?:ls|ll|dir|tree|find|fd|pwd|echo|printf|which|where|whereis|type|command|file|stat|du|df|ps|pgrep|lsof|ss|netstat|env|printenv|whoami|id|uname|hostname|date|diff|cmp|comm|test|\[|\[\[|true|false|:|yes|seq|break|continue|return|shift|exit|sleep|wait|read|man|realpath|readlink|dirname|basename|nproc|free|ldd|nm|(?:md5|sha\d+)sum|get-\w+|test-path|resolve-path|write-(?:host|output))$/
/** Programs that only look when given these arguments. */
const LOOKING_ARGS: [program: RegExp, args: RegExp][] = [
  [
    /^git$/,
    /^(?:(?:-C \S+|--no-pager) )*(?:status|log|diff|show|blame|grep|ls-\w+|rev-\w+|cat-file|reflog|describe|shortlog|merge-base|check-ignore|for-each-ref|(?:stash|worktree|sparse-checkout|submodule) (?:list|show|status)|config (?:--\w+ )?(?:--get\S*|--list|-l|[\w.]+$)|(?:branch|tag|remote)(?: -[avrl]+| --(?:show-current|list|all|contains)\b.*)*$)(?: |$)/,
  ],
  [/^(?:gh|glab)$/, /^(?:\w+ (?:view|list|diff|status|checks)\b|api (?!.*(?:-X|--method|-[fF] )))/],
  [
    /^(?:npm|pnpm|yarn|pip[\d.]*|gem|brew|conda|apt|composer|cargo|go)$/,
    /^(?:ls|list|show|view|info|why|freeze|search|tree|doc|env)\b(?! -w)/,
  ],
  [/^python[\d.]*$/, /^-m pip (?:list|show|freeze)\b/],
  [/^(?:docker|podman|kubectl)$/, /^(?:compose )?(?:ps|logs|images|inspect|get|describe)\b/],
  [/^(?:psql|sqlite3|mysql)$/, /(?:^| )(?:\\[dl]\w*|\.(?:tables|schema))(?: [\w.]+)?$/],
  [/^make$/, /^(?:--version|(?:--)?help)$/],
  [/^(?:journalctl|dmesg|apt-cache|dpkg-query)$/, /^/],
  [/^(?!make$)/, /^(?:--?version|-V|version|help)$|(?:^| )--help$/],
]

/** A program's name without its folder, case or Windows extension. */
export function programName(program: string): string {
  return baseName(program)
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat)$/, '')
}

export function toCommand({ words, ...rest }: RawCommand): ShellCommand {
  const env: [string, string][] = []
  const wrappers: string[] = []
  let at = 0
  const takeAssignment = (word: string): boolean => {
    const name = /^[A-Za-z_]\w*(?==)/.exec(word)?.[0]
    if (name) env.push([name, word.slice(name.length + 1)])
    return name !== undefined
  }
  for (; at < words.length; at++) {
    if (takeAssignment(words[at]!)) continue
    const name = programName(words[at]!)
    if (
      !Object.hasOwn(WRAPPERS, name) ||
      at === words.length - 1 ||
      (name === 'command' && /^-v$/i.test(words[at + 1]!))
    )
      break
    wrappers.push(name)
    while (/^(?:-|\d+(?:\.\d+)?[smhd]?$)/.test(words[at + 1] ?? ''))
      at += WRAPPERS[name]!.includes(words[at + 1]!) ? 2 : 1
  }
  const program = words[at] ?? ''
  const args = words.slice(at + 1)
  if (program === 'export') args.forEach(takeAssignment)
  return {
    program,
    args,
    env: Object.fromEntries(env),
    wrappers,
    role: isProjectScript(program) ? 'work' : roleOf(programName(program), args, rest),
    ...rest,
  }
}

/** `bin/test` is not the shell's `test`. */
export function isProjectScript(program: string): boolean {
  return /^(?!\/(?:usr\/)?bin\/).*\/(?:test|find|set|diff|wait|read|env|type)$/.test(program)
}

function roleOf(
  name: string,
  args: string[],
  { joiner, writes, heredoc }: Omit<RawCommand, 'words'>,
): ShellCommand['role'] {
  if (NAVIGATES.test(name)) return 'navigate'
  if ((name === 'sed' || name === 'perl') && args.some((arg) => /^-[Enprl0]*i|^--in-place/.test(arg))) return 'edit'
  if (/^(?:apply_?patch|patch|(?:set|add)-content)$/.test(name) || (name === 'git' && args[0] === 'apply' && heredoc))
    return 'edit'
  if (name === 'tee' && heredoc !== undefined) return 'edit'
  if (name === 'find' && args.includes('-delete')) return 'work'
  const views = VIEWS.test(name)
  if (views && joiner === '|') return 'filter'
  if (views || LOOKS.test(name)) return writes.length > 0 ? 'edit' : 'look'
  const line = args.slice(0, 12).join(' ').slice(0, 200)
  return LOOKING_ARGS.some(([program, pattern]) => program.test(name) && pattern.test(line)) ? 'look' : 'work'
}
