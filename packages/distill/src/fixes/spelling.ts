import type { Episode } from '../episode.ts'
import { callsAfter, type Failure } from '../failure.ts'
import { outline } from '../invocation.ts'
import { type Advice, type Remedy, say } from '../lesson.ts'
import { code } from '../text.ts'

const RETRY_REACH_STEPS = 5

interface Idiom {
  id: string
  /** In the error line, the failed command, and the later command that worked. */
  error: RegExp
  failed: RegExp
  fixed: RegExp
  advice: Advice
}

const missing = (names: string): RegExp =>
  new RegExp(`(?:^|[ '])(?:${names})(?:: (?:command )?not found|' is not recognized)|command not found: (?:${names})$`)

/** Ways in which one machine's shell differs from the one that agents expect. Built on first use, to load fast. */
const idioms = (): Idiom[] => [
  {
    id: 'glob',
    error: /no matches found|paths must precede expression/,
    failed: /[*?[]/,
    fixed: /["'][^"']{0,200}[*?[]|\\[*?[]/,
    advice: say(
      'Quote any argument that holds `*`, `?` or `[`, as in `"*.ext"`, or the shell expands it.',
      '含有 `*`、`?` 或 `[` 的参数要加引号，例如 `"*.ext"`，否则会被 shell 展开。',
    ),
  },
  {
    id: 'and',
    error: /'&&' is not a valid statement separator/,
    failed: /&&/,
    fixed: /;/,
    advice: say(
      'Join commands with `;` rather than `&&` in this PowerShell.',
      '在这个 PowerShell 里用 `;` 连接命令，不要用 `&&`。',
    ),
  },
  {
    id: 'variable',
    error: /'(?:\w+=[^']*|export)' is not recognized/,
    failed: /\w=/,
    fixed: /\$env:/i,
    advice: say(
      "Set a variable in PowerShell with `$env:NAME = 'value'; command`, not with `NAME=value` or `export`.",
      "在 PowerShell 里用 `$env:NAME = 'value'; 命令` 设置变量，不要用 `NAME=value` 或 `export`。",
    ),
  },
  {
    id: 'cmdlets',
    error: /'(?:grep|head|tail|touch|which|sed|wc)' is not recognized|matches parameter name '(?:rf|la|al|lh|p)'/,
    failed: /^/,
    fixed:
      /\b(?:Select-(?:String|Object)|Get-(?:Content|ChildItem|Command)|(?:New|Remove|Copy)-Item|Measure-Object)\b/i,
    advice: say(
      'Use cmdlets such as `Select-String`, `Select-Object`, `Get-ChildItem` and `Remove-Item -Recurse` in PowerShell, not Unix tools and flags.',
      '在 PowerShell 里使用 `Select-String`、`Select-Object`、`Get-ChildItem`、`Remove-Item -Recurse` 等命令，不要用 Unix 工具和参数。',
    ),
  },
  {
    id: 'sed',
    error: /^sed: \d+: "|sed: -I or -i may not be used/,
    failed: /\bsed -i (?!''|"")/,
    fixed: /\bsed -i(?: ''| ""|\.\w)/,
    advice: say(
      "Write `sed -i ''` for edits in place; this machine has BSD sed.",
      "就地修改要写 `sed -i ''`；这台机器上是 BSD sed。",
    ),
  },
  {
    id: 'grep',
    error: /^grep: invalid option -- '?P/,
    failed: /\bgrep\b/,
    fixed: /\bgrep -\w*E|\b(?:sed|perl|awk|rg) /,
    advice: say(
      'Write `grep -E` rather than `grep -P`; this machine has BSD grep.',
      '用 `grep -E`，不要用 `grep -P`；这台机器上是 BSD grep。',
    ),
  },
  {
    id: 'gh-fields',
    error: /^GraphQL: .*deprecated/,
    failed: /\bgh (?:pr|issue) /,
    fixed: /\bgh (?:api |.{0,200}--json )/,
    advice: say(
      'Ask `gh` for named fields with `--json`, or use `gh api`; its default queries fail here.',
      '用 `gh` 时以 `--json` 指定字段，或改用 `gh api`；它的默认查询在这里会失败。',
    ),
  },
  {
    id: 'gh-push',
    error: /must first push the current branch/,
    failed: /\bgh pr create/,
    fixed: /\bgit push\b/,
    advice: say(
      'Push the branch with `git push -u origin HEAD` before `gh pr create`.',
      '先用 `git push -u origin HEAD` 推送分支，再运行 `gh pr create`。',
    ),
  },
  {
    id: 'source',
    error: missing('source'),
    failed: /\bsource /,
    fixed: /(?:^|[;&] ?)\. \S/,
    advice: say('Write `.` instead of `source`; the shell is plain sh.', '用 `.` 代替 `source`；这里的 shell 是 sh。'),
  },
  {
    id: 'rg',
    error: missing('rg'),
    failed: /\brg /,
    fixed: /\b(?:grep|find) /,
    advice: say(
      'Search with `grep -rn` or `find`; `rg` is not installed.',
      '用 `grep -rn` 或 `find` 搜索；这里没有安装 `rg`。',
    ),
  },
  {
    id: 'tree',
    error: missing('tree|fd'),
    failed: /\b(?:tree|fd)\b/,
    fixed: /\bfind /,
    advice: say(
      'List files with `find`; `tree` or `fd` is not installed.',
      '用 `find` 列出文件；这里没有安装 `tree` 或 `fd`。',
    ),
  },
  {
    id: 'jq',
    error: missing('jq'),
    failed: /\bjq\b/,
    fixed: /\b(?:python3?|node) .{0,200}json/is,
    advice: say(
      'Read JSON with `python3` or `node`; `jq` is not installed.',
      '用 `python3` 或 `node` 处理 JSON；这里没有安装 `jq`。',
    ),
  },
]

