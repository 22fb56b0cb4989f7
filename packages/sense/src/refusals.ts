import type { Refusal, Symptom } from './call.ts'
import { hash } from './hash.ts'

interface RefusalStyle {
  refusal: Refusal
  /** Our own wording, so that the symptom is the same on every host and quotes none of the file. */
  line: string
  /** Hosts' codes and wordings. */
  pattern: RegExp
}

const STYLES: RefusalStyle[] = [
  {
    refusal: 'sandbox',
    line: 'The sandbox denied the call',
    pattern: /SANDBOX_DENIED|\[sandbox: [^\]]{0,40}denied|(?:blocked|denied) by (?:the )?sandbox|failed in sandbox/i,
  },
  {
    refusal: 'stale',
    line: 'The file changed after it was read',
    pattern: /FS_STALE_VERSION|(?:modified|changed) (?:externally |on disk )?since|unexpectedly modified/i,
  },
  {
    refusal: 'unread',
    line: 'The file was not read before it was changed',
    pattern:
      /FS_NOT_OBSERVED|not been read|requires reading|must (?:first )?read|without reading|read (?:it|the file) (?:first|before)/i,
  },
  {
    refusal: 'no-change',
    line: 'The old and new text are the same',
    pattern: /no changes to (?:make|apply)|must (?:be )?differ|are (?:exactly )?(?:the same|identical)/i,
  },
  {
    refusal: 'ambiguous',
    line: 'The text to replace occurs more than once',
    pattern:
      /FS_AMBIGUOUS|found (?!0 )\d+ (?:matches|occurrences)|not unique|multiple (?:matches|occurrences|times)|(?:matched|appears|occurs) (?!0 )\d+ times/i,
  },
  {
    refusal: 'no-match',
    line: 'The text to replace is not in the file',
    pattern:
      /FS_EDIT_NOT_FOUND|(?:to replace|old_?(?:string|str|text)) (?:was )?not found|did not appear verbatim|(?:failed to|could not) find (?:the )?(?:expected lines|context|string|exact|match)|\b0 occurrences|no match(?:es)? found for|does not match anything|hunk #?\d+ failed|patch does not apply/i,
  },
  {
    refusal: 'bad-patch',
    line: 'The patch is malformed',
    pattern: /invalid (?:patch|hunk)|(?:malformed|corrupt) patch|of the patch must be/i,
  },
  {
    refusal: 'exists',
    line: 'The file to create already exists',
    pattern: /cannot create new file|file already exists/i,
  },
  {
    refusal: 'directory',
    line: 'The path is a folder, not a file',
    pattern: /EISDIR|is a directory|not a regular file/i,
  },
  {
    refusal: 'notebook',
    line: 'The file is a notebook, which has a tool of its own',
    pattern: /is a Jupyter notebook/i,
  },
  {
    refusal: 'binary',
    line: 'The file is not text',
    pattern: /FS_NOT_TEXT|binary (?:\S+ )?files?|not (?:a )?(?:valid )?(?:UTF-8|text)/i,
  },
  { refusal: 'relative', line: 'The path is not absolute', pattern: /must be (?:an )?absolute|not an absolute path/i },
  {
    refusal: 'too-large',
    line: 'The file is too large to take in one call',
    pattern: /FS_TOO_LARGE|(?:file|content)[^\n]{0,60}(?:exceeds (?:the )?max|too large)/i,
  },
  {
    refusal: 'bad-pattern',
    line: 'The search pattern is no regular expression',
    pattern: /regex parse error|invalid regular expression/i,
  },
  { refusal: 'unknown-tool', line: 'The host has no such tool', pattern: /UNKNOWN_TOOL|unknown tool|no such tool/i },
  {
    refusal: 'bad-arguments',
    line: "The arguments do not fit the tool's schema",
    pattern:
      /INVALID_ARGS|InputValidationError|invalid (?:tool )?(?:arguments|parameters)|failed to parse function arguments/i,
  },
]

/** Refusals that any tool can give. The others need a file tool: "already exists" from an issue tracker is not one. */
const OF_ANY_TOOL: Refusal[] = ['sandbox', 'bad-pattern', 'unknown-tool', 'bad-arguments']

/** What comes before the reason for which arguments were refused. */
const PREAMBLE = /^[^]{0,300}?(?:following issues?|arguments|parameters):\s*/i

/** Our line for the refusal that a host's status, error code or message reports. `text` is all that the host said. */
export function refusalLine(
  said: { tool: string; status?: string; errorCode?: string; message: string; text: string },
  isFileTool: boolean,
): string | undefined {
  const words = said.status === 'sandbox' ? 'SANDBOX_DENIED' : `${said.errorCode ?? ''} ${said.message}`.trim()
  if (!words) return undefined
  const style = STYLES.find(
    ({ refusal, pattern }) => (isFileTool || OF_ANY_TOOL.includes(refusal)) && pattern.test(words),
  )
  if (style?.refusal !== 'bad-arguments') return style?.line
  // Each tool has its own schema, so advice for one refused argument is wrong for any other.
  const reason = said.text.replace(PREAMBLE, '').split('\n', 1)[0]!
  return reason ? `${style.line} (${said.tool}): ${reason}` : style.line
}

/** The symptom for a line from `refusalLine`. */
export function refusalSymptom(line: string): Symptom | undefined {
  const style = STYLES.find((one) => one.line === line || line.startsWith(`${one.line} (`))
  if (!style) return undefined
  const { refusal } = style
  const detail = line.slice(style.line.length).replace(/\d+/g, '0')
  return { class: 'refusal', refusal, signature: `refusal:${refusal}${detail && `:${hash(detail)}`}`, near: [], line }
}
