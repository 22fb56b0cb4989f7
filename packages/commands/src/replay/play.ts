import { emptyDecision, Engine, messageOf, type Decision, type Intervention } from '@immune/core'
import { AGENT_TOOLS } from '../agent-tools.ts'
import type { Command, Context } from '../command.ts'
import { runLine } from '../run.ts'
import type { TraceLine } from './trace-file.ts'

export interface Played extends TraceLine {
  decision: Decision
  guard?: Intervention
  /** The guard's rule that the call matches, even while the guard is off. Only for a line that asks. */
  rule?: string
  /** What a `command` or `retro` line answered. */
  output?: string
}

export interface PlayOptions {
  verdicts: boolean
  /** The commands that a fixture may run. */
  commands: Command[]
}

/** Stands for the id of the antibody learned last, which a fixture cannot know. */
const LAST_LEARNED = '{learned}'

function writeRetro(context: Context, input: unknown): string {
  try {
    return JSON.stringify(AGENT_TOOLS.find(({ name }) => name === 'atlas_retro')!.run(context, input))
  } catch (error) {
    return messageOf(error)
  }
}

/** Feeds a trace to the engine that the hosts use, in a store that is thrown away. */
export async function play(
  lines: TraceLine[],
  context: Context,
  { verdicts, commands }: PlayOptions,
): Promise<Played[]> {
  // A trace's own times are the clock, so that a replay gives the same result on any day.
  let now = context.engine.now()
  let lastLearned = ''
  const engine = new Engine({ mode: 'memory', env: context.engine.env, cwd: context.cwd, verdicts, now: () => now })
  const folders = new Map<string, string>()
  const played: Played[] = []
  try {
    for (const line of lines) {
      const { event } = line
      if (event.type === 'settings') {
        played.push({ ...line, decision: { ...emptyDecision(), problem: engine.override(event.values) } })
        continue
      }
      now = Date.parse(event.at ?? '') || now
      if (event.type === 'start') folders.set(event.session, event.cwd)
      if (event.type === 'command' || event.type === 'retro') {
        const decision = { ...emptyDecision(), ...engine.settle() }
        const inside = { engine, session: event.session, cwd: folders.get(event.session) ?? context.cwd }
        const output =
          event.type === 'retro'
            ? writeRetro(inside, event.input)
            : (await runLine(commands, event.run.replaceAll(LAST_LEARNED, lastLearned), inside)).text
        played.push({ ...line, decision, output })
      } else {
        const guard = event.type === 'tool' ? engine.check(event) : undefined
        // A fixture must give the same answer in CI, where the guard is off, as on its writer's machine.
        const isAsked = event.type === 'tool' && line.expect?.guard !== undefined
        const rule = isAsked ? (guard ?? engine.inspect(event))?.rule : undefined
        played.push({ ...line, guard, rule, decision: engine.handle(event) })
      }
      lastLearned = played.at(-1)!.decision.learned.at(-1)?.id ?? lastLearned
    }
    return played
  } finally {
    engine.close()
  }
}
