import { type Cause, conditionOf } from '../causes.ts'
import type { Episode } from '../episode.ts'
import { isScratch } from '../files.ts'
import { isQuery } from '../goal.ts'
import { type Invocation, outline } from '../invocation.ts'
import type { Remedy } from '../lesson.ts'
import { code, quoted, sharedWords, unique } from '../text.ts'

type Kind = 'install' | 'shell' | 'build' | 'database' | 'service' | 'file' | 'mode' | 'format' | 'git' | 'clean'

/** Commands that prepare the ground for another, matched on `tool script task`. */
const KINDS: [Kind, RegExp][] = [
  [
    'shell',
    /^(?:source|\.|export|unset|ulimit|eval|nvm|fnm|activate|set-item|import-module)(?: |$)|^(?:conda|mamba|pyenv|rbenv|sdk|rustup|asdf|corepack|direnv|mise) (?:activate|use|local|shell|default|override|enable|allow|trust)|^\$env:/,
  ],
  [
    'install',
    /^(?:cpanm|cpan|venv|virtualenv|ensurepip|install-module|yarn$|bundle$)|^go mod |^(?:rustup|uv) (?:target|component|venv)|^git (?:submodule|lfs)|^composer (?:update|dump-?autoload)|\brebuild\b/,
  ],
  [
    'database',
    /migrat|\b(?:seed|createdb|initdb|db|ef database|alembic upgrade|loaddata|fixtures?|schema)\b|^(?:sqlite|psql|mysql)\b/,
  ],
  [
    'service',
    /^(?:docker(?:-| )compose up|docker (?:start|run)|service|systemctl|pg_ctl\w*|redis-server|brew services)/,
  ],
  [
    'build',
    /\b(?:configure|autoreconf|autogen|bootstrap|cmake|meson|protoc|\w*gen|generate\w*|prepare|setup|init|collectstatic|build_ext|makefile)\b|^make$/,
  ],
  ['mode', /^(?:chmod|chown|dos2unix|dos|unblock-file)\b/],
  ['file', /^(?:mkdir|touch|cp|ln|tar|unzip|new-item|copy-item)\b/],
  ['git', /^git (?:config|fetch|pull|stash|rebase|branch|remote add|init)/],
  ['clean', /\bclean\b|^(?:rm|remove-item)\b/],
]

/** Which kinds of step can cure a cause even when they share no word with the error. */
const CURES: Partial<Record<Cause, Kind[]>> = {
  'missing-command': ['install', 'shell', 'build'],
  'missing-module': ['install', 'shell', 'build'],
  'module-system': ['shell', 'build'],
  permission: ['mode'],
  connection: ['service', 'shell'],
  'missing-table': ['database'],
  'missing-env': ['shell', 'file'],
  format: ['format'],
  'missing-path': ['build', 'install'],
  usage: ['install', 'shell'],
  assertion: ['build', 'database', 'shell'],
  syntax: ['shell', 'mode'],
  version: ['shell', 'install'],
  'missing-name': ['build', 'install', 'shell', 'git'],
  lint: ['format'],
  compile: ['build', 'install', 'shell', 'clean'],
  other: ['install', 'shell', 'build', 'database', 'service', 'git', 'format', 'mode', 'clean'],
}

const CACHES =
  /(?:^|\/)(?:\.?[\w-]*cache\w*(?:\.txt)?|__pycache__|\.next|\.nuxt|\.turbo|\.vite|node_modules|dist|build|target|obj|[\w.]*\.tsbuildinfo)\/?$/i
const MAX_STEPS = 3
const MAX_STEP_CHARS = 110

interface Candidate {
  at: number
  invocation: Invocation
  kind: Kind | undefined
  isRelated: boolean
}

