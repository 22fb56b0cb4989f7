/** Stands in for the file of a finding whose file was cut off, or that has none. */
export const NO_FILE = './'

/** An error line taken apart. */
export interface ErrorLine {
  /** What is left without the place, severity, timestamps and other framing. */
  message: string
  file?: string
  row?: number
  /** A lint rule. */
  rule?: string
  /** A compiler's diagnostic code. */
  code?: string
  /** It has the form of a compiler's diagnostic. */
  isDiagnostic: boolean
  /** A test printed it. */
  isTest: boolean
}

/** Framing that reporters, loggers and shells put before a message. Several may follow each other. */
const PREFIX =
  /^(?:[#>×✖✗✘❌●⨯→!*│]+ |E |INTERNALERROR> |vet: |\[?\d{2,4}[-/:]\d\d[-/:]\d\d[\dT :.,Z+-]*\]?\s*|\[(?:ERROR|FATAL|WARN(?:ING)?|error)\]:?\s*|npm (?:error|ERR!) (?:[a-z\d]+ (?=[A-Z]))?|(?:Caused by|Unhandled exception|Uncaught|Exception in thread '[^']*')[:.]? |(?:PHP )?(?:[Ff]atal error|Fatal|fatal|[Ee]rror|ERROR|FATAL|[Ww]arning|Warning|E|Parse error|Runtime error)(?: in prepare| near line \d+)?:\s+|in prepare, |psql:\S+:\d+: |(?:\S*\/)?(?:(?:ba|z|da)?sh|\(eval\))(?:: line \d+|: ?\d+|: -c: line \d+)?: |(?:\S*[/-])?l?ld(?:\.\w+)?: |\S+:\(\.\w+[^)]*\): |[a-z_][\w]*(?:\.[a-z_]\w*)*\.(?=[A-Z]\w+(?::|$)))/

/** `file:3:7:`, `file(3,7):`, Maven's `file:[3,7]` and a script's `file: line 3:`. */
const PLACE_BEFORE =
  /^((?:[A-Za-z]:)?[^\s:()']*[\w)/])(?::(\d+)(?::\d+)?(?::in '[^']*')?(?::| -)|\((\d+),\d+\):|:\[(\d+),\d+\]|: (?:line )?(\d+):)\s*/
/** Perl's and PHP's places come last. */
const PLACE_AFTER = / (?:at|in) (\S+?)(?: (?:on )?line |:)(\d+)(?:, <\w*> line \d+)?\.?$/
const SEVERITY = /^(?:fatal )?(?:error|warning)\b/i
const COMPILED_FILE = /\.(?:go|java|kt|scala|swift|zig)$/
const CODE = /^(?:error|warning)?[ []?((?:TS|CS|BC|FS|MSB|NU|NETSDK|LNK|C(?=\d{4}\b)|(?<=\[)E)\d{4,5})\]?: /

/** Where linters put the rule in a located line. Two groups are a linter and its own rule. */
const RULES = [
  /^(?<check>[A-Z]{1,3}\d{3,4}|[a-z][\w-]+): .* \((?<linter>gosec|gocritic|revive|staticcheck|stylecheck|govet|gosimple|testifylint|modernize)\)$/,
  /\[-W(?:error[=,](?:-W)?)?([\w+-]+)=?\]$/,
  /\S \(((?:@?[a-z][\w-]*(?:\/|::))*[a-z][a-z\d_-]+)\)$/,
  /^(?:[CWEFR]: )(?:\[Correctable\] )?([A-Z]\w+\/\w+):/,
  /^(?:(?:error|warning):? )?(?!TS|CS|BC|FS|MSB|NU|NETSDK|LNK)([A-Z]{1,5}\d{3,4})\b/,
  /^(?:warning|error): \[([a-z-]+)\] /,
  /\[(?:(?:Error|Warning)\/)?(SC\d{4}|(?:[A-Z][a-z]+){2,}|(?<=\/)[@\w/-]+)\]$/,
  /^(lint\/\w+\/\w+)/,
]

export function parseErrorLine(line: string): ErrorLine {
  const text = withoutPrefixes(line.replace(/[`"‘’“”]/g, "'").replace(/ \[[^\]]+\.\w+proj\]$/, ''), true)
  const before = PLACE_BEFORE.exec(text)
  const place = (before && /[./]|akefile/.test(before[1]!) ? before : undefined) ?? PLACE_AFTER.exec(text)
  const rest = place ? text.replace(place[0], '') : text
  const file = place?.[1]
  const code = CODE.exec(rest)
  const message = code ? `${code[1]} ${rest.slice(code[0].length)}` : withoutPrefixes(rest, false)
  // `go test` names a test's file without its folder or a column; compilers and linters give one or both.
  const isTest = /^[^/]+_test\.go:\d+: /.test(text)
  const isLocated = place !== null && place === before && !isTest
  const rule = isLocated ? ruleIn(rest) : undefined
  return {
    message: message.replace(/ \[ERR_\w+\]| \(typecheck\)$/, ''),
    isTest,
    isDiagnostic:
      /^(?:TS|CS|BC|FS|C|E)\d/.test(code?.[1] ?? '') ||
      (isLocated && (SEVERITY.test(rest) || COMPILED_FILE.test(file!))),
    ...(place && file !== NO_FILE && { file, row: Number(place.slice(2).find(Boolean)) }),
    ...(rule && { rule }),
    ...(code && { code: code[1] }),
  }
}

function withoutPrefixes(line: string, keepsCode: boolean): string {
  let text = line
  for (let match; !(keepsCode && CODE.test(text)) && (match = PREFIX.exec(text)) && match[0].length < text.length;)
    text = text.slice(match[0].length)
  return text
}

function ruleIn(text: string): string | undefined {
  for (const pattern of RULES) {
    const match = pattern.exec(text)
    if (!match) continue
    const rule = match.groups ? `${match.groups.linter}/${match.groups.check}` : match[1]
    // golangci-lint reports the compiler's errors under this name.
    return rule === 'typecheck' ? undefined : rule
  }
  return undefined
}
