/** Rule names as linters write them, and how to write code that meets them. Linters share many rules. */
type Entry = [names: string, en: string, zh: string]

/** What a project chooses to enforce, and an agent cannot know beforehand. */
// prettier-ignore
const CONVENTIONS: Entry[] = [
  // Errors
  ['errcheck G104 unhandled-error',
    'Handle the error of every call, even one assigned to `_`', '处理每个调用返回的错误，不要赋给 `_` 丢弃'],
  ['unused_must_use let_underscore_must_use unused-result',
    'Use or handle every result that a call returns', '每个调用的返回结果都要使用或处理'],
  ['wrapcheck',
    'Wrap errors from other packages with `fmt.Errorf("…: %w", err)`', '其他包返回的错误要用 `fmt.Errorf("…: %w", err)` 包装'],
  ['nilerr', 'Return the error, not `nil`, after `err != nil`', '在 `err != nil` 分支里返回该错误，不要返回 `nil`'],
  ['nilnil', 'Return a sentinel error rather than `nil, nil`', '返回哨兵错误，不要返回 `nil, nil`'],
  ['errorlint',
    'Compare errors with `errors.Is` or `errors.As`, and wrap them with `%w`', '用 `errors.Is` 或 `errors.As` 比较错误，用 `%w` 包装'],
  ['err113 goerr113',
    'Wrap a static sentinel error rather than making a new one in place', '包装静态的哨兵错误，不要就地新建'],
  ['ST1005 error-strings',
    'Start error strings in lower case, with no closing punctuation', '错误信息以小写开头，末尾不加标点'],
  ['unwrap_used expect_used',
    'Pass errors on with `?` or match them, rather than calling `unwrap` or `expect`', '用 `?` 或 match 处理错误，不要调用 `unwrap` 或 `expect`'],
  ['E722 W0702 bare-except BLE001 W0718 broad-except broad-exception-caught',
    'Catch a specific exception, never a bare or blind `except`', '捕获具体的异常，不要写裸的或宽泛的 `except`'],
  ['B904 W0707 raise-missing-from',
    'Write `raise … from err` inside an `except` block', '在 `except` 块里写 `raise … from err`'],
  ['no-empty noEmptyBlockStatements S110 SuppressedException',
    'Leave no block empty: handle the case or say in a comment why not', '不要留空代码块：处理该情况，或用注释说明原因'],
  ['no-floating-promises noFloatingPromises',
    '`await` every promise, or mark it with `void`', '每个 Promise 都要 `await`，或用 `void` 标明'],
  ['require-await useAwait unused_async',
    'Mark a function `async` only if it awaits something', '只有内部用到 await 的函数才标 `async`'],
  // Types
  ['no-explicit-any noExplicitAny ANN401',
    'Give a real type, or `unknown`, rather than `any`', '写出具体类型或 `unknown`，不要用 `any`'],
  ['no-non-null-assertion noNonNullAssertion',
    'Check for null, or use `?.`, rather than asserting with `!`', '先判空或用 `?.`，不要用 `!` 断言'],
  ['consistent-type-imports useImportType TS1484', 'Import types with `import type`', '用 `import type` 导入类型'],
  ['TS2835 TS2834 extensions useImportExtensions',
    'Give relative imports their file extension, such as `.js`', '相对导入要写上扩展名，例如 `.js`'],
  ['TS4111',
    "Read an index signature's properties with brackets, as in `env['NAME']`", "索引签名的属性要用方括号读取，例如 `env['NAME']`"],
  ['explicit-function-return-type explicit-module-boundary-types ANN201 ANN202',
    'Declare the return type of every function', '每个函数都要声明返回类型'],
  ['no-untyped-def ANN001 TS7006', 'Annotate the types of every function and parameter', '每个函数和参数都要标注类型'],
  ['UP006 UP007 UP035 UP045',
    'Write `list[str]` and `X | None` rather than `typing.List` and `Optional`', '写 `list[str]` 和 `X | None`，不要用 `typing.List` 和 `Optional`'],
  ['ban-ts-comment noTsIgnore',
    'Fix a type error rather than hiding it with `@ts-ignore`', '修复类型错误，不要用 `@ts-ignore` 掩盖'],
  ['ireturn', 'Return concrete types rather than interfaces', '返回具体类型，不要返回接口'],
  ['forcetypeassert',
    'Check every type assertion with the `value, ok :=` form', '类型断言一律用 `value, ok :=` 的形式检查'],
  ['recvcheck',
    "Give all of a type's methods the same kind of receiver, pointer or value", '同一类型的方法统一使用指针或值接收者'],
  ['ptr_arg',
    'Take `&str` or `&[T]` rather than `&String` or `&Vec<T>`', '参数用 `&str` 或 `&[T]`，不要用 `&String` 或 `&Vec<T>`'],
  // Structure
  ['goconst no-duplicate-string MultipleStringLiterals',
    'Make a repeated string literal a constant', '重复出现的字符串字面量要提成常量'],
  ['mnd gomnd no-magic-numbers noMagicNumbers PLR2004 MagicNumber',
    'Use a named constant rather than a bare number', '用具名常量代替魔法数字'],
  ['ifElseChain', 'Write a `switch` rather than a chain of `else if`', '用 `switch` 代替连续的 `else if`'],
  ['exhaustive switch-exhaustiveness-check',
    'List every member of an enum in a `switch` over it', '对枚举做 `switch` 时要列出所有成员'],
  ['no-nested-ternary noNestedTernary',
    'Use `if` or a helper rather than nested ternaries', '用 `if` 或辅助函数代替嵌套的三元表达式'],
  ['no-else-return noUselessElse indent-error-flow RET505 R1705',
    'Leave out `else` after a branch that returns', '分支已经返回时不要再写 `else`'],
  ['collapsible_if SIM102', 'Join nested `if` statements into one condition', '把嵌套的 `if` 合并成一个条件'],
  ['needless_return RedundantReturn',
    'End a function with its value, without `return`', '函数末尾直接写返回值，不要写 `return`'],
  ['needless_range_loop C0200 prefer-for-of',
    'Loop over the items rather than over their indexes', '直接遍历元素，不要按下标遍历'],
  ['intrange', 'Write `for i := range n` rather than a counting loop', '写 `for i := range n`，不要写计数循环'],
  ['too_many_arguments PLR0913 R0913 max-params ParameterLists',
    'Group a long list of parameters into one object', '参数过多时合并成一个对象'],
  ['dupl', 'Move repeated code into a shared helper rather than copying it', '把重复的代码提到公共函数里，不要复制'],
  ['unparam',
    'Drop parameters that never vary and results that are always nil', '函数不要带取值不变的参数或恒为 nil 的返回值'],
  ['prealloc', 'Allocate a slice with its capacity when the length is known', '长度已知时为切片预分配容量'],
  ['no-shadow shadow noShadow W0621',
    'Give an inner variable a name that no outer one has', '内层变量不要与外层变量重名'],
  ['redefines-builtin-id predeclared builtinShadow A001 A002 W0622',
    'Never name a variable or parameter after a built-in', '变量和参数不要与内置名称重名'],
  ['no-param-reassign noParameterAssign',
    'Copy a parameter to a local variable rather than assigning to it', '不要给参数重新赋值，改用局部变量'],
  ['B006 W0102',
    'Default a list or dict parameter to `None`, not to a mutable value', '列表或字典参数的默认值用 `None`，不要用可变对象'],
  ['E402 C0415 PLC0415 first', 'Put imports at the top of the file', '导入语句放在文件顶部'],
  ['no-require-imports no-var-requires', 'Use `import` rather than `require`', '用 `import`，不要用 `require`'],
  ['useNodejsImportProtocol prefer-node-protocol',
    "Import Node's built-in modules with the `node:` prefix", '导入 Node 内置模块时加 `node:` 前缀'],
  // Expressions
  ['eqeqeq noDoubleEquals', 'Compare with `===` and `!==`', '用 `===` 和 `!==` 比较'],
  ['E711 E712 singleton-comparison',
    'Write `is None` or a plain truth test rather than `== None` or `== True`', '写 `is None` 或直接判断真假，不要写 `== None` 或 `== True`'],
  ['prefer-const useConst no-var noVar',
    'Declare variables with `const`, and with `let` only if they are reassigned', '变量用 `const` 声明，需要重新赋值时才用 `let`'],
  ['curly useBlockStatements NeedBraces',
    'Put braces around every `if` and loop body', '每个 `if` 和循环体都要加花括号'],
  ['prefer-nullish-coalescing', 'Use `??` rather than `||` for defaults', '默认值用 `??`，不要用 `||`'],
  ['prefer-template useTemplate',
    'Build strings with template literals rather than `+`', '用模板字符串拼接，不要用 `+`'],
  ['uninlined_format_args',
    'Put variables inside the format string, as in `format!("{name}")`', '把变量写进格式字符串，例如 `format!("{name}")`'],
  ['perfsprint',
    'Use `errors.New`, `strconv` or `+` where `fmt` has nothing to format', '无需格式化时用 `errors.New`、`strconv` 或 `+`，不要用 `fmt`'],
  ['G004 W1203', 'Pass values to a logger as arguments, not in an f-string', '日志的值作为参数传入，不要用 f-string'],
  ['no-console noConsole noConsoleLog T201 print_stdout',
    "Use the project's logger rather than printing to the console", '使用项目的日志工具，不要直接打印到控制台'],
  ['SC2086 SC2046 SC2068',
    'Put double quotes around every variable and command expansion in shell scripts', 'Shell 脚本里的变量和命令展开都要加双引号'],
  ['SC2155',
    'Declare a shell variable and assign a command to it on separate lines', 'Shell 变量的声明和命令赋值分两行写'],
  ['SC2164', 'Follow `cd` with `|| exit` in shell scripts', 'Shell 脚本里 `cd` 后面加 `|| exit`'],
  // Resources and safety
  ['noctx',
    'Use the variant of a call that takes a context, such as `CommandContext`', '使用带 context 的调用形式，例如 `CommandContext`'],
  ['bodyclose SIM115 R1732', 'Close every file and response that you open', '打开的文件和响应都要关闭'],
  ['G304', 'Confine a variable path to a known folder before opening it', '打开变量路径之前，先把它限制在已知目录内'],
  ['G301 G302 G306',
    'Create files with mode `0o600` and folders with `0o750`', '文件权限用 `0o600`，目录权限用 `0o750`'],
  ['usetesting tenv',
    'Use `t.Chdir`, `t.Setenv` and `t.TempDir` in tests rather than their `os` forms', '测试里用 `t.Chdir`、`t.Setenv` 和 `t.TempDir`，不要用 `os` 的对应函数'],
  ['thelper', 'Start every test helper with `t.Helper()`', '测试辅助函数以 `t.Helper()` 开头'],
  ['paralleltest', 'Call `t.Parallel()` in every test', '每个测试都调用 `t.Parallel()`'],
  // React
  ['exhaustive-deps useExhaustiveDependencies',
    'List every value that a hook uses in its dependency array', 'Hook 用到的每个值都要写进依赖数组'],
  ['rules-of-hooks useHookAtTopLevel',
    'Call hooks at the top of a component, before any condition or early return', 'Hook 在组件顶层调用，放在条件判断和提前返回之前'],
  ['no-array-index-key noArrayIndexKey',
    'Key list items by a stable id rather than their index', '列表项的 key 用稳定的 id，不要用下标'],
  ['no-unescaped-entities', 'Escape quotes in JSX text, as in `&apos;`', 'JSX 文本里的引号要转义，例如 `&apos;`'],
  ['button-has-type useButtonType', 'Give every `<button>` a `type`', '每个 `<button>` 都要写 `type`'],
  // Layout
  ['E501 C0301 lll max-len LineLength line-too-long',
    "Break long lines to stay within the project's line length", '长行要换行，不超过项目的行宽限制'],
  ['exported missing_docs D100 D101 D102 D103 C0114 C0115 C0116 require-jsdoc MissingJavadocMethod Documentation CS1591',
    'Write a doc comment for every public module, type and function', '每个公开的模块、类型和函数都要写文档注释'],
  ['godot', 'End every comment with a full stop', '注释以句号结尾'],
  ['FrozenStringLiteralComment',
    'Start every Ruby file with `# frozen_string_literal: true`', '每个 Ruby 文件以 `# frozen_string_literal: true` 开头'],
  ['RequireUseStrict RequireUseWarnings',
    'Start every Perl file with `use strict; use warnings;`', '每个 Perl 文件以 `use strict; use warnings;` 开头'],
]

