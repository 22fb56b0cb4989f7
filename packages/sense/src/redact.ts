const MASK = '[redacted]'
const MAX_NAME_CHARS = 64

interface SecretShape {
  /** A cheap test that spares most texts the pattern, and a new process the cost of compiling it. */
  gate: RegExp
  /** Group 1, the text before the secret, is kept. Group 2 is the secret, perhaps in quotes. */
  pattern: RegExp
  /** Values that are ordinary text after all. */
  harmless?: RegExp
}

/** `$TOKEN`, `${TOKEN}`, `$(cat file)`, `%TOKEN%`, `{{ token }}` and `<token>` say where a secret is, not what it is. */
const REFERENCE = /^(?:\$(?:[A-Z_][A-Z\d_]*|[a-z_]+|env:\w+|\{\w+\}?)$|\$\(|\$?\{\{|#\{|%\w+%$|<[\w -]+>$|\*+$)/
const SECRET_NAME =
  /(?:(?:[_.-]|api|access|secret|private|auth|account|signing|encryption|master|license)key|token|secret|passw(?:or)?d|passphrase|[_.-](?:pass|pwd|pat|auth)|credentials?|^pass|key_base)s?(?:[_-]?\d+|_(?:prod|production|dev|test|live|value|old|new|b64|base64))?$/i
/** A variable with the word anywhere in it, as in `DB_PASSWORD_STAGING`, unless its end says that it only describes one. */
const SECRET_VARIABLE =
  /^(?!.*_(?:PATH|FILE|DIR|UR[LI]|NAME|IDS?|TYPE|HEADER|PREFIX|ENV|LEN(?:GTH)?|SIZE|LIMIT|COUNT|TTL|EXPIR[A-Z]+|SECONDS|MS|DAYS|ENABLED|REQUIRED|HELPER)$)(?:[A-Z\d_]*(?:PASSW(?:OR)?D|SECRET|TOKEN|_KEY|APIKEY|_PASS|_PWD)_[A-Z\d_]+|[A-Z\d_]*[A-Z](?:PASS|PWD)(?<!BYPASS|COMPASS|OLDPWD))$/
/** Names that mostly hold no secret. Their value has to look like one. */
const DOUBTFUL_NAME =
  /^(?:key|auth|sig|[\w-]*signature)$|tokens$|(?:primary|foreign|cache|sort|partition|public)[_-]key$/i
const RANDOM_VALUE = /^\\?["']?(?=[\w+/%-]{0,40}\d)(?=[\w+/%-]{16})[\w+/%-]{0,40}?[A-Za-z\d]{12}/
const PROSE_NAME = /^(?:[Tt]oken|[Ss]ecrets?|[Cc]redentials?)$/
const PLAIN_VALUE =
  /^(?:true|false|null|nil|none|undefined|yes|no|on|off|str|string|int|number|bool|boolean|parameter|unbound|not|missing|required|%[sdqvw](?:\\n)?)[,;:)"]*$/i
const CODE_VALUE =
  /^(?:[A-Za-z_][\w.:]*[([]|(?:process\.env|os\.environ|self|this|config|settings|args|options)\.|[[{(&])/

const SHAPES: SecretShape[] = [
  {
    // An unfinished block runs to the end of the text.
    gate: /PRIVATE KEY/,
    pattern: /()(-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY[A-Z ]{0,8}-----[^]*?(?:-----END [A-Z\d ]{0,50}-----|$))/g,
  },
  {
    // The rest of a key whose first line was cut off.
    gate: /^[A-Za-z\d+/]{64}|PRIVATE KEY/m,
    pattern: /()(^[A-Za-z\d+/]{64,76}={0,2}$|^[A-Za-z\d+/=]{1,76}(?=\r?\n-----END [A-Z\d ]{0,30}PRIVATE KEY))/gm,
    harmless: /^[a-f\d]+$/i,
  },
  { gate: /eyJ/, pattern: /()((?<![\w-])eyJ[\w-]{8,}(?:\.[\w-]+){0,4})/g },
  {
    gate: /[sprw]k[-_]|gh[pousr]_|github_|gl[a-z]{2,3}[-_]|xox|xapp|A[KS]IA|AIza|ya29|npm_|pypi-|hf_|SG\.|shp|dop_|lin_|whsec|hvs\.|ops_|xai-|LTAI|AKID|GOCSPX|dckr|hooks\./,
    pattern:
      /()((?<![A-Za-z\d])(?:sk-[\w-]{20,}|[sr]k_(?:live|test)_\w{10,}|(?:gh[pousr]|gsk|npm|hf|whsec|shp(?:at|ca|pa|ss)|dop_v1|lin_api|glc|glsa|ops)_[A-Za-z\d]{20}[\w=+/-]*|(?:github|dckr)_pat_[\w-]{20,}|(?:gl(?:pat|rt|dt)|xox[a-z]|xapp|GOCSPX)-[\w-]{10,}|(?:pypi|xai)-[\w-]{40,}|A[KS]IA[A-Z\d]{16}|(?:LTAI|AKID)[A-Za-z\d]{12,}|AIza[\w-]{30,}|(?:ya29|hvs|SG)\.[\w.-]{20,}|hooks\.slack\.com\/services\/[\w/]+))/g,
    harmless: /^sk-[a-z]{1,12}(?:-[a-z]{1,12})+$/,
  },
  // Zhipu's keys have no prefix: 32 hex digits, a dot and 16 more characters.
  { gate: /\.[A-Za-z\d]{16}\b/, pattern: /()(\b[a-f\d]{32}\.[A-Za-z\d]{16}\b)/g },
  { gate: /:\/\//, pattern: /(:\/\/[^\s:/'"]{0,128}:)([^\s/'"]{1,256}(?=@)|(?!\d+\/)[^\s@'"]{1,128}(?=@))/g },
  { gate: /:\/\//, pattern: /(:\/\/)([\w.~%-]{20,256})(?=(?::[^\s/@]{0,40})?@)/g },
  // Go's database drivers write the address without a scheme.
  { gate: /@(?:tcp|unix)\(/, pattern: /((?<![\w.-])[\w.-]{1,64}:)([^\s'"]{1,128}(?=@(?:tcp|unix)\())/g },
  // Under any name, a long run of both cases and digits was made to be unguessable.
  {
    gate: /=["']?[A-Za-z\d]{20}/,
    pattern: /((?<![\w.-])[A-Z][A-Z\d_]{1,60}=["']?)([A-Za-z\d]{20}[\w+/=-]*)/g,
    harmless: /^(?:\D*|[^A-Z]*|[^a-z]*|[A-Z]?[a-z]{3}[a-z]*[A-Z][a-z]{3}.*)$/,
  },
  {
    // A list of variables, as Kubernetes and CI files have it.
    gate: /value"?: /,
    pattern:
      /(\bname"?: "?\w{0,60}(?:KEY|TOKEN|SECRET|PASSWORD|_PASS)"?,?\s{1,40}"?value"?: )("[^"\n]+"|'[^'\n]+'|[^\s'"]+)/g,
  },
  {
    gate: /bearer|authorization|cookie/i,
    pattern:
      /(\bauthorization\\?["']?[ \t]{0,4}[:=][ \t]{0,4}\\?["']?(?:[a-z]{3,10} {1,4})?|\bbearer {1,4}(?=[\w.~+/-]{8})|\bcookie: (?=[\w.-]{1,64}=))((?<=cookie: )[^\n'"]+|[^\s'"`,;\\]+)/gi,
    harmless: /^[A-Z]?[a-z]{1,14}[.:)]?$/,
  },
  {
    gate: /-(?:[a-z]{0,12}pass|token|secret|key|api|auth)/i,
    pattern:
      /((?<![\w-])--?(?:[a-z]{1,20}-){0,3}(?:(?:(?:src|dest)?(?:store|key)|db|admin|root)?pass(?:word|wd|phrase)?|pass(?:in|out)|token|secret|(?:api|access|secret|auth|private)-?key) {1,4})("[^"\n]*"?|'[^'\n]*'?|[^\s'"`|;&<>-][^\s'"`]*)/gi,
    harmless: /^(?:(?:flag|option|argument|is|to|or|and|with|for|when|instead)\b|[~.]?\/\S*\/|\S+\.(?:pem|key)$)/,
  },
  {
    // Text piped to a program that reads a password.
    gate: /-stdin|sudo -\w{0,3}S|--with-token/,
    pattern:
      /(\b(?:echo|printf)(?: -n| ['"]?%s(?:\\n)?['"]?)? )("[^"\n]{1,2000}"|'[^'\n]{1,2000}'|[^\s'"|]{1,2000})(?= ?\|[^\n|;&]{0,200}?(?:-stdin|sudo -\w{0,3}S|--with-token))/g,
  },
  {
    gate: /setx? |env |secret set/i,
    pattern:
      /(\b(?:setx|setenv|set -[gUx]{1,3}|(?<![^\n])ENV) \w{0,60}(?:KEY|TOKEN|SECRET|PASSWORD) |\bsecret set\b[^\n|;&]{0,200}? (?:-b|--body)[ =])("[^"\n]+"|'[^'\n]+'|[^\s'"`]+)/gi,
  },
  {
    gate: /密码|口令|密钥|令牌|password is /i,
    pattern: /((?:密码|口令|密钥|令牌) ?(?:[是为][:：]?|[:：=]) ?|\bpassword is (?=\S{0,40}\d))([!-~]{4,})/gi,
  },
  {
    // Short flags, which mean a password only to certain programs. A line goes on after a backslash.
    gate: /mysql|mariadb|sshpass|login|redis-cli|mongo|curl|sqlcmd/,
    pattern:
      /(\b(?:(?:mysql|mariadb)[\w-]{0,8}\b(?:[^\n|;&]|(?<=\\)\n){0,200}?\s-p|(?:sshpass|(?:docker|podman|az|oc|registry) login|mongo\w{0,8})\b(?:[^\n|;&]|(?<=\\)\n){0,200}?\s-p ?|sqlcmd\b(?:[^\n|;&]|(?<=\\)\n){0,200}?\s-P ?|redis-cli\b(?:[^\n|;&]|(?<=\\)\n){0,200}?\s-a |curl\b(?:[^\n|;]|(?<=\\)\n){0,400}?\s(?:-u ?|--user[ =])["']?[^\s:'"]{0,100}:))("[^"\n]+"|'[^'\n]+'|[^\s'"`]+)/g,
  },
  {
    gate: /identified by|password[ >]|_key |_authToken /i,
    pattern:
      /(\b(?:identified by|password) (?=')|<password>|\blogin \S{1,100} password |\baws_secret_access_key |_authToken )('[^'\n]*'?|[^\s<'"`=:]+)/gi,
  },
]

/** The end of a name and its operator, in `NAME=value`, `name: value`, `"name": "value"`, `name: type = "value"` and `?name=value`. */
const ASSIGNMENT =
  /(?:key|token|secret|pass|pwd|[_.-]pat|auth|credential|sig)[\w-]{0,32}\\?["']?\]?[ \t]{0,4}(?:=>|:=|: &?[A-Za-z][\w.[\]]{0,24}(?: \| \w{1,9})? =(?= ["'])|=(?!=)|:(?!:))[ \t]{0,4}/gi
const VALUE =
  /\\\r?\n[ \t]{0,40}\S+|\\"[^"\n]*"?|"(?:[^"\\\n]|\\.){0,2000}"|'[^'\n]*'|["'][^\n]*|\$\(|(?:[^\s'"`&;]|[&;](?![\s&]|$|\w{1,40}=))+/y

/** `lead` is the name with its operator, and `value` the first word after it. */
function isOrdinaryAssignment(lead: string, value: string): boolean {
  const name = /^[\w.-]+/.exec(lead)![0].replace(/^-+/, '')
  const isQuoted = /^\\?["']/.test(value)
  if (DOUBTFUL_NAME.test(name) || !(SECRET_NAME.test(name) || SECRET_VARIABLE.test(name)))
    return !(DOUBTFUL_NAME.test(name) || name.endsWith('Key')) || !RANDOM_VALUE.test(value)
  // Test reports say "PASS: name" and "pass=3".
  if (/^pass$/i.test(name)) return !lead.endsWith('=') || /^\d{1,3}\b/.test(value)
  // A parser's "unexpected token" is a sign or two.
  if (PLAIN_VALUE.test(value) || (PROSE_NAME.test(name) && /^(["'])\W{1,2}\1$/.test(value))) return true
  if (isQuoted || (lead.endsWith('=') && name === name.toUpperCase())) return false
  if (CODE_VALUE.test(value)) return true
  // In prose, as in "invalid token: expired", a short plain word follows the name.
  return !lead.endsWith('=') && PROSE_NAME.test(name) && /^[A-Za-z][a-z]{0,13}[,.;)]*$/.test(value)
}

function masked(value: string): string {
  const quote = /^\\?["']/.exec(value)?.[0] ?? ''
  const closing = quote && value.length > quote.length && value.endsWith(quote) ? quote : ''
  const secret = value.slice(quote.length, value.length - closing.length)
  return !secret || REFERENCE.test(secret) ? value : quote + MASK + closing
}

/** Not a `replace`, because the value of an ordinary assignment may itself hold a secret one. */
function redactAssignments(text: string): string {
  let result = ''
  let done = 0
  ASSIGNMENT.lastIndex = 0
  for (let match; (match = ASSIGNMENT.exec(text));) {
    const start = ASSIGNMENT.lastIndex
    let nameStart = match.index
    while (nameStart > Math.max(done, match.index - MAX_NAME_CHARS) && /[\w.-]/.test(text[nameStart - 1]!)) nameStart--
    const opening = /^\S*/.exec(text.slice(start, start + MAX_NAME_CHARS))![0]
    if (isOrdinaryAssignment(text.slice(nameStart, start), opening)) continue
    VALUE.lastIndex = start
    const value = VALUE.exec(text)?.[0] ?? ''
    result += text.slice(done, start) + masked(value)
    done = ASSIGNMENT.lastIndex = start + value.length
  }
  return result + text.slice(done)
}

/** Replaces credentials with `[redacted]`, keeping the names and quotes around them. Idempotent and linear. */
export function redact(text: string): string {
  let result = text
  for (const { gate, pattern, harmless } of SHAPES) {
    if (!gate.test(result)) continue
    result = result.replace(pattern, (match, lead: string, value: string) =>
      harmless?.test(value) ? match : lead + masked(value),
    )
  }
  return redactAssignments(result)
}
