/** Arguments as getopt and git read them. */
export interface Options {
  /** Each option as `-f` or `--force`, with its value if it has one. */
  flags: [name: string, value?: string][]
  operands: string[]
  /** How many operands came before `--`. */
  dashesAt?: number
}

/**
 * @param valued The options that take a value, separated by spaces.
 * @param leading Whether options end at the first operand, as they do for a program that runs another.
 */
export function readOptions(args: string[], valued = '', leading = false): Options {
  const takesValue = valued.split(' ')
  const flags: Options['flags'] = []
  const operands: string[] = []
  for (let at = 0; at < args.length; at++) {
    const arg = args[at]!
    if (arg === '--') return { flags, operands: operands.concat(args.slice(at + 1)), dashesAt: operands.length }
    if (!arg.startsWith('-') || arg === '-') {
      if (leading) return { flags, operands: args.slice(at) }
      operands.push(arg)
    } else if (takesValue.includes(arg)) {
      flags.push([arg, args[++at]])
    } else if (arg.startsWith('--')) {
      flags.push(splitAt(arg, '='))
    } else {
      for (let letter = 1; letter < arg.length; letter++) {
        const name = `-${arg[letter]}`
        if (takesValue.includes(name)) {
          flags.push([name, arg.slice(letter + 1) || args[++at]])
          break
        }
        flags.push([name])
      }
    }
  }
  return { flags, operands }
}

/** Long options may be abbreviated. */
export function isOption(given: string, names: string): boolean {
  return names.split(' ').some((name) => name === given || (given.length > 2 && name.startsWith(given)))
}

export function has(options: Options, names: string): boolean {
  return options.flags.some(([given]) => isOption(given, names))
}

export function valuesOf(options: Options, names: string): string[] {
  return options.flags.flatMap(([given, value]) => (value !== undefined && isOption(given, names) ? [value] : []))
}

export function valueOf(options: Options, names: string): string | undefined {
  return valuesOf(options, names).at(-1)
}

export function asksForHelp(options: Options): boolean {
  return options.flags.some(([name]) => name === '--help' || name === '--version')
}

export function splitAt(text: string, separator: string): [before: string, after?: string] {
  const at = text.indexOf(separator)
  return at < 0 ? [text] : [text.slice(0, at), text.slice(at + separator.length)]
}

/** Arguments as a PowerShell cmdlet reads them. Names are lower case, in full, and without the dash. */
export interface Parameters {
  values: Map<string, string>
  switches: Set<string>
  operands: string[]
}

/**
 * Any prefix names a parameter; where two share it, the first listed wins. The values of parameters in neither list,
 * such as `-Path`, are operands.
 */
export function readParameters(args: string[], switches: string, valued = ''): Parameters {
  const switchNames = `${switches} whatif`.split(' ')
  const names = [...switchNames, ...`${valued} erroraction ea errorvariable warningaction`.split(' ')]
  const result: Parameters = { values: new Map(), switches: new Set(), operands: [] }
  for (let at = 0; at < args.length; at++) {
    const arg = args[at]!
    if (!/^-[a-z]+(?::|$)/i.test(arg)) {
      result.operands.push(arg)
      continue
    }
    const [given, attached] = splitAt(arg.slice(1), ':')
    const name = names.find((candidate) => candidate.startsWith(given.toLowerCase()))
    if (!name) {
      if (attached && /path/i.test(given)) result.operands.push(attached)
    } else if (!switchNames.includes(name)) result.values.set(name, attached || (args[++at] ?? ''))
    else if (!/^(?:false|0)$/i.test(attached ?? '')) result.switches.add(name)
  }
  return result
}
