import { isInCode } from './causes.ts'
import { type Episode, isCuredByCode, retriesOf } from './episode.ts'
import { changedShellArgument } from './fixes/argument.ts'
import { changedCommand } from './fixes/command.ts'
import { configEdit } from './fixes/config.ts'
import { setupSteps } from './fixes/setup.ts'
import { callsAfter, type Failure, suspectsOf } from './failure.ts'
import { fullText, type Invocation, outline } from './invocation.ts'
import type { Remedy } from './lesson.ts'
import { code, mentions, oneLine } from './text.ts'

const MAX_HINT_CHARS = 400
const MAX_QUOTE_CHARS = 150
/** How many steps after a failure a person's words can still be about it, and how many more they take to act on. */
const HINT_REACH_STEPS = 8

const STANDING =
  /\b(?:always|never|every \w+|we (?:use|run|build|keep|don't|do not|only)|(?:in|for) this (?:repo|project)|from now on)\b|一直|一律|总是|永远|每次|以后|我们|这个(?:项目|仓库)|必须/i
/** After a fault in the code, most talk is about that day's design. Only these words make it a rule. */
const ABSOLUTE = /\b(?:we (?:always|never)|always use|never use)\b|一律|永远/i
/** Words for today alone, or a change of subject. */
const PASSING =
  /\b(?:for now|today|this time|just this once|never ?mind|forget (?:it|that)|skip (?:it|that)|leave (?:it|that)|now (?:run|do|show)|anyway|meanwhile|move on)\b|接下来|顺便|算了|先不管|暂时|这次|今天/i

const QUESTION = /[?？吗]$|^(?:can|could|should|would|why|what|how|is|are|do (?:we|you)|does|did)\b/i

const termsOf = (text: string): string[] => text.toLowerCase().match(/[a-z\d]{2,}/g) ?? []

interface Hint {
  at: number
  text: string
}

/** The fix that a person gave after a failure, once the agent has taken it and it has worked. */
export function correctionOf(failure: Failure): Remedy | undefined {
  for (const hint of hintsAfter(failure)) {
    const remedy = takenHint(failure, hint)
    if (remedy) return remedy
  }
  return undefined
}

function takenHint(failure: Failure, hint: Hint): Remedy | undefined {
  for (const episodes of retriesOf(failure, hint.at)) {
    const remedy = episodes.map((episode) => episode.passed && toldRemedy(episode, hint)).find(Boolean)
    if (remedy) return remedy
  }
  return statedRule(failure, hint)
}

/** What the person said soon after a failure. Whether it was a correction shows in what the agent did with it. */
function* hintsAfter({ timeline, at }: Failure): Generator<Hint> {
  for (let next = at + 1; next <= at + HINT_REACH_STEPS; next++) {
    const step = timeline.steps[next]
    if (step?.type !== 'prompt' || step.text.length > MAX_HINT_CHARS) continue
    const text = oneLine(step.text)
    if (!PASSING.test(text) && !/^[</[]/.test(text)) yield { at: next, text }
  }
}

/** The fix that a person asked for between a failure and its retry. It may be one that no guess would dare. */
function toldRemedy(episode: Episode, hint: Hint): Remedy | undefined {
  if (isInCode(episode.cause) && isCuredByCode(episode)) return undefined
  const said = new Set(termsOf(hint.text))
  const already = new Set([...termsOf(episode.failed.command.text), 'run'])
  const isAsked = (remedy?: Remedy): boolean =>
    (remedy?.fix.uses ?? []).some((text) => {
      const terms = termsOf(text).filter((term) => !already.has(term))
      return terms.length > 0 && 3 * terms.filter((term) => said.has(term)).length >= terms.length
    })
  const remedy = [
    changedCommand(episode, hint.text),
    configEdit(episode, hint.text),
    setupSteps(episode, hint.text),
    changedShellArgument(episode),
  ].find(isAsked)
  return remedy && { ...remedy, confidence: 'sure', weight: 1, hint: hint.text }
}

/**
 * A correction that shows in no retry of the same command: the agent then ran what the person named in its place,
 * or the command then worked, with a standing rule stated or with some of the person's words in it.
 */
function statedRule(failure: Failure, hint: Hint): Remedy | undefined {
  const [failed] = suspectsOf(failure)
  if (failed?.command.role !== 'work' || QUESTION.test(hint.text)) return undefined
  const goal = outline(failed)
  const isStanding = (isInCode(failure.cause) ? ABSOLUTE : STANDING).test(hint.text)
  const isReplacing =
    isStanding || /^no(?:pe)?\b|\b(?:instead|don't|do not|wrong|not|use)\b|不对|不是|不要|别|用/i.test(hint.text)
  const isNamed = (one: Invocation): boolean =>
    fullText(one) !== fullText(failed) &&
    ([fullText(one), outline(one)].some(
      (text) => text !== goal && /[ /]/.test(text) && hint.text.includes(text.replace(/^\.\//, '')),
    ) ||
      (one.tool === failed.tool && /[:_-]/.test(one.task) && one.task !== failed.task && mentions(hint.text, one.task)))
  const isCompleted = (one: Invocation): boolean => {
    const extra = one.args.filter((word) => !failed.args.includes(word))
    return (
      one.head === failed.head &&
      one.script === failed.script &&
      !failed.task &&
      extra.length > 0 &&
      extra.every((word) => mentions(hint.text, word))
    )
  }
  const isTaken = ({ command }: Invocation): boolean =>
    !isInCode(failure.cause) &&
    termsOf(command.text).some(
      (term) => term.length > 3 && termsOf(hint.text).includes(term) && !termsOf(failed.command.text).includes(term),
    )
  const common = { confidence: 'sure', weight: 1, reach: 'exact', hint: hint.text } as const

  for (const [at, call] of callsAfter(failure, hint.at - failure.at + HINT_REACH_STEPS)) {
    if (at < hint.at || call.outcome !== 'success') continue
    const working = failure.timeline.invocations(at).filter(({ command }) => command.role === 'work')
    const named = working.find(
      (one) => ((isReplacing || (one.role && one.role === failed.role)) && isNamed(one)) || isCompleted(one),
    )
    if (named) {
      const command = hint.text.includes(fullText(named)) || isCompleted(named) ? fullText(named) : outline(named)
      const old = outline(named) === goal ? fullText(failed) : goal
      const fix = { kind: 'command' as const, key: `command::${command}`, uses: [command], avoids: [old] }
      return {
        ...common,
        fix,
        steps: [at],
        advice: `Run ${code(command)} instead of ${code(old)}.`,
        adviceZh: `用 ${code(command)}，不要用 ${code(old)}。`,
      }
    }
    const again = working.find((one) => outline(one) === goal)
    if (again && hint.text.length <= MAX_QUOTE_CHARS && (isStanding || isTaken(again))) {
      const fix = { kind: 'quote' as const, key: `quote:${hint.text.toLowerCase()}` }
      return {
        ...common,
        fix,
        steps: [at],
        advice: `For ${code(goal)}, follow the user's rule: “${hint.text}”`,
        adviceZh: `运行 ${code(goal)} 时遵循用户的要求：“${hint.text}”`,
      }
    }
  }
  return undefined
}
