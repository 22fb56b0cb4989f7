/** Commands that carry text, which may end up in a shell or in `xargs`. */
import { has, readOptions } from '../options.ts'
import { isDisk, resolve } from '../paths.ts'
import { assign, named, report, spend, UNKNOWN, type Invocation, type Program, type Shell } from '../shell.ts'

export function streams(): [string, Program][] {
  return [
    ['echo', echo],
    ['printf', printf],
    ['cat', cat],
    ['tee', tee],
    ['ls', list],
    ...named<Program>('sort uniq', ({ stdin }) => stdin),
    [
      'base64',
      ({ args, shell, stdin }) => (has(readOptions(args), '-d -D --decode') ? decode(shell, stdin, 'utf8') : UNKNOWN),
    ],
  ]
}

export function readFile(shell: Shell, path: string): string {
  return shell.trial.files.get(resolve(shell, path)) ?? UNKNOWN
}

export function writeFile(shell: Shell, path: string, text: string, appends: boolean): void {
  if (isDisk(shell, path)) report(shell, 'disk-write')
  if (path === '/dev/null' || path.includes(UNKNOWN)) return
  const resolved = resolve(shell, path)
  shell.trial.files.set(resolved, (appends ? (shell.trial.files.get(resolved) ?? '') : '') + text)
}

export function decode(shell: Shell, base64: string, encoding: 'utf8' | 'utf16le'): string {
  spend(shell, base64.length)
  return base64.includes(UNKNOWN) ? UNKNOWN : Buffer.from(base64, 'base64').toString(encoding)
}

function unescape(text: string): string {
  return text.replace(
    /\\(?:x([\da-f]{1,2})|([0-7]{1,3})|([nt\\]))/gi,
    (_, hex?: string, octal?: string, letter?: string) => {
      if (letter) return letter === 'n' ? '\n' : letter === 't' ? '\t' : letter
      // A NUL separates items, as a line break does.
      return String.fromCharCode((hex ? parseInt(hex, 16) : parseInt(octal!, 8)) || 10)
    },
  )
}

function echo({ args }: Invocation): string {
  const flags = /^-[neE]+$/.test(args[0] ?? '') ? args[0]! : ''
  const text = args.slice(flags ? 1 : 0).join(' ')
  return (flags.includes('e') ? unescape(text) : text) + (flags.includes('n') ? '' : '\n')
}

function printf({ args, shell }: Invocation): string {
  const target = args[0] === '-v' ? args[1] : undefined
  const [format = '', ...values] = args.slice(target ? 2 : args[0] === '--' ? 1 : 0)
  let output = ''
  let used = 0
  do {
    spend(shell, format.length)
    output += unescape(format).replace(/%[-\d.]*[a-z%]/gi, (field) => (field === '%%' ? '%' : (values[used++] ?? '')))
  } while (used > 0 && used < values.length)
  if (target) assign(shell, target, [output])
  return target ? '' : output
}

function cat({ args, shell, stdin }: Invocation): string {
  const { operands } = readOptions(args)
  return (operands.length > 0 ? operands : ['-'])
    .map((path) => {
      const text = path === '-' ? stdin : readFile(shell, path)
      spend(shell, text.length)
      return text
    })
    .join('')
}

function tee({ args, shell, stdin }: Invocation): string {
  const options = readOptions(args)
  for (const path of options.operands) writeFile(shell, path, stdin, has(options, '-a --append'))
  return stdin
}

function list({ args, shell }: Invocation): string {
  const options = readOptions(args)
  if (has(options, '-d')) return `${options.operands.join('\n')}\n`
  const [folder = '.'] = options.operands
  // Entries are printed without their folder, so they name something only when it is the current one.
  return resolve(shell, folder) === shell.folder ? '*\n' : UNKNOWN
}
