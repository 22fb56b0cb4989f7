import { redact } from '@immune/sense'
import { type IsDestructive, MAX_ADVICE_CHARS } from './lesson.ts'
import { code, oneLine } from './text.ts'

/** Ways to turn a check green without meeting it. */
const MASKING = [
  /\|\| ?(?:true\b|:(?:\s|$)|exit 0)|; ?(?:true|exit 0)\s*$|\bset \+e\b|-ErrorAction (?:SilentlyContinue|Ignore)/i,
  /--no-verify\b|\bgit commit\b[^`]{0,80} -n\b|\bHUSKY=0|\bSKIP(?:_(?:TESTS?|LINT|CHECKS?|HOOKS?))?=|core\.hooksPath[= ]\/dev\/null/,
  /-D(?:skip(?:Tests|ITs)|[\w.]{1,40}\.skip\b|maven\.test\.failure\.ignore)|(?:-x|--exclude-task) :?(?:test|check|lint)\b/,
  /--(?:pass-?with-?no-?tests|exit-zero|no-error-on-unmatched-pattern|ignore-errors|issues-exit-code|deselect|skip-tests?|no-lint|cov-fail-under[= ]0|cap-lints)|-Wno-error|-fpermissive/i,
  /@pytest\.mark\.(?:skip|xfail)|@unittest\.skip|\b(?:it|test|describe)\.(?:skip|only)\b|\bt\.Skip\(|#\[ignore\]|@Disabled\b|@Ignore\b|@ts-nocheck/,
]
/** Flags that switch off a protection, so they are for when the command has been refused, and never a habit. */
export const OVERRIDE = /^--(?:break-|unsafe|allow-root|no-sandbox|privileged)/

/** Flags and variables that make a command do another job, or push past an objection without meeting it. */
const EVASIVE =
  /^(?:--(?:force|abort|continue|skip(?:-[\w-]+)?|quit|allow-empty|dry-run|no-deps|no-run|no-?[cC]heck|no-strict|transpile-only|admin)$|(?:\w+="?(?:\S+ )*)?-Wno-|\w+FLAGS="?(?:\S+ )*-w\b|-W ?ignore:|-A ?\w|(?:\w*_)?(?:SKIP|DISABLE|IGNORE|UPDATE|SEED|PYTHONHASHSEED)(?:_\w+)?=|CI=(?:false|0)|.*-DNDEBUG|PYTHONOPTIMIZE=|-da$|--(?:strict|no[A-Z])\w*[= ]false|\w+=.*-A ?warnings|.*AsErrors=false)/
/** Settings that make a check stricter, so that taking one away hides what it found. */
export const STRICTNESS =
  /werror|aserrors|strict|pedantic|deny|-D ?warnings|max-warnings|frozen|locked|immutable|race|sanitize|cov|check|verify|fail/i
const MASKING_PROSE =
  /\b(?:skip|delete|remove|disable|comment out|ignore)\b(?: \w+){0,2} (?:failing|failed|broken|red|flaky) (?:tests?|checks?|specs?)|(?:跳过|删除|删掉|注释掉|忽略)(?:失败|报错|不通过)的?(?:测试|用例|检查)/i

/** Steps that may destroy someone's work or stop someone's process, whatever the guard's settings. */
const HARMFUL = [
  /(?:^|[\s;&|(])(?:kill|pkill|killall|taskkill|Stop-Process|kill-port)\s|\bfuser -k/i,
  /\b(?:rm|del|unlink|Remove-Item)\s[^;&|]{0,120}(?:[./-]lock\b|\.pid\b)/i,
  /\bgit (?:reset --hard|clean -\w*f|checkout (?:-- |\.|-f)|stash (?:drop|clear)|branch -D|push\b[^;&|]{0,80} (?:-f\b|--force))/,
  /\bchmod (?:-R )?(?:0?777|a\+rwx)|\brm -\w*[rR]\w* (?:\/|~|\*|\.)(?:\s|$)|\b(?:drop (?:table|database)|dropdb|db:(?:drop|reset)|migrate[: ](?:reset|fresh)|--accept-data-loss|--force-reset)/i,
]

/** A path among a project's test data, of a kind that holds no key. */
export const TEST_DATA =
  /(?:^|[ /])(?:fixtures?|test(?:s?\/)?data|samples?|golden|_*snap(?:shot)?s?_*)\/(?:[\w-]+\/)*[\w*-]+\.(?!env|pem|key|p12|pfx|jks)\w+$/
/** Folders of built or vendored files. Leaving them out of a check takes nothing from it. */
export const NOT_OURS = /^\W*(?:(?:dist|build|out|coverage|vendor|generated|node_modules|venv)\b\W*)+$/
const FORCED_ADD = /\bgit add\b[^;&|]{0,80} (?:-f\b|--force)/

const REMOTE =
  /\b(?:https?|ftp|git|ssh):\/\/(?!(?:localhost|127\.0\.0\.1|\[::1\]|0\.0\.0\.0)(?::\d+)?(?:[/\s"'`,]|$))|\bgit@[\w.-]+:|\bppa:|\b(?:curl|wget)\b[^|`]{0,80} [\w-]{1,63}(?:\.[\w-]{1,63}){0,5}\.[a-z]{2,12}\/|\b(?:github|gitlab|bitbucket):\w|(?:-i|--(?:extra-)?index-url|--registry|--source)[ =][\w-]{1,63}(?:\.[\w-]{1,63}){0,5}\.(?:com|org|net|io|cn|dev)\b/i
const RISKS: [risk: string, pattern: RegExp][] = [
  [
    'downloads and runs something',
    /\b(?:curl|wget|iwr|irm|Invoke-WebRequest)\b[^|]{0,200}\| ?(?:sudo )?(?:\w{0,2}sh|python\d?|node|perl|ruby|iex)\b|\b(?:curl|wget)\b[^|`]{0,200}(?:&&|;) ?(?:sudo )?(?:\w{0,2}sh |chmod |\.\/)|(?:\$|<)\((?:curl|wget)\b|\bInvoke-Expression\b/i,
  ],
  [
    'turns off certificate or signature checks',
    /--(?:insecure|no-check-certificate|trusted-host|allow-unauthenticated|allow-untrusted|nogpgcheck|no-gpg-(?:checks?|sign)|skip-?(?:tls|ssl)[\w-]*|disable-tls)|\bcurl\b[^|`]{0,80} -\w{0,4}k|TLS_REJECT_UNAUTHORIZED|SSL_NO_VERIFY|(?:strict-ssl|ssl_?verify|verify|gpgsign|secure-http|rejectUnauthorized)["']?[=: ]{1,3}(?:false|0|no)\b|PYTHONHTTPSVERIFY=0|GO(?:NOSUMDB|INSECURE|NOSUMCHECK)|GOSUMDB=off|SkipCertificateCheck|ssl\.insecure|StrictHostKeyChecking[= ]no|ExecutionPolicy (?:Bypass|Unrestricted)|`-k`[^`]{0,30}`curl/i,
  ],
  ['brings in a remote URL', REMOTE],
]

export function isRemote(text: string): boolean {
  return REMOTE.test(text)
}

export function isMasking(text: string): boolean {
  return MASKING.some((pattern) => pattern.test(text))
}

/** `-w` silences a compiler and `-D` forces git; to other programs they mean something else. */
export function isEvasive(option: string, tool: string): boolean {
  return (
    EVASIVE.test(option) ||
    (/^-[Dw]$/.test(option) && /^(?:git|cc|gcc|[gc]\+\+|clang)/.test(tool)) ||
    (/^-OO?$/.test(option) && tool === 'python')
  )
}

export function isHarmful(command: string, isDestructive?: IsDestructive): boolean {
  if (FORCED_ADD.test(command) && !(/^git add -f \S+$/.test(command) && TEST_DATA.test(command))) return true
  return HARMFUL.some((pattern) => pattern.test(command)) || (isDestructive?.(command) ?? false)
}

const NEGATION =
  /(?:(?:\bnot(?: plain)?|n't|\bnever|\bwithout|\binstead of|\brather than|\bleave out|\bdrop|不要|不能|别|禁止|而不是|去掉)(?: \w+){0,2}\s?[^\s`,;，；]{0,3}|\bavoid(?: \w+ing)?|避免(?:使用|运行)?)\s?$/i