/** Commands run between the failure and the retry that made it work. */
export function setupSteps(episode: Episode, relatedOnly = false): Remedy | undefined {
  const { cause, failed, timeline } = episode
  const candidates = candidatesOf(episode)
  const fits = ({ kind, invocation }: Candidate): boolean =>
    kind !== undefined &&
    (CURES[cause]?.includes(kind) ?? false) &&
    (kind !== 'git' || failed.tool === 'git' || invocation.task === 'fetch')
  const related = candidates.filter((one) => one.isRelated && (one.kind || cause !== 'assertion'))
  const chosen = related.length
    ? candidates.filter((one) => related.includes(one) || (fits(one) && related.some(({ at }) => at === one.at)))
    : relatedOnly
      ? []
      : candidates.filter(fits)
  const texts = unique(chosen.map((one) => timeline.relative(stepText(episode, one))))
  if (!texts.length || texts.length > MAX_STEPS || texts.some((text) => text.length > MAX_STEP_CHARS)) return undefined

  const [steps, goal] = [code(texts.join(' && ')), code(outline(episode.retry))]
  const [en, zh] = conditionOf(cause)
  const isHabit = chosen.every(({ kind }) => kind === 'format' || kind === 'shell')
  const isOnce = chosen.every(({ kind }) => kind === 'install' || kind === 'mode')
  return {
    advice: isHabit ? `Run ${steps} before ${goal}.` : `If ${goal} ${en}, run ${steps} first.`,
    adviceZh: isHabit ? `运行 ${goal} 之前先运行 ${steps}。` : `如果 ${goal} ${zh}，先运行 ${steps}。`,
    fix: { kind: 'setup', key: `setup:${texts.join(' && ')}`, uses: texts },
    confidence: chosen.some(({ invocation }) => invocation.operands.some(isScratch)) ? 'weak' : 'sure',
    weight: isHabit ? 0.8 : isOnce ? 0.5 : 0.7,
    steps: unique([...chosen.map(({ at }) => at), episode.retryAt]),
    coversNear: !chosen.some(({ kind, isRelated }) => isRelated && (kind === 'install' || kind === 'mode')),
  }
}

function candidatesOf(episode: Episode): Candidate[] {
  const { timeline, retry, retryAt, failed, words } = episode
  const known = new Set(timeline.invocations(episode.at).map(({ command }) => command.text))
  const candidates: Candidate[] = []
  for (let at = episode.at + 1; at <= retryAt; at++) {
    if (at < retryAt && timeline.call(at)?.outcome !== 'success') continue
    for (const invocation of timeline.invocations(at)) {
      if (invocation === retry) break
      const { command, operands, role, inline } = invocation
      const kind = kindOf(invocation)
      if (known.has(command.text) || isQuery(invocation) || inline !== undefined || command.role === 'look') continue
      if (
        !kind &&
        (command.role !== 'work' ||
          role ||
          invocation.tool === 'git' ||
          (invocation.tool === failed.tool && !invocation.task))
      )
        continue
      if (kind === 'clean' && invocation.tool === 'rm' && !operands.every((path) => CACHES.test(path))) continue
      const own = [
        invocation.script ?? '',
        invocation.task,
        ...operands,
        kind === 'file' || kind === 'install' ? '' : invocation.tool,
      ].join(' ')
      candidates.push({ at, invocation, kind, isRelated: sharedWords(timeline.relative(own), words) > 0 })
    }
  }
  return candidates
}

function kindOf({ tool, script, task, role, args }: Invocation): Kind | undefined {
  if (role === 'install' || role === 'build') return role
  if (role === 'format' || args.some((word) => /^--(?:fix|write|autocorrect)$/.test(word))) return 'format'
  if (role) return undefined
  const name = [tool, script, task].filter(Boolean).join(' ').toLowerCase()
  return KINDS.find(([, pattern]) => pattern.test(name))?.[0]
}

function stepText({ retry }: Episode, { invocation, kind }: Candidate): string {
  const { command, args } = invocation
  // A formatter is run on whichever files changed that day.
  if (kind === 'format')
    return outline(
      invocation,
      args.filter((word) => word.startsWith('-') || word === '.'),
    )
  const words = [command.program, ...(args.length ? command.args : command.args)].filter(
    (word) => !/^(?:-q+|--quiet|--silent)$/.test(word),
  )
  const text = [
    ...command.wrappers.filter((name) => name === 'sudo'),
    ...Object.entries(command.env).map(([name, value]) => `${name}=${quoted(value)}`),
    ...words.map(quoted),
  ].join(' ')
  const isElsewhere = command.folder && command.folder !== retry.command.folder && !/^[/~]/.test(command.folder)
  return isElsewhere ? `(cd ${command.folder} && ${text})` : text
}
