import { NO_FILE } from './error-line.ts'

/** How much a line tells, from a tool's closing words up to the cause itself. */
export const RANK = { closing: 1, warning: 1.5, mention: 2, test: 3, report: 4, cause: 5 } as const

export interface ErrorStyle {
  /** Tried on a line without its indentation. */
  pattern: RegExp
  rank: number
  /** The line shows a failure even when the exit code is 0. */
  proves?: true
  /** Builds one line that stands alone, where the program spreads an error over several. Nothing drops the line. */
  join?: (match: RegExpExecArray, around: Around) => string | undefined
}

export interface Around {
  /** The first match in the lines after this one, or before it, nearest first. */
  after: (pattern: RegExp, maxLines: number) => RegExpExecArray | undefined
  before: (pattern: RegExp, maxLines: number) => RegExpExecArray | undefined
  /** The next few lines as one, up to an empty line. */
  paragraph: () => string
}

const { closing, warning, test, report, cause } = RANK
const NO_PLACE = `${NO_FILE}:0`
const ANY = /\S.*/
const failedTest = (match: RegExpExecArray): string => `Failed test: ${match.find((group, index) => index && group)}`

/** Words of trouble. A line that matches no style is still a clue if it has one. */
export const COMPLAINT =
  /err(?:or|no|!|_)|fail|fatal|exception|panic|\bnot\b|n't|\bno (?:such|\w+ (?:files )?(?:found|named|specified|given|in)\b)|cannot|unable|denied|refused|invalid|illegal|unknown|unrecogni|unexpected|undefined|undeclared|unbound|unsupported|missing|require[ds]|\bmust\b|\bis empty|assert(?!ions)|\bexpected|conflict|reject|abort|blocked|forbidden|\bfault|timed out|usage:|already (?:in use|exists)|^[✖✗✘×❌]|错误|失败|无法|找不到|未找到|不存在|未设置|缺少|没有|拒绝|不够|占用/i

