import type { Cause } from '../causes.ts'
import { fileKind } from '../files.ts'
import type { Invocation } from '../invocation.ts'
import { MENDING } from '../options.ts'
import { TASK_RUNNERS } from '../programs.ts'
import { stemOf } from '../text.ts'

export type Kind =
  | 'install'
  | 'shell'
  | 'build'
  | 'database'
  | 'service'
  | 'server'
  | 'file'
  | 'mode'
  | 'format'
  | 'git'
  | 'clean'
  | 'task'

/** Commands that prepare the ground for another, matched on `tool script task`. */
const KINDS: [Kind, RegExp][] = [
  [
    'git',
    /^git (?:config|fetch|pull|stash(?: push)?$|rebase|remote (?:add|set-|prune|update)|sparse-checkout|update-index|worktree prune|init)/,
  ],
  [
    'shell',
    /^(?:source|\.|export|unset|ulimit|eval|nvm|fnm|activate|import-module)(?: |$)|^(?:conda|mamba|pyenv|rbenv|sdk|rustup|asdf|corepack|direnv|mise) (?:activate|use|local|shell|default|override|enable|allow|trust)|^(?:npm|pnpm|yarn|bundle|pip|composer|poetry) config|^\$env:/,
  ],
  [
    'install',
    /^(?:cpanm|cpan|venv|virtualenv|ensurepip|install-module|yarn$|bundle$)|^go mod |^(?:rustup|uv) (?:target|component|venv)|^git (?:submodule|lfs)|^composer (?:update|dump-?autoload)|^apt(?:-get)? update|^add-apt-repository|\b(?:rebuild|install)$/,
  ],
  [
    'database',
    /migrat|\b(?:seed|restore|populate|createdb|initdb|db|ef database|alembic upgrade|loaddata|schema)\b|^(?:sqlite|psql|mysql)\b/,
  ],
  ['service', /^(?:docker[- ]compose up|docker (?:start|run)|service|systemctl|pg ctl\w*|redis-server|brew services)/],
  [
    'build',
    /\b(?:configure|autoreconf|autogen|bootstrap|cmake|meson|protoc|\w*gen|generate\w*|prepare|setup|init|collectstatic|(?:re)?build\w*|compile\w*|makefile)\b|^make$/,
  ],
  ['mode', /^(?:chmod|dos2unix|unblock-file)\b/],
  ['file', /^(?:mkdir|touch|cp|ln|tar|unzip|gunzip|new-item|copy-item)\b/],
  ['clean', /\bclean\b|^(?:rm|remove-item)\b/],
]

/** Which kinds of step can cure a cause even when they share no word with the error. */
export const CURES: Partial<Record<Cause, Kind[]>> = {
  'missing-command': ['install', 'shell', 'build'],
  'missing-module': ['install', 'shell', 'build', 'task'],
  'missing-path': ['mode', 'file', 'build', 'install', 'task', 'git', 'clean'],
  'missing-table': ['database', 'task'],
  'missing-env': ['shell', 'file'],
  'missing-name': ['build', 'install', 'shell', 'git'],
  'module-system': ['shell', 'build'],
  permission: ['mode', 'shell'],
  connection: ['file', 'service', 'server', 'shell', 'task'],
  version: ['shell', 'install', 'clean'],
  format: ['format'],
  lint: ['format'],
  usage: ['install', 'shell'],
  assertion: ['build', 'database', 'shell'],
  'red-test': ['build', 'database', 'shell', 'install', 'service'],
  syntax: ['shell', 'mode'],
  compile: ['build', 'install', 'shell', 'clean'],
  other: ['install', 'shell', 'build', 'database', 'service', 'git', 'format', 'mode', 'clean', 'file'],
}

const CACHES =
  /(?:^|\/)(?:\.?[\w-]*cache\w*(?:\.txt)?|__pycache__|\.next|\.nuxt|\.turbo|\.vite|node_modules|dist|build|target|obj|[\w.-]*\.(?:tsbuildinfo|sock))\/?$/i

/** What sort of set-up step a command could be. `task` is any working command that is not known. */
export function kindOf({ tool, script, task, role, args, inline, command, operands }: Invocation): Kind | undefined {
  if (tool === 'ulimit' && !operands.length && !task) return undefined
  if (tool === 'set' && args[0] === '-a') return 'shell'
  if (tool === 'sed' && args.some((word) => word.startsWith('s/\\r'))) return 'mode'
  if (inline !== undefined || command.role === 'look' || command.role === 'edit') return undefined
  if (role === 'install' || role === 'build') return role
  if (args.some((word) => MENDING.test(word))) return 'format'
  if (role === 'format') {
    return args.some((word) => /^(?:--check|-l)$/.test(word)) || /check/.test(task) ? undefined : 'format'
  }
  if (role) return role === 'serve' && tool !== 'node' ? 'service' : undefined
  if (tool === 'mv')
    return operands.length === 2 && stemOf(operands[0]!) === stemOf(operands[1]!) && fileKind(operands[1]!) === 'config'
      ? 'file'
      : undefined
  if (tool === 'rm' && !operands.every((path) => CACHES.test(path))) return undefined
  const name = [tool, script, task].filter(Boolean).join(' ').toLowerCase().replaceAll('_', ' ')
  const kind = KINDS.find(([, pattern]) => pattern.test(name))?.[0]
  if (kind && (tool !== 'git' || kind === 'git' || kind === 'install')) return kind
  const isAside =
    /^(?:git|gh|curl|wget|kill|pkill)$/.test(tool) ||
    /^(?:docs?|help|list|status|stats|info|version)$/.test(task) ||
    // With no task, a runner lists them.
    (TASK_RUNNERS.has(tool) && /^(?:run)?$/.test(task))
  return command.role === 'work' && !isAside ? 'task' : undefined
}