/** What any engineer knows, which is worth saying only once it keeps coming back. */
// prettier-ignore
const ROUTINE: Entry[] = [
  ['no-unused-vars noUnusedVariables noUnusedImports no-unused-imports unused_imports unused_variables F401 F841 W0611 W0612 TS6133 TS6196 UnusedImports UselessAssignment',
    'Remove the imports and variables that a change leaves unused', '删除改动后不再使用的导入和变量'],
  ['unused-parameter ARG001 ARG002 W0613 noUnusedFunctionParameters UnusedMethodArgument',
    'Remove an unused parameter, or name it with `_`', '删除未使用的参数，或以 `_` 命名'],
  ['I001 order sort-imports organizeImports gci', 'Keep imports sorted and grouped', '导入语句保持排序和分组'],
  ['F541', 'Drop the `f` from a string with no placeholder', '没有占位符的字符串不要加 `f`'],
]

/** Rules that report broken or unfinished code rather than a convention. */
const WORK_IN_PROGRESS =
  /^(?:typecheck|unused|deadcode|dead_code|appendAssign|syntax|parse|invalid-syntax|no-undef|name-defined|F8[12]\d|E9\d\d|E0\d{3}|TS(?:1005|1128|230[4-7]|2322|2339|2345|255[1-4])|CS(?:0103|0246|1002))$/