/** What the styles' lines have when they lack those words. The two tests spare most lines the table. */
export const LANDMARK =
  /\w[:(]\[?\d+[:,]| line \d|^(?:E[: ]|[●x] |[CWEFR]:[ \d]|Caused by|Traceback|exit status|go: |\d+:\d+ |\* \w|\d+ issues|rspec |e: |Diff in |At line:|Killed|Your Ruby|\[warn\] Code|\d+ files? would|\*\* \()|sh: |\*\*\*|\b[A-Z]{1,4}\d{3,4}\b|^[a-z_][\w.]*\.[A-Z]\w+: |^[A-Z]\w+-[A-Z]|\.ps1:|multiple def|no tests ran|NO TESTS RAN/

/** Lines that are never the cause: warnings, passing tests, stack frames, quoted source and echoed scripts. */
export const NOISE =
  /^(?:npm (?:warn|WARN|notice)|[[. ]{1,6}\d+ (?:characters|lines) |\[[\w:-]+\] \$ |WARN(?:ING)?\b|\[(?:INFO|DEBUG|WARN(?:ING)?)\](?! \S+:\[?\d)|(?:\S+ )?\(?\w*Warning\b(?!: +\w+\(.*\): )|[✓✔√]|ok\b|PASS|Compiling \S+ v\d|SKIPPED|XFAIL|\? .*no test files|--- (?:PASS|SKIP)|=== (?:RUN|PAUSE|CONT|NAME)|# Subtest|at \S|from \S+:\d|File "|\d+ *\||[>|$+] |\/\/|(?:throw|raise|return|if|except|catch|const|let|import|def) |= (?:note|help)|(?:note|help|hint):|\S+:\d+(?::\d+)?: note: (?!.*\]$)|\S+:\d+: in |\S+: [Ii]n (?:function|member)|In file included|[-\w]+\.?\w*: (?:false|true|undefined|null|\[),?$|(?:code|errno|syscall|failureType|name|operator|location): )|(?:\.\.\. ok|PASSED(?: +\[ *\d+%\])?)$/

/** A run's own verdict that all went well, which outweighs errors that its tests provoked on the way. */
export const PASSED =
  /^(?:OK\b|PASS$|ok\s+\S+\s+(?:[\d.]+s|\(cached\))|[#ℹ] fail 0|[= ]*\d+ passed(?!.*[1-9]\d* (?:failed|error))|Tests:? +\d+ passed|\d+ passing|test result: ok|(?:\[INFO\] )?BUILD SUCCESS|Build succeeded|Passed! |Result: PASS|100% tests passed|\d+ examples?, 0 failures(?!, [1-9]\d* error)|\d+ runs, \d+ assertions, 0 failures, 0 errors|Successfully (?:installed|built)|All (?:\w+ )?(?:tests|checks) passed)/

/** The first style that matches a line decides. */
export const STYLES: ErrorStyle[] = [
  // Closing words, which say that something failed but not what
  {
    pattern:
      /^(?:g?make(?:\[\d+\])?: (?:\*\*\* (?:\[|Waiting)|Target .* not remade)|ninja: build stopped|collect2: error|(?:clang|cc)\S*: error: linker command failed|cc1\w*: \w+ warnings being treated|error: (?:could not compile|aborting due to|linking with|test failed, to rerun|failed to (?:push some refs|run custom build)|script "|subprocess-exited-with-error|warnings found)|ELIFECYCLE|ERR_PNPM_RECURSIVE_RUN|error Command failed|(?:#\d+ )?ERROR: (?:failed to solve: )?process "|husky - |× No solution found|Your requirements could not be resolved|> Task \S+ FAILED|✖ +found [1-9]|npm (?:error|ERR!) (?:code|A complete log|Lifecycle script|command failed)|\[\S+\] ERROR task failed|ERROR task failed|FAILURE: Build|BUILD FAILED|Build FAILED|\[ERROR\] (?:COMPILATION ERROR|Tests run:|-> \[Help)|-- Configuring incomplete|rake aborted!|BEGIN failed--|Compilation failed in|Traceback \(most recent|Result: FAIL|FAILURES!|ERRORS!|Failed! +-|test result: FAILED|FAILED \((?:failures|errors)=|FAIL(?:\s+\S+\s+(?:[\d.]+s|\[\w+ failed\]))?$|exit status [1-9]\d*$|[#ℹ] fail [1-9]|(?:Tests?|Test (?:Files|Suites)):? +[1-9]\d* failed|[=! ]*(?:Interrupted: )?(?:\d+ \w+, )*[1-9]\d* (?:failed|errors?)(?:, \d+ \w+)*(?: in [\d.]+ ?s| during collection| generated|$)|[1-9]\d* failing$|\d+ (?:examples?|runs), (?:\d+ assertions, )?(?:[1-9]\d* failures?|0 failures, [1-9])|✖ \d+ problems? \([1-9]|Found [1-9]\d* errors?\b(?!.*, 0 remaining)|[1-9]\d* issues:)/,
    rank: closing,
    proves: true,
  },
  {
    pattern:
      /^(?:npm (?:error|ERR!)(?:$| (?:syscall|errno|path|workspace|location|command|To see|Did you mean|Run |enoent This is related| ))|\[ERROR\](?:$| (?:To see|Re-run|For more|\[Help|Please refer|See |After correcting|Failures:|Errors:))|(?!--- FAIL)[=_⎯!-]{3}|(?:#|ℹ) \w+ [\d.]+$|Node\.js v\d|compilation terminated|For more information|Some errors have detailed|Try '|Run '|See '|During handling of|The above exception|ImportError while (?:importing|loading)|✖ failing tests|\[Output exceeded|\[end of output|note: |Error: (?:Could not create the Java|A fatal exception has)|Execution of \S+ aborted|# Looks like|# +at \S+ line \d|Failed \d+\/\d+ subtests|Failed tests?: +\d|Dubious, |\S+ +\(Wstat: |failures:$|Failed examples:|Call Stack|Stack trace:|\(See full trace|error: 'test failed'|ERROR: (?:InvocationError|Job failed)|\S+\.py:\d+: \w+$)/,
    rank: closing,
  },

  // Linters that spread a finding over several lines: ESLint and Stylelint, oxlint, ShellCheck, Ruff, Biome, RuboCop
  {
    pattern: /^(\d+:\d+)\s+(error|Error:|warning|✖)\s+(.*?\S)(?:\s{2,}([@\w/-]+))?$/,
    rank: cause,
    proves: true,
    join: ([, place, level, message, rule], { before, after }) =>
      level === 'warning' && !after(/too many warnings/, 200)
        ? undefined
        : `${before(/^[^\s✖]\S*\.\w+$/, 200)?.[0] ?? NO_FILE}:${place}: ${rule ? `${message} (${rule})` : `error: ${message}`}`,
  },
  {
    pattern: /^[x×] ([\w-]+)\(([\w/-]+)\): (.+)/,
    rank: cause,
    proves: true,
    join: ([, , rule, message], { after }) => `${after(/\[(\S+:\d+:\d+)\]/, 2)?.[1] ?? NO_PLACE}: ${message} (${rule})`,
  },
  {
    pattern: /^\^[-^]* (SC\d{4})(?: \(\w+\))?: (.+)/,
    rank: cause,
    proves: true,
    join: ([, rule, message], { before }) =>
      `${
        before(/^In (\S+) line (\d+):/, 12)
          ?.slice(1)
          .join(':') ?? './:0'
      }: ${message} [${rule}]`,
  },
  {
    pattern: /^[A-Z]{1,5}\d{3,4} \S.*/,
    rank: cause,
    proves: true,
    join: ([line], { after }) => {
      const place = after(/^--> (\S+)/, 1)
      return place && `${place[1]}: ${line}`
    },
  },
  {
    pattern: /^(\S+:\d+:\d+) (lint\/\w+\/\w+)/,
    rank: cause,
    proves: true,
    join: ([, place, rule]) => `${place}: ${rule}`,
  },

  {
    pattern: /^([CWEFR]): *(\d+): *(\d+): (.+)/,
    rank: cause,
    proves: true,
    join: ([, level, row, column, message], { before }) =>
      `${before(/^== (\S+) ==$/, 200)?.[1] ?? NO_FILE}:${row}:${column}: ${level}: ${message}`,
  },

  {
    pattern: /^✖ +(.+) \[([a-z]+(?:-[a-z]+)+)\]$/,
    rank: cause,
    proves: true,
    join: ([, message, rule]) => `${NO_PLACE}: ${message} (${rule})`,
  },

  // golangci-lint's closing count, which may be all that `| tail` left
  { pattern: /^\* ([a-z]+): \d+$/, rank: warning, join: ([, rule]) => `${NO_PLACE}: findings (${rule})` },

  // Formatters in check mode: Prettier, Black and Ruff, rustfmt; then pre-commit's hooks
  {
    pattern: /^\[warn\] Code style issues found/,
    rank: report,
    proves: true,
    join: () => 'Code style issues found by Prettier',
  },
  { pattern: /^\d+ files? would be reformatted/, rank: report, proves: true, join: () => 'Files would be reformatted' },
  {
    pattern: /^Diff in \S+\.rs\b/,
    rank: report,
    proves: true,
    join: () => 'The code differs from what rustfmt would write',
  },
  { pattern: /^× Formatter would have printed/, rank: cause, proves: true },
  { pattern: /^(\w.*?)\.{3,}Failed$/, rank: test, proves: true, join: ([, hook]) => `Failed hook: ${hook}` },

  // Failed tests: TAP and node:test, Go, pytest, unittest, Cargo, Jest and Vitest, RSpec, Perl, .NET, Surefire
  {
    pattern: /^(?:FAILED|ERROR) \S+\.py\S* - ((?:[\w.]*(?:Error|Exception)|assert)\b.*[^.])$/,
    rank: report,
    proves: true,
    join: (match) => match[1],
  },
  {
    pattern:
      /^(?:not ok \d+ - (?!.*# TODO)(.+)|✖ (.+) \([\d.]+m?s\)$|--- FAIL: (\S+)|(?:FAILED|ERROR) (?:\S+\.py::(\S.*?)|(\S+\.py))(?: - .*)?$|\S+\.py::(\S+) (?:FAILED|ERROR)|(?:FAIL|ERROR): ([\w.]+) \([\w.]+\)|test (\S+) \.\.\. FAILED|FAIL +(?:\S+ > )?(\S.*)|● (.+ › .+)|rspec \S+ # (.+)|# +Failed test '(.+)'|Failed (\S+) \[[^\]]*s\]|\[ERROR\] (\S+) +(?:-- )?Time elapsed.*<<<|\[ +FAILED +\] (\w+\.\S+))/,
    rank: test,
    proves: true,
    join: failedTest,
  },
  {
    // node:test's TAP reporter; the result is the line that its other reporters print.
    pattern: /^error: (?:\|-|(['"`])(.*)\1|(\S+ [=!]==? \S+))$/,
    rank: cause,
    join: ([line, , quoted, plain], { after }) => {
      const name = after(/^name: '(\w+)'/, 30)?.[1]
      return name || after(/^code: '/, 30) ? `${name ?? 'Error'}: ${quoted ?? plain ?? after(ANY, 1)?.[0]}` : line
    },
  },
  {
    pattern: /^\S+_test\.go:\d+: \S/,
    rank: report,
    join: ({ input }, { before, after }) => ((before(/^--- FAIL/, 6) ?? after(/^--- FAIL/, 3)) ? input : undefined),
  },
  { pattern: /^(?:expect\(.*\)\.|Failed asserting that|Assert\.\w+\(\) Failure|Failure\/Error: )/, rank: report },

  {
    pattern: /^[= ]*no tests ran\b|^Your test suite must contain at least one test|^No tests were found/i,
    rank: cause,
    join: () => 'No tests were found',
  },

  {
    pattern: /^● (?:Validation Error|Multiple configurations found)\b/,
    rank: report,
    proves: true,
    join: ([line], { after }) => `${line} ${after(/^[A-Z].*/, 6)?.[0] ?? ''}`,
  },
  { pattern: /^● Test suite failed to run$/, rank: report, join: (_, { after }) => after(ANY, 3)?.[0] },

  // Rust
  {
    pattern: /^thread '.*panicked at (\S+):$/,
    rank: cause,
    proves: true,
    join: ([, place], { after }) => `${place}: ${after(ANY, 1)?.[0] ?? 'panicked'}`,
  },
  {
    pattern: /^error(?:\[E\d+\])?: .+/,
    rank: cause,
    proves: true,
    join: ([line], { after }) => {
      const place = after(/^--> (\S+)/, 1)?.[1]
      const note =
        place && after(/^(?:error|warning)\b|rust-clippy\/.*#(\w+)|`-D ([\w:-]+)` implied|#\[deny\(([\w:]+)\)/, 25)
      const rule = note && (note[1] ? `clippy::${note[1]}` : (note[2] ?? note[3]))?.replaceAll('-', '_')
      return place ? `${place}: ${line}${rule ? ` (${rule})` : ''}` : line
    },
  },

  // Java and its build tools
  {
    pattern: /^(?:\[ERROR\] )?\S+\.java:\S+ (?:error: )?cannot find symbol$/,
    rank: cause,
    proves: true,
    join: ([line], { after }) => `${line}: ${after(/symbol: +(.+)/, 4)?.[1] ?? ''}`,
  },
  {
    pattern: /^(?:Caused by:|\* What went wrong:)$/,
    rank: cause,
    proves: true,
    join: (_, { after }) => (after(/^> (.+)/, 2) ?? after(/^(?:\d+: )?(.+)/, 1))?.[1],
  },
  {
    pattern: /^\[ERROR\] Failed to execute goal (?:\S+ (?:\(\S+\) )?)?on project \S+: (.+?)(?: -> \[Help \d\])?$/,
    rank: report,
    proves: true,
    join: (match) => match[1],
  },

  {
    pattern: /^e: (?:file:\/\/)?(\S+:\d+:\d+) (.+)/,
    rank: cause,
    proves: true,
    join: ([, place, message]) => `${place}: error: ${message}`,
  },

  // CMake and PowerShell put the message under a heading
  {
    pattern: /^CMake Error(?: at (\S+:\d+) \(\w+\)| in \S+)?:$/,
    rank: cause,
    proves: true,
    join: ([, place], { paragraph }) => `${place ? `${place}: ` : ''}${paragraph()}`,
  },
  {
    pattern: /^(?:[A-Z]\w+-\w+|\w+Error|Exception|InvalidOperation|\S+): ?(?:\S+\.ps1:\d+)?$/,
    rank: cause,
    proves: true,
    join: (_, { after }) => after(/^Line \|$/, 1) && after(/^\| +([^~\s].*)/, 6)?.[1],
  },
  { pattern: /^(?:[A-Z][a-z]+-[A-Z]\w+ ?: \S|\S+ ?: (?:The term '|无法将))/, rank: cause, proves: true },
  { pattern: /^At line:\d+ char:\d+$/, rank: report, proves: true, join: (_, { after }) => after(/^[^+].*/, 3)?.[0] },

  // Exceptions: Node, Python, Java, .NET, PHP; then Ruby and Go
  {
    pattern:
      /^(?:[#│] |E +|INTERNALERROR> |Caused by: |Exception in thread "[^"]*" |Unhandled exception\. |(?:Exception|Unhandled|Failed) [a-z ]{1,30}: |Uncaught |\S+\.py:\d+: )?(?:(?:[\w$]+[.\\])*(?:[A-Z]\w*)?(?:Error|Exception)(?: \[\w+\]| \(\w+\))?: \S|(?:[a-z_]\w*\.)+[A-Z]\w+: \S|(?:[a-z]\w*\.)*[A-Z]\w+(?:Error|Exception)$)|^E {3}(?:assert |fixture '|[A-Z]\w+: )|^E +\w+Warning: /,
    rank: cause,
    proves: true,
  },
  {
    pattern:
      /^\S+:\d+:in [`'].*': .+|^(?:panic|fatal error): |^(?:PHP )?(?:Fatal|Parse) error: |^(?:PHP )?Warning: +\w+\(.*\): (?:Failed|Unable)/,
    rank: cause,
    proves: true,
  },

  // Diagnostics with a place: C and C++, Go, TypeScript, .NET, Java, and most linters
  { pattern: /^\S+:\d+(?::\d+)?: (?:warning|note): /, rank: warning },
  {
    pattern:
      /^(?:\[(?:ERROR|WARN)\] )?(?:vet: )?(?:[A-Za-z]:)?[^\s:()]+(?:\.\w+:\d+:\d+(?:: | - error )|:\d+: (?:(?:fatal )?error\b|\*\*\* )|\(\d+,\d+\): error |\.(?:java|kt):\[\d+,\d+\] |\.\w+:\d+: .* \([a-z][a-z\d-]+\)$)|^(?:\S+ ?: )?error [A-Z]{2,6}\d{4}: |undefined reference to|: cannot find -l|^Undefined symbols for|multiple definition of/,
    rank: cause,
    proves: true,
  },

  // Shells, git, SQL clients and package managers
  {
    pattern:
      /^(?:\S*\/)?(?:(?:ba|z|da)?sh|\(eval\)|\S+\.(?:ba|z)?sh)(?::\w+)?(?::\d+)?: (?!warning|cannot set terminal|no job control|.*tcsetattr)\S|: (?:command not found|未找到命令)$|is not recognized as an internal|error while loading shared libraries|^Segmentation fault|^Killed$/,
    rank: cause,
    proves: true,
  },
  { pattern: /^CONFLICT \(|^! \[(?:remote )?rejected\]|^Author identity unknown/, rank: cause, proves: true },
  {
    pattern:
      /^(?:fatal: |E: |(?:psql:\S* )?(?:ERROR|FATAL): |ERROR \d+ \(\w+\)|(?:Parse|Runtime) error(?: near line \d+)?: |ORA-\d+|CMake Error|g?make(?:\[\d+\])?: \*\*\* |ERR_PNPM_\w+|Usage Error: |\*\* \([\w.]+\) |Your Ruby version is|No test(?:s| files) found, exiting with code 1|go: (?!downloading|finding|found|added|upgraded|warning)|\S+: (?:fatal )?error: |Can't locate |\S+: No module named )/,
    rank: cause,
    proves: true,
  },
  { pattern: /^(?:npm (?:error|ERR!)|\[ERROR\]) \S/, rank: report, proves: true },

  { pattern: /^(?:FAIL(?:ED|URE)?: |Error (?:in|during|while) [^:]{1,60}: )/, rank: report, proves: true },

  // A heading that only says that something follows
  {
    pattern: /^(?:error|failed|build failed)\b[\w ]{0,24}:$/i,
    rank: report,
    proves: true,
    join: (_, { after }) => after(ANY, 2)?.[0],
  },
  // What a test file printed before it died, which node:test passes on as comments
  {
    pattern: /^# (.+)/,
    rank: report,
    join: ([line], { after }) => (COMPLAINT.test(line) && after(/^error: 'test failed'/, 20) ? line : undefined),
  },

  // Programs that we do not know: Perl's `die`, then `name: what went wrong`
  { pattern: / at \S+ line \d+(?:, near .*|, <\w*> line \d+\.|\.)$/, rank: report },
  {
    pattern:
      /^[\w./-]+(?:\[\d+\])?: .*(?:No such file or directory|Permission denied|(?:invalid|illegal|unrecognized|unknown) option)/,
    rank: report,
    proves: true,
  },
  { pattern: /^(?:\W{0,3}(?:error|fatal|failed|错误)(?:\b|[:：])|[a-z][\w./-]*: )/i, rank: report },
]
