import type { Call } from './call.ts'
import { baseName } from './paths.ts'
import { isProjectScript, programName, type ShellCommand } from './shell-command.ts'
import { parseShell } from './shell.ts'

/** Programs that fetch or find another program, which is the one that matters. */
const LAUNCHER =
  /^(?:npx|pnpx|bunx|uvx|(?:npm|pnpm|yarn|bundle|composer|mise) (?:exec|dlx|x)|(?:uv|poetry|pipenv|pdm|pipx) run)$/
const INTERPRETER = /^(?:node|tsx|ts-node|python|ruby|perl|php|lua|rscript|julia|java|(?:ba|z|da)?sh|pwsh|powershell)$/
const SCRIPT_RUNNER = /^(?:npm|pnpm|yarn|bun)$/
const HAS_SUBCOMMANDS =
  /^(?:git|go|cargo|rustup|dotnet|mvnw?|gradlew?|sbt|make|just|task|rake|mix|swift|deno|pip|uv|poetry|conda|gem|bundle|composer|apt(?:-get)?|apk|dnf|yum|brew|docker(?:-compose)?|podman|kubectl|helm|terraform|gh|glab|aws|gcloud|az|mise|nx|turbo|next|vite|astro|prisma|playwright|rails|flutter|dart|bazel|ruff|biome|golangci-lint|pre-commit|systemctl|alembic|django-admin|cabal|stack|zig|meson)$/
/** Subcommands that mean little without the next word. */
const GROUP =
  /^(?:(?:mise|composer) run|deno task|go (?:mod|tool)|docker compose|uv pip|git (?:stash|submodule|worktree|remote|lfs)|(?:gh|glab|aws|gcloud|az) \S+)$/
const VALUE_FLAG =
  /^(?:-[CcFfWXrIp]|-pl|-cp|-classpath|--(?:filter|prefix|dir|cwd|workspace|project|package|with|python|require|import|loader|file|directory|manifest-path|git-dir|repo|module-path|add-opens))$/
/** Work that prepares or tidies up, and is seldom the point of a line. */
const HOUSEKEEPING = /^(?:mkdir|rm|rmdir|cp|mv|ln|touch|chmod|chown|kill|pkill|git add)$/
/** How programs that do not name themselves begin an error. */
const OPENINGS: Record<string, string> = { apt: 'E: ', 'apt-get': 'E: ', git: 'fatal: ' }
const NPM_ALIASES: Record<string, string> = { i: 'install', add: 'install', t: 'test' }

/** What a call ran, without the incidentals: `npm run lint`, `node -e`. For other tools, the kind or the name. */
export function fingerprint(call: Call): string {
  const all = fingerprints(call)
  const main = all.filter((one) => !HOUSEKEEPING.test(one))
  const [symptom] = call.symptoms
  const blamed = symptom && all.filter((one) => isBlamed(one.split(' ')[0]!, symptom.line))
  if (blamed?.length) return blamed.at(-1)!
  // In `cc main.c && ./a.out`, a compiler's error comes before the last command has run.
  return (
    (symptom?.class === 'compile' && main.find((one) => /^(?:g?cc|[gc]\+\+|clang|javac|rustc|tsc)\b/.test(one))) ||
    (main.at(-1) ?? all.at(-1)!)
  )
}

/** The fingerprint of each command in a line that does work; failing that, of its first look. Never empty. */
export function fingerprints(call: Call): string[] {
  if (call.command === undefined) return [call.kind === 'other' ? call.tool : call.kind]
  const commands = parseShell(call.command, call.dialect)
  const work = commands.filter(({ role }) => role === 'work')
  if (work.length > 0) return [...new Set(work.map(fingerprintOf))]
  const first = commands.find(({ role, program }) => role !== 'navigate' && program !== 'echo') ?? commands[0]
  return [(first && fingerprintOf(first)) || 'shell']
}

/** The fingerprint of one command from `parseShell`. */
export function fingerprintOf({ program, args }: Pick<ShellCommand, 'program' | 'args'>): string {
  const name = programName(program)
    .replace(/^(python|pip)[\d.]+$/, '$1')
    .slice(0, 80)
  if (isProjectScript(program)) return program.split('/').slice(-2).join('/')
  const operands = operandIndexes(args)
  const [first, second] = operands.map((index) => args[index]!.slice(0, 80))
  const launched = LAUNCHER.test(name) ? operands[0] : LAUNCHER.test(`${name} ${first}`) ? operands[1] : undefined
  if (launched !== undefined) return fingerprintFrom(args, launched)
  if (INTERPRETER.test(name)) {
    const mode = args
      .slice(0, operands[0])
      .find((arg) => /^(?:-[ecm]|--eval|--test|-jar|-Command)$/.test(arg) || (arg === '-r' && name === 'php'))
    if (mode === '-m' && first) return fingerprintFrom(args, args.indexOf('-m') + 1)
    if (mode ?? !first) return mode ? `${name} ${mode}` : name
    const script = baseName(first!)
    return /^(?:manage\.py|artisan|console)$/.test(script) && isWord(second)
      ? `${name} ${script} ${second}`
      : `${name} ${script}`
  }
  if (SCRIPT_RUNNER.test(name) && first) {
    const script = first === 'run' || first === 'run-script' ? second : undefined
    // Only npm needs `run`, and not for these two.
    if (script) return name === 'npm' && !/^(?:test|start)$/.test(script) ? `npm run ${script}` : `${name} ${script}`
    return `${name} ${Object.hasOwn(NPM_ALIASES, first) ? NPM_ALIASES[first] : first}`
  }
  if (!HAS_SUBCOMMANDS.test(name)) return name
  const [verb, noun] = [first, second].filter((word) => isWord(word) && (word !== 'clean' || !second))
  if (!verb) return name
  return noun && GROUP.test(`${name} ${verb}`) ? `${name} ${verb} ${noun}` : `${name} ${verb}`
}

function fingerprintFrom(args: string[], at: number): string {
  return fingerprintOf({ program: args[at]!.replace(/(?<=.)@[^@]*$/, ''), args: args.slice(at + 1, at + 20) })
}

/** Where the first two arguments are that are neither flags, their values, nor `NAME=value`. */
function operandIndexes(args: string[]): number[] {
  const indexes: number[] = []
  for (let index = 0; index < args.length && indexes.length < 2; index++) {
    const arg = args[index]!
    if (VALUE_FLAG.test(arg)) index++
    else if (!/^(?:[-+]|\w+=|\d+$)/.test(arg)) indexes.push(index)
  }
  return indexes
}

function isWord(word: string | undefined): word is string {
  return word !== undefined && /^[A-Za-z:][\w:-]*$/.test(word)
}

function isBlamed(program: string, line: string): boolean {
  if (Object.hasOwn(OPENINGS, program) && line.startsWith(OPENINGS[program]!)) return true
  return line.startsWith(`${program} `) || ` ${line}`.includes(` ${program}: `) || line.endsWith(`: ${program}`)
}
