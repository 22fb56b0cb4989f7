// Seeded sessions: everyday calls, failures of several toolchains, and their fixes.
import type { Event, ToolEvent } from '@immune/sense'
import { Text } from './text.ts'

export interface Pitfall {
  command: string
  output: string
  /** The calls that get past it. */
  fix: string[]
}

export type Call = Pick<ToolEvent, 'tool' | 'input' | 'output' | 'exitCode'>

const PITFALLS: ((a: string, b: string, text: Text) => Pitfall)[] = [
  (a, b, text) => ({
    command: `python scripts/${a}.py`,
    output: `Traceback (most recent call last):\n  File "${text.path('py')}", line ${text.below(90)}, in <module>\nModuleNotFoundError: No module named '${a}_${b}'`,
    fix: [`uv run python scripts/${a}.py`],
  }),
  (a, b, text) => ({
    command: `npm run ${a}`,
    output: `Error: Cannot find module '@${a}/${b}'\nRequire stack:\n- ${text.path('js')}\n    at Module._load (node:internal/modules/cjs/loader:1227:37)`,
    fix: [`npm run build:${b}`, `npm run ${a}`],
  }),
  (a, b) => ({
    command: `${a}-${b} --check`,
    output: `bash: line 1: ${a}-${b}: command not found`,
    fix: [`npx ${a}-${b} --check`],
  }),
  (a, b) => ({
    command: `make ${a}`,
    output: `Error: environment variable ${a.toUpperCase()}_${b.toUpperCase()} is not set\nmake: *** [Makefile:12: ${a}] Error 1`,
    fix: [`${a.toUpperCase()}_${b.toUpperCase()}=1 make ${a}`],
  }),
  (a, b, text) => ({
    command: `cargo test -p ${a}`,
    output: `error[E0432]: unresolved import \`${a}::${b}\`\n --> ${text.path('rs')}:${text.below(200)}:5`,
    fix: [`cargo test -p ${a} --features ${b}`],
  }),
  (a, b, text) => ({
    command: `go run ./cmd/${a}`,
    output: `panic: ${a} ${b} ${text.words(5)}\n\ngoroutine 1 [running]:\nmain.main()\n\t${text.path('go')}:${text.below(200)}`,
    fix: [`go generate ./${b}`, `go run ./cmd/${a}`],
  }),
  (a, b, text) => ({
    command: `node tools/${a}.mjs`,
    output: `Error: ${text.chinese(4)}失败: ${a} ${b}`,
    fix: [`node tools/${a}.mjs --${b}`],
  }),
]

/** The same number always gives the same pitfall. */
export function pitfall(number: number): Pitfall {
  const text = new Text(number + 1)
  return text.pick(PITFALLS)(text.name(), text.name(), text)
}

export function shell(command: string, output: string, exitCode = 0): Call {
  return { tool: 'Bash', input: { command }, output, exitCode }
}

export function log(text: Text, lines: number): string {
  return Array.from(
    { length: lines },
    () => `  ok ${text.below(999)} - ${text.passage(7)} (${text.below(400)}ms)\n`,
  ).join('')
}

export function failure(text: Text, { command, output }: Pitfall): Call {
  return shell(command, log(text, text.rank(60)) + output, 1)
}

export function everydayCommand(text: Text): string {
  return text.pick([
    `cd packages/${text.name()} && pnpm test 2>&1 | tail -20`,
    `grep -rn "${text.name()}" src | head -30`,
    `git diff --stat -- ${text.path('ts')}`,
    `git add -A && git commit -m "${text.passage(6)}"`,
    `ls -la src/${text.name()}`,
    `python -m pytest tests/test_${text.name()}.py -x -q`,
  ])
}

function everydayCall(text: Text): Call {
  const [kind, file_path] = [text.random(), text.path('ts')]
  if (kind < 0.55) return shell(everydayCommand(text), log(text, text.rank(200)))
  if (kind < 0.8) return { tool: 'Read', input: { file_path }, output: log(text, text.rank(400)) }
  return { tool: 'Edit', input: { file_path, old_string: text.passage(15), new_string: text.passage(25) }, output: '' }
}

export function promptOf(text: Text, words: number): string {
  return text.random() < 0.2 ? `${text.chinese(words / 2)} ${text.passage(words / 2)}` : text.passage(words)
}

export interface SessionPlan {
  session: string
  cwd: string
  calls: number
  /** When it starts, in epoch milliseconds. */
  at: number
  failureShare?: number
  fixedShare?: number
  /** How many different pitfalls the project has. */
  pitfalls?: number
}

export function sessionEvents(text: Text, plan: SessionPlan): Event[] {
  const { session, cwd, failureShare = 0.1, fixedShare = 0.3, pitfalls = 2000 } = plan
  const calls: Call[] = []
  while (calls.length < plan.calls) {
    const met = text.random() < failureShare ? pitfall(text.rank(pitfalls)) : undefined
    calls.push(met ? failure(text, met) : everydayCall(text))
    if (met && text.random() < fixedShare) calls.push(...met.fix.map((command) => shell(command, log(text, 3))))
  }
  const events: Event[] = [{ type: 'start', session, cwd }]
  for (let done = 0; done < plan.calls;) {
    events.push({ type: 'prompt', session, text: promptOf(text, 30) })
    for (const call of calls.slice(done, Math.min(plan.calls, done + 5 + text.below(40)))) {
      events.push({ type: 'tool', session, id: `call_${done++}`, ...call })
    }
    events.push({ type: 'stop', session })
  }
  return events.map((event, index) => ({ ...event, at: new Date(plan.at + 1000 * index).toISOString() }))
}
