import type { ErrorClass } from './call.ts'

/**
 * A class, its cues, and how programs word it. The pattern's first group is the subject.
 * Every match holds one of the cues, in lower case: looking for them spares a new process compiling most patterns.
 */
type Wording = [errorClass: ErrorClass, cues: string, pattern: RegExp]

/** The first match wins. Messages are at most 240 characters, with every kind of quote turned into `'`. */
// prettier-ignore
const WORDINGS: Wording[] = [
  ['timeout', 'timed out',
    /^'.*' timed out$/],

  ['missing-command', 'not found|not recognized|命令|无法将',
    /command not found: (\S+)|(?:^|\s)([^\s:]+): (?:command )?not found$|(?:The term |^)'([^']+)' is not recognized as|(\S+?)[:：] ?未找到命令|无法将'([^']+)'项识别为|'([^']+)' 不是内部或外部命令/],
  ['missing-command', 'no such file|not found|enoent|run command|run program|spawn',
    /^(?:g?make(?:\[\d+\])?|env|xargs|nohup): '?([^\s:'/*]+)'?: No such file|exec: '([^']+)': executable file not found|spawn (\S+) ENOENT|failed to run command '([^']+)'|Failed to spawn: '([^']+)'|(\S+) executable not found|Cannot run program '([^']+)'|linker '([^']+)' not found/],
  ['missing-command', 'missing script|no rule|not found|not defined|no such|task|recipe|target',
    /Missing script:? '?([^\s']+)|No rule to make target '([^']+)'\.|(?:Command|Task|Script) '([^']+)' (?:not found|is not defined)|no such (?:sub)?command:? '([^']+)'|know how to build task '([^']+)'|no task (\S+) found|(?:unknown|no \w+) target (?:named )?'([^']+)'|does not contain recipe '([^']+)'/i],

  ['missing-module', 'module|cannot find|resolve|load url',
    /No module named '?([\w.-]+)|Cannot find (?:module|package) '([^']+)'|(?:Can't|Could not|Failed to) (?:resolve(?: import)?|load url) '([^']+)'|No such built-in module: (\S+)/],
  ['missing-module', 'such file|locate|gem|package',
    /cannot load such file -- (\S+)|Can't locate (\S+) in @INC|Could not find gem '([^\s']+)|package (\S+) (?:does not exist|is not in (?:std|GOROOT))|provides package ([^\s;:]+)|can(?:not|'t) find package '?([^\s']+)|go\.sum entry for module providing package (\S+)/],
  ['missing-module', 'no such file|not found|cannot find|shared lib|not find|to find|provid',
    /^([\w./+-]+\.h(?:pp|h|xx)?): No such file|'([^']+\.h(?:pp)?)' file not found|(?:cannot find|library not found for|unable to find library) (-l[\w+.-]+)|shared libraries: ([^\s:]+)|Could NOT find (\w+)|By not providing 'Find(\w+)\.cmake|configuration file provided by '([^']+)'|Package '?([\w.+-]+?)'?,? (?:required by '[^']*', |was )?not found/],
  ['missing-module', 'crate|unresolved|class|namespace|not found|no package',
    /(?:can't find crate for|(?:undeclared crate or module|unlinked crate|cannot find module or crate)|unresolved import) '([^']+)'|(?:ClassNotFoundException|NoClassDefFoundError): (\S+)|find or load main class (\S+)|Class '([^']+)' not found|type or namespace name '([^']+)'|module '([^']+)' not found|no package called '([^']+)'/],
  ['missing-module', 'package|matching|satisfies|artifact',
    /Unable to locate package (\S+)|Package '([^']+)' has no installation candidate|(?:No matching (?:distribution|version) found for|satisfies the requirement) (\S+)|Could not find artifact (\S+)/],

  ['missing-env', 'key|unbound|parameter',
    /KeyError: '([A-Z][A-Z\d_]+)'|key not found: '([A-Z][A-Z\d_]+)'|(\w+): (?:unbound variable|parameter (?:null or )?not set)/],
  ['missing-env', 'set|export|configured|provided|required|missing|empty|env|未设置',
    /\b([A-Z][A-Z\d]*_[A-Z\d_]+)'?:? (?:(?:environment |env )?var(?:iable)? )?(?:is |was )?(?:not (?:set|configured|provided)|unset|must be set|required|missing|empty|未设置)|\b(?:[Ss]et|[Ee]xport|[Mm]issing) '?([A-Z][A-Z\d]*_[A-Z\d_]+)\b|\b([A-Z][A-Z\d_]{2,})'? (?:environment|env) var\w* (?:is )?(?:not|must|required|missing)/],
  ['missing-env', 'env|环境变量',
    /^(?=.*(?:[Mm]issing|not (?:set|found|defined)|required|must|[Pp]lease set|缺少|未设置)).*?(?:[Ee]nv(?:ironment)?(?: var(?:iable)?)?s?|环境变量)(?: not found)?:? ?'?([A-Z][A-Z\d_]{2,})\b/],

  ['port-in-use', 'in use|addrinuse|allocated|socket address|占用',
    /EADDRINUSE|address already in use|port (?:\d+ )?is (?:already )?(?:in use|allocated)|Only one usage of each socket address|端口.{0,12}占用/i],

  ['connection', 'connect|refused',
    /ECONNREFUSED|connection refused|(?:could not|couldn't|cannot|can't|failed to|unable to) connect|connection to server .*failed|actively refused/i],

  ['transient', 'time|conn|eai_|enotfound|hang up|hung up|temporar|host|network|limit|too many|unavailable|gateway|429|50|lock|try again',
    /ETIMEDOUT|ECONNRESET|EAI_AGAIN|\bENOTFOUND|socket hang up|connection (?:reset|timed out|closed)|(?:read|operation|request) timed out|(?:i\/o|handshake) timeout|temporar(?:y failure|ily unavailable)|could not resolve host|network is unreachable|rate limit|too many requests|service unavailable|bad gateway|gateway time-?out|(?:HTTP|status|error)\D{0,12}(?:429|50[234])\b|could not get lock|database is locked|\.lock': File exists|try again later|hung up unexpectedly/i],

  ['permission', 'permission denied',
    /permission denied: (\S+)$|EACCES: permission denied, \w+ '([^']+)'|(?:^|\s)'?([^\s:']+)'?: (?:(?:Cannot )?open: )?Permission denied$/i],
  ['permission', 'denied|eacces|eperm|not permitted|read-only|root|disabled|权限|拒绝',
    /permission denied|EACCES|EPERM\b|operation not permitted|access (?:is |to .* is )?denied|read-only file system|are you root|must be (?:run as )?root|running scripts is disabled|权限不够|拒绝访问/i],

  // git words an unknown branch differently in each of its commands.
  ['missing-name', 'argument|revision|reference|known to git|upstream|ref|object name|can merge',
    /(?:ambiguous argument|bad revision|invalid reference:|invalid upstream|src refspec|find remote ref|[Nn]ot a valid object name:?|pathspec(?=.*known to git)|^merge:) '?(?:HEAD\.{2,3})?(?:origin\/)?([^\s']{1,200}?)(?:\.{2,3}(?:HEAD)?|\.)?(?:['\s]|$)/],

  ['missing-path', 'no such file',
    /no such file or directory(?:, \w+| @ \w+ -| --|:) '?([^']+?)'?(?: \([\w:]+\)| -> .*)?$|ENOENT: no such file or directory, \w+ '([^']+)'/i],
  ['missing-path', 'needed by', /No rule to make target '([^']+)', needed by/],
  ['missing-path', 'no such file',
    /(?:^|\s)([^\s:']+): (?:Cannot )?(?:open|stat): No such file|'([^']+)':? (?:\[Errno 2\] )?No such file or directory|\(([^\s()]+)\): Failed to open stream: No such|(?:^|\s)(?!ENOENT|error)([^\s:']+)(?:: | \()No such file or directory/i],
  ['missing-path', 'cd to|not found|not exist|not find|open|pathspec|nosuchfile|not a directory|importable',
    /can't cd to (\S+)|(?:^|\s)(\S+): directory not found|(?:file|path|directory|folder) (?:not found|does not exist): '?([^\s']*[^\s'.])|(?:cannot|could not) find (?:a part of the )?(?:path|file) '([^']+)'|Could not open input file: (\S+)|pathspec '([^']+)' did not match any files|cannot open (\S+): No such file|NoSuchFileException: (\S+)|Failed opening required '([^']+)'|cannot open (?:file )?'?([^\s']+?)'?\.?$|(?:file|directory|path) '([^']+)' (?:does not exist|(?:was )?not found)|^(\S+) is not a directory|directory is not importable: '([^']+)'|could not find '([\w.]+\.\w+)' in/i],
  ['missing-path', 'enoent|no such|not a git|found|module|pom|gemfile|contain|cannot find|exist|没有',
    /ENOENT|no such file|not a git repository|no makefile found|(?:contain|find) main module|go\.mod file not found|there is no POM|Could not locate Gemfile|does not (?:appear to )?contain (?:CMakeLists|a project)|cannot find a \S+ file|(?:file|directory|executable) .*(?:not found|does(?: not|n't) exist)|没有那个文件或目录/i],

  ['version', 'require|unsupported|engine|eresolve|release|-source|version|-std|incompatible|edition|rust 20',
    /requires? (?:a different )?(?:python|node|go|ruby|php|perl|rustc|java|cmake)(?![a-z])|unsupported (?:engine|class ?(?:file|version))|EBADENGINE|ERESOLVE|(?:invalid (?:source|target) release|release version \d+ not supported)|not supported in -source|or (?:higher|newer|later) is required|required--this is only|version .*(?:is required|not found|mismatch)|only available with '?-std|language version|incompatible with|Your Ruby version is|edition 20\d\d|-?20\d\d edition|Rust 20\d\d/i],

  ['usage', 'option|argument|flag|switch|command|phase|parameter name|json field',
    /(?:unrecogni[sz]ed|unknown|invalid|illegal|bad|unexpected|no such) (?:command[- ]line )?(?:option|argument|flag|switch|(?:sub)?command|lifecycle phase)s?(?: --|:)? '?(-{0,2}\w[\w:.-]*)|flag provided but not defined: (\S+)|'([^']+)' is not a \w+ command|matches parameter name '([^']+)'|Unknown JSON field: '([^']+)'/i],
  ['usage', 'usage|unknown|matches|argument|operand|option|requires|choice',
    /^usage: |unknown command|no matches found: |arguments? (?:are|is) required|required arguments?|missing (?:required )?(?:argument|operand|option)|requires (?:an argument|a value)|invalid choice|too (?:many|few) arguments$/i],

  ['assertion', 'assert|expect|failed|comparison|want|not equal',
    /^Assertion(?:Failed)?(?:Error|Exception)?\b|^assert(?:ion)? |\bAssertion .*failed|^expect\(|^Failed (?:test|asserting)|^Assert\.\w+\(\) Failure|ComparisonFailure|^expected:? .*\b(?:but|got|to)\b|\bgot\b.*\b(?:want|expected)\b|, want |^Not equal|^Failure\/Error: expect/i],

  ['missing-name', 'undefined|unresolved|declar|defined|not exist|unknown type|cannot find|not a member|global symbol',
    /undefined (?:reference to|symbol:?) '?([^\s']+)|'([^']+)' (?:undeclared|was not declared|is not defined|does not exist in the current)|(?:undeclared (?:identifier|function)|implicit declaration of function|unknown type name|Cannot find name|[Uu]ndefined name) '([^']+)'|^(?:undefined|undeclared name): (\S+)|'([^']+)' is not a member of|^(\S+) undefined \(type|Global symbol '([^']+)'|cannot find symbol:? (?:\w+ )?([\w.]+)|Unresolved reference:? '?(\w+)|cannot find \w+ '([^']+)' in/],
  ['missing-name', 'is not|has no|import name|export|method|fixture|constant|undefined|keyerror|property|not found',
    /(?:^|\s)([\w.$]+) is not (?:defined|a function|a constructor)|has no (?:attribute|member named|exported member) '([^']+)'|cannot import name '([^']+)'|(?:export named|Named export|no method named|fixture) '([^']+)'|undefined (?:local variable or )?method '([^']+)'|uninitialized constant (\S+)|Call to undefined \w+ ([^\s(]+)|Undefined subroutine &(\S+)|KeyError: '([^']+)'|Property '([^']+)' does not exist|^(?:Failed: )?'([^']+)' not found in/],
  ['missing-name', 'no such|exist|unknown',
    /no such (?:table|column|function|module): (\S+)|(?:relation|column|database|role|type|function) '?([^\s']+)'? does not exist|Table '([^']+)' doesn't exist|Unknown (?:column|database) '([^']+)'/],

  ['compile', 'multiple|duplicate', /(?:multiple definition of|duplicate symbol:?) '?([^\s';]+)/],
  ['compile', 'error|ts|cs|e0|e1',
    /^(?:Syntax|Indentation|Tab|Parse) ?Error\b|\bsyntax error\b|^(?:TS|CS|E)\d{4}\b/i],
]

/** The class of an error message, and the thing that it says is missing, denied or unknown. */
export function classify(message: string): { class: ErrorClass; subject?: string } {
  const lower = message.toLowerCase()
  for (const [errorClass, cues, pattern] of WORDINGS) {
    const match = cues.split('|').some((cue) => lower.includes(cue)) && pattern.exec(message)
    if (!match) continue
    const subject = match.find((group, index) => index > 0 && group)
    return subject ? { class: errorClass, subject } : { class: errorClass }
  }
  return { class: 'other' }
}
