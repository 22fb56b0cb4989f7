import type { Call, ErrorClass, Symptom } from '@immune/sense'

/** The broad reason for a failure: its error class, split further where that decides what can fix it. */
export type Cause =
  | ErrorClass
  | 'missing-task'
  | 'missing-table'
  | 'module-system'
  | 'format'
  | 'syntax'
  | 'sandbox'
  | 'red-test'
  | 'terminal'

const FINER: [Cause, RegExp][] = [
  [
    'usage',
    /\bno (?:\w+ )?(?:files?|tests?|suites?|specs?|inputs?|sources?) (?:were )?(?:found|matching|specified|given)|command can only|^error TS5\d{3}/i,
  ],
  [
    'terminal',
    /\b(?:not a|new|no|without a|requires? a) (?:tty|terminal)\b|\/dev\/tty\b|raw mode is not supported|cannot open display/i,
  ],
  [
    'missing-task',
    /missing script|no rule to make target(?!.*needed by)|(?:command|task|script) \S+ (?:not found|is not defined)|no such (?:sub)?command|to build task|no task |contain recipe/i,
  ],
  [
    'missing-table',
    /no such (?:table|column)|(?:relation|database|column|table|role) \S+ does(?: not|n't) exist|unknown (?:column|database)|pending migration|migrations are pending/i,
  ],
  [
    'module-system',
    /\bES module|ERR_REQUIRE_ESM|outside a module|ERR_UNKNOWN_FILE_EXTENSION|relative import|does not provide an export|top-level await|only valid in async|CommonJS|import (?:attribute|assertion)|ERR_UNSUPPORTED_DIR_IMPORT/i,
  ],
  [
    'format',
    /not (?:properly |correctly )?formatted|would (?:be )?reformat|code style issues|^Diff in |format(?:ting)? (?:violations|issues|differ)|incorrectly (?:sorted|formatted)|un-sorted|formatter would have|files were modified by this hook|\b(?:gofmt|gofumpt|goimports|prettier\/prettier|clang-format)\b/i,
  ],
  [
    'syntax',
    /syntax ?error|IndentationError|TabError|parse ?error|unexpected (?:token|EOF|end)|unterminated|unmatched/i,
  ],
]

const FLEETING = /\b(?:busy|try again|in time|still running|is locked|flaky|returned 5\d\d)\b/i
const RED_TEST =
  /^\s*(?:--- FAIL|FAILED? |FAILURES?\b|not ok |[✗✘×●] |\d+\) Failure|Tests? .{0,30}\d+ failed)|\[FAIL\]/m

export function causeOf({ class: errorClass, refusal, line, file, row }: Symptom, { output }: Call): Cause {
  if (refusal === 'sandbox') return 'sandbox'
  if (errorClass === 'assertion' || errorClass === 'timeout') return errorClass
  const finer = FINER.find(([, pattern]) => pattern.test(line))?.[0]
  if (!finer && errorClass === 'other' && RED_TEST.test(output)) return 'red-test'
  if (!finer && errorClass === 'other' && FLEETING.test(line)) return 'transient'
  // A compiler that points at an unknown name is reporting on the code, not on the environment.
  return finer ?? (errorClass === 'missing-name' && row && file && line.startsWith(file) ? 'compile' : errorClass)
}

/** Causes that lie in the code being written, so that any edit to that code may be what cured them. */
export function isInCode(cause: Cause): boolean {
  return cause === 'assertion' || cause === 'red-test' || cause === 'compile' || cause === 'lint'
}

/** Causes that plainly lie in how or where the command was run, whatever it was aimed at. */
export function isInSetting(cause: Cause): boolean {
  return /^(?:missing-(?:command|task|module|env)|module-system|usage|version|permission|port-in-use|timeout|sandbox|terminal)$/.test(
    cause,
  )
}

/** The command itself was wrongly put. */
export function isMisuse(cause: Cause): boolean {
  return cause === 'usage' || cause === 'missing-task'
}

/** Our own words for a cause, since advice never repeats the error's. */
const CONDITIONS: Partial<Record<Cause, [en: string, zh: string]>> = {
  timeout: ['times out', '超时'],
  sandbox: ['is blocked by the sandbox', '被沙箱拦截'],
  'port-in-use': ['finds its port taken', '端口被占用'],
  'missing-command': ['cannot find a program', '找不到程序'],
  'missing-module': ['cannot find a module', '找不到模块'],
  permission: ['is denied permission', '没有权限'],
  connection: ['cannot connect', '连接失败'],
  'missing-table': ['finds a table missing', '缺少数据表'],
  'missing-env': ['lacks a variable', '缺少环境变量'],
  'missing-path': ['finds a file missing', '找不到文件'],
  terminal: ['asks for a terminal', '需要终端'],
  version: ['reports a wrong version', '报告版本不符'],
}

export function conditionOf(cause: Cause): [en: string, zh: string] {
  return CONDITIONS[cause] ?? ['fails', '失败']
}