let table: Idiom[] | undefined

/** Advice on how something has to be put, known by `id` alone. */
export function spelling(id: string, advice: Advice, at: number, reach: Remedy['reach'] = 'exact'): Remedy {
  return {
    ...advice,
    fix: { kind: 'spelling', key: `spelling:${id}` },
    confidence: 'sure',
    weight: 0.6,
    steps: [at],
    reach,
  }
}

/** A line that this machine's shell or its basic tools needed written another way. */
export function shellIdiom(failure: Failure): Remedy | undefined {
  const { symptom, call } = failure
  const idiom = (table ??= idioms()).find(
    ({ error, failed }) => error.test(symptom.line) && failed.test(call.command ?? ''),
  )
  const [at] =
    (idiom &&
      callsAfter(failure, RETRY_REACH_STEPS).find(
        ([, { outcome, command = '' }]) => outcome === 'success' && idiom.fixed.test(command),
      )) ??
    []
  const isOfAnyWord = idiom?.id === 'glob' || idiom?.id === 'variable'
  return idiom && at !== undefined
    ? spelling(idiom.id, idiom.advice, at, isOfAnyWord && symptom.class !== 'missing-command' ? 'wording' : 'exact')
    : undefined
}

/** The same command with the same options, put another way: a wrapper left out, or libraries last. */
export function respelledCommand({ failed, retry, retryAt, symptom, cause, match }: Episode): Remedy | undefined {
  if (match !== 'same') return undefined
  const wrapper = failed.command.wrappers.find(
    (name) => name === symptom.subject && !retry.command.wrappers.includes(name),
  )
  if (wrapper && cause === 'missing-command') {
    return spelling(
      wrapper,
      say(
        `Run commands without ${code(wrapper)}; it is not installed.`,
        `运行命令时不要加 ${code(wrapper)}；这里没有安装它。`,
      ),
      retryAt,
    )
  }
  const lastSource = (args: string[]): number => args.findLastIndex((word) => /\.(?:c|cc|cpp|o)$/.test(word))
  const library = retry.args
    .slice(lastSource(retry.args))
    .find((word) => /^-l\w/.test(word) && failed.args.slice(0, Math.max(lastSource(failed.args), 0)).includes(word))
  if (library && cause === 'missing-name') {
    const [flag, linker] = [code(library), code(outline(retry))]
    return spelling(
      'libraries',
      say(`Put ${flag} after the source files when running ${linker}.`, `运行 ${linker} 时把 ${flag} 放在源文件之后。`),
      retryAt,
    )
  }
  return undefined
}
