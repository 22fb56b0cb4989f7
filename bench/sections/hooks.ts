// ZCode's hooks against the peer's and bare Node. Each round is three turns, with the three shuffled among their hooks.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Engine } from '@immune/core'
import { everydayCommand, failure, log, pitfall, promptOf } from '../data/sessions.ts'
import { fixture, type Fixture } from '../data/stores.ts'
import { Text } from '../data/text.ts'
import { minus, percentile, ratio, timeProcess, typical, type Run, type Time } from '../measure.ts'
import type { Options } from '../options.ts'
import { figure, type Row } from '../table.ts'
import { PEER, peerHook, REPO } from '../tools.ts'

const LAUNCHER = join(REPO, 'packages/zcode-hooks/dist/plugin/dist/launch.cjs')
const WARM_UP_ROUNDS = 3
const ROUNDS_IN_SESSION = 5

const TARGETS = {
  'guard off': 0.1,
  'guard off, other settings to read': 0.1,
  'a successful call recorded': 0.3,
  'a command checked, guard on': 0.3,
  'a failure answered with advice': 0.5,
  'a prompt with recall': 0.5,
  'end of turn, no failure': 0.5,
  'end of turn, an unfixed failure': 0.5,
  'end of turn, a new antibody learned': 0.5,
}

type Step = Run & { name?: keyof typeof TARGETS | 'bare' | 'peer'; mustPrint?: string }

export function hookRun({ cwd, env }: Fixture, session: string, event: string, fields: object): Run {
  const payload = { hook_event_name: event, session_id: session, cwd, ...fields }
  return { args: [LAUNCHER], cwd, env, input: `${JSON.stringify(payload)}\n` }
}

/** ZCode sends a call's input and result twice, under two spellings. */
export function callFields(command: string, id: string, stdout?: string): object {
  const [input, response] = [{ command }, stdout && { stdout, stderr: '', status: 'completed', exitCode: 0 }]
  const original = { toolName: 'Bash', toolInput: input, toolCallId: id, toolResponse: response }
  return { ...original, tool_name: 'Bash', tool_input: input, tool_use_id: id, tool_response: response }
}

function stepsOf(place: Fixture, text: Text, round: number): Step[] {
  const hook = (event: string, fields = {}): Run =>
    hookRun(place, `turns-${Math.floor(round / ROUNDS_IN_SESSION)}`, event, fields)
  const [command, known, novel] = [everydayCommand(text), pitfall(round % 50), pitfall(1_000_000 + round)]
  const check = hook('PreToolUse', callFields(command, 'check'))
  const failed = (met: typeof known, id: string): Run =>
    hook('PostToolUseFailure', { ...callFields(met.command, id), error: `Exit code 1\n${failure(text, met).output}` })
  const worked = (line: string, id: string): Run =>
    hook('PostToolUse', callFields(line, id, log(text, 5 + text.rank(200))))
  return [
    ...(round % ROUNDS_IN_SESSION ? [] : [hook('SessionStart', { source: 'startup' })]),
    { name: 'a prompt with recall', ...hook('UserPromptSubmit', { prompt: promptOf(text, 200) }) },
    ...text.shuffled<Step>([
      { name: 'bare', ...check, args: ['-e', '0'], input: undefined },
      { name: 'peer', ...check, args: peerHook() },
      { name: 'guard off', ...check },
      { name: 'guard off, other settings to read', ...check, env: { ...check.env, IMMUNE_HOME: place.env.HOME } },
      { name: 'a command checked, guard on', ...check, env: { ...check.env, IMMUNE_GUARD: 'deny' } },
      { name: 'a successful call recorded', ...worked(command, `worked-${round}`) },
      { name: 'a failure answered with advice', ...failed(known, `known-${round}`), mustPrint: '<immune_memory>' },
    ]),
    { name: 'end of turn, an unfixed failure', ...hook('Stop') },
    hook('UserPromptSubmit', { prompt: 'Go on' }),
    failed(novel, `novel-${round}`),
    ...novel.fix.map((line, index) => worked(line, `fix-${round}-${index}`)),
    { name: 'end of turn, a new antibody learned', ...hook('Stop') },
    hookRun(place, 'calm', 'UserPromptSubmit', { prompt: 'Go on' }),
    hookRun(place, 'calm', 'PostToolUse', callFields('ls', `calm-${round}`, 'src')),
    { name: 'end of turn, no failure', ...hookRun(place, 'calm', 'Stop', {}) },
  ]
}

function measure(place: Fixture, rounds: number): Row[] {
  const text = new Text(3)
  writeFileSync(join(place.env.HOME, 'settings.json'), '{ "locale": "en" }')
  const times = new Map<Step['name'], Time[]>()
  for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
    for (const step of stepsOf(place, text, round)) {
      const { stdout, ...time } = timeProcess(step)
      if (!stdout.includes(step.mustPrint ?? '')) throw new Error(`No advice in "${step.name}" for ${step.input}`)
      if (round >= WARM_UP_ROUNDS) times.getOrInsert(step.name, []).push(time)
    }
  }
  const bare = typical(times.get('bare')!)
  const added = (name: string): Time => minus(typical(times.get(name as Step['name'])!), bare)
  const store = `${place.size} store`
  return [
    {
      name: `${PEER} adds (beside the ${store})`,
      value: added('peer'),
      unit: 'ms',
      note: `bare Node: ${figure(bare.wall)} ms`,
    },
    ...Object.entries(TARGETS).map(([name, atMost]) => ({
      name: `Hook, as a share of that: ${name} (${store})`,
      value: ratio(added(name), added('peer')),
      unit: '',
      atMost,
      note: `adds ${figure(added(name).wall)} ms (CPU ${figure(added(name).cpu)})`,
    })),
  ]
}

/** One turn while this process holds the write lock. */
function whileLocked(place: Fixture): Row {
  const engine = new Engine({ env: place.env })
  const steps = stepsOf(place, new Text(3), 0).filter(({ args }) => args[0] === LAUNCHER)
  const slowest = percentile(
    engine.store().write(() => steps.map(timeProcess)),
    1,
  )
  engine.close()
  return { name: 'Slowest hook while the store is locked, whole process', value: slowest, unit: 'ms', atMost: 1000 }
}

export function hooks({ folder, sizes, rounds }: Options): Row[] {
  const rows = sizes.flatMap((size) => measure(fixture(folder, size), rounds))
  return [...rows, whileLocked(fixture(folder, 'small'))]
}