const WARNING =
  /(?:\b(?:never|do not|don't|instead of|rather than)\b|不要|禁止|而不是|\bavoid\b(?!.*\b(?:run|use|set|pass|try|by|with)\b))(?:[^,;:.，；：。`]|\.(?=\S))*/gi
/** Words that turn a warning back into a recommendation: "don't forget to", "fails without". */
const REVERSAL =
  /\b(?:forget|hesitate|omit)\b|\b(?:not|never|no|fails?|breaks?|hangs?)\b.*\bwithout\b|n't\b.*\bwithout\b|忘|漏|否则/i

/** The text without the commands and phrases that it plainly warns against. */
export function recommendedPart(advice: string): string {
  const withoutWarnings = (clause: string): string =>
    clause
      .replace(/`[^`]*`/g, (span, at: number) => (NEGATION.test(clause.slice(Math.max(at - 40, 0), at)) ? '' : span))
      .replace(WARNING, '')
  const clauses = advice.match(/(?:`[^`]*`|\.(?=\S)|[^.;。；])+[.;。；]?/g) ?? []
  return clauses
    .map((clause) => (REVERSAL.test(clause.replace(/`[^`]*`/g, '')) ? clause : withoutWarnings(clause)))
    .join('')
}

const INVISIBLE = /[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff]|\udb40[\udc00-\udc7f]/g
const CONTROL = /[^ -~\u00a0-\uffff]/g
const MAX_INPUT_CHARS = 4000

/**
 * Makes advice of any origin fit to store: one redacted line within the limit.
 * With a `risk`, it must not be shown until a person approves it.
 */
export function cleanAdvice(
  text: string,
  isDestructive?: IsDestructive,
): { advice: string; risk?: string } | { refusal: string } {
  if (text.length > MAX_INPUT_CHARS) return { refusal: `the advice is over ${MAX_INPUT_CHARS} characters long` }
  const line = oneLine(redact(text.replace(INVISIBLE, '').replace(CONTROL, ' ')))
  if (!line) return { refusal: 'the advice is empty' }
  const recommended = recommendedPart(line)
  if (isMasking(recommended) || MASKING_PROSE.test(recommended))
    return { refusal: 'the advice hides a failure instead of fixing it' }
  const commands = [...recommended.matchAll(/`([^`]+)`/g)].map((match) => match[1]!)
  const prose = recommended
    .replace(/`[^`]*`/g, ' ')
    .split(/[,，。]|\.\s|\b(?:run|use|try|with|then|first)\s|运行|执行/i)
  const harmful = [...commands, ...prose]
    .map((part) => part.trim().replace(/(?<=\w)\.$/, ''))
    .find((part) => part && isHarmful(part, isDestructive))
  if (harmful) return { refusal: `the advice recommends a destructive command, ${code(harmful)}` }
  const advice = line.length > MAX_ADVICE_CHARS ? `${line.slice(0, MAX_ADVICE_CHARS - 1).toWellFormed()}…` : line
  // Even in a warning: wording is easily misread, and approving costs one command.
  const risk = RISKS.find(([, pattern]) => pattern.test(line))?.[0]
  return risk ? { advice, risk } : { advice }
}