/** Limits on size and complexity. They are met by refactoring, which has no short statement. */
const METRIC =
  /(?:cyclo|cyclop|cognit|maintidx|funlen|nestif|complexity|C901|PLR091[25]|max-lines-per-function|too_many_lines|MethodLength|AbcSize)$/i

/** Whether answering the rule is that day's work, with nothing in it for another. */
export function isWorkInProgress(rule: string): boolean {
  return WORK_IN_PROGRESS.test(rule) || METRIC.test(rule)
}

export interface KnownRule {
  /** Our spelling of the rule, so that no output text reaches the advice. */
  name: string
  /** The same for every linter's name for the rule. */
  key: string
  en: string
  zh: string
  isRoutine: boolean
}

export function knownRule(rule: string): KnownRule | undefined {
  const plain = (name: string): string => name.replaceAll('-', '_')
  const last = plain(rule.split(/\/|::/).at(-1)!)
  for (const entry of [...CONVENTIONS, ...ROUTINE]) {
    const [names, en, zh] = entry
    if (!plain(names).includes(last)) continue
    const name = names.split(' ').find((one) => plain(one) === last)
    if (name) return { name, key: `convention:${names.split(' ')[0]}`, en, zh, isRoutine: ROUTINE.includes(entry) }
  }
  return undefined
}
