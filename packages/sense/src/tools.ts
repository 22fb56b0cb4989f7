import type { Call, CallKind } from './call.ts'
import { clip } from './excerpt.ts'

export type Fields = Record<string, unknown>

const MAX_ARGS = 16
const MAX_ARG_CHARS = 200

/** By the tool's name without case, separators or server prefix. The first match wins. */
const KINDS: [RegExp, CallKind][] = [
  [/^(?:read|view|cat|open)(?:text|many|multiple)?(?:files?|image)?$|^(?:file|notebook)read$/, 'read'],
  [
    /^(?:grep|glob|ls|find|rg|ripgrep)(?:search|files?)?$|^(?:search|list)(?:files?|dir|directory|code|filecontent)$|^(?:file|code|codebase)search$/,
    'search',
  ],
  [/^(?:write|create|save)(?:to|text|new)?file$|^(?:file)?write$/, 'write'],
  [
    /^(?:multi|notebook|file)?edit(?:file|or)?$|^(?:apply)?(?:patch|diff)$|^strreplace|^(?:search)?replace(?:string)?(?:infile)?$/,
    'edit',
  ],
]
/** One tool that does several jobs names the job in its `command` argument. */
const EDITOR_COMMANDS: Record<string, CallKind> = { view: 'read', create: 'write' }

const PATH_FIELDS = [
  'file_path',
  'filePath',
  'path',
  'notebook_path',
  'absolute_path',
  'target_file',
  'dirPath',
  'dir_path',
  'filename',
  'file',
]
/** Kept elsewhere in a call, or prose that changes with every call. */
const NOT_AN_ARG =
  /^(?:command|cmd|script|description|justification|explanation|prompt|plan|contents?|file_text|patch|input|(?:old|new)_?(?:str|string|text|source))$/i
const SECRET_ARG = /(?:password|passwd|passphrase|secret|token|api_?key|authorization|credentials?|cookie)$/i

const OWN_TOOL = /(?:^|[_.:/-])(?:atlas|immune)_/
const OWN_COMMAND =
  /(?:^|[;&|(\n])[ \t]{0,8}(?:\w{1,40}=\S{0,200} ){0,8}(?:(?:npx|bunx|node|pnpm (?:exec|dlx)|pnpm(?= i))(?: -[\w-]{1,30}){0,4} )?(?:"[^"\n]{0,300}[\\/]|["']?(?:[^\s;&|"']{0,300}[\\/])?)(?:immune(?:-[a-z]+)?(?:\.[cm]?js|\.cmd)?|@immune[\\/][^\s"']{1,100}|plugins[\\/][^\s"']{0,100}immune[^\s"']{0,100}\.[cm]?js)(?:["'\s]|$)/

export function fieldsOf(input: unknown): Fields {
  return typeof input === 'object' && input ? (input as Fields) : {}
}

/** The first of these fields that holds a string. */
export function textField(fields: Fields, names: string[]): string | undefined {
  return names.map((name) => fields[name]).find((value) => typeof value === 'string')
}

/** The kind of any tool but a shell. */
export function kindOf(tool: string, fields: Fields): CallKind {
  const name = tool
    .split('__')
    .at(-1)!
    .toLowerCase()
    .replace(/[^a-z]/g, '')
  const kind = KINDS.find(([pattern]) => pattern.test(name))?.[1] ?? 'other'
  const job = textField(fields, ['command'])
  return kind === 'edit' && job && Object.hasOwn(EDITOR_COMMANDS, job) ? EDITOR_COMMANDS[job]! : kind
}

export function pathOf(fields: Fields): string | undefined {
  return textField(fields, PATH_FIELDS)
}

export function argsOf(fields: Fields): Call['args'] {
  const args: [string, string | number | boolean][] = []
  for (const name of Object.keys(fields).slice(0, MAX_ARGS)) {
    const value = fields[name]
    if (NOT_AN_ARG.test(name) || SECRET_ARG.test(name) || PATH_FIELDS.includes(name)) continue
    const key = /^[\w-]{1,19}$/.test(name) ? name : clip(name, MAX_ARG_CHARS)
    if (typeof value === 'string') args.push([key, clip(value, MAX_ARG_CHARS)])
    else if (typeof value === 'boolean' || Number.isFinite(value)) args.push([key, value as number | boolean])
  }
  return Object.fromEntries(args)
}

/** Immune's own tools and programs print old errors and advice, which must not be learned again. */
export function isOwnCall(tool: string, command = ''): boolean {
  return OWN_TOOL.test(tool) || (command.includes('immune') && OWN_COMMAND.test(command))
}
