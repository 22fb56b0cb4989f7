import type { Episode } from './episode.ts'
import { outline } from './invocation.ts'
import type { Remedy } from './lesson.ts'
import { code, oneLine } from './text.ts'

const MAX_HINT_CHARS = 400
const MAX_QUOTE_CHARS = 160
/** How many steps after a failure a person's words can still be about it. */
const HINT_REACH_STEPS = 8

const DIRECTIVE =
  /\b(?:use|run|pass|set|add|put|start|export|install|need|needs|must|should|have to|always|never|instead|don't|do not|only|first|wrong|lives?|is (?:on|in|at)|we)\b|^no\b|用|要|得|先|别|不对|不是|应该|必须|加|改|换|设|一直|都是|才|在/i
const STANDING =
  /\b(?:always|never|every time|we (?:use|run|build|keep|don't|only)|(?:in|for) this (?:repo|project)|from now on)\b|一直|一律|总是|永远|每次|以后|我们|这个(?:项目|仓库)|必须/i
/** Words for today alone, or a change of subject. */
const PASSING =
  /\b(?:for now|today|this time|just this once|never ?mind|forget (?:it|that)|skip (?:it|that)|leave (?:it|that))\b|算了|先不管|暂时|这次|今天/i

/** The person's words between a failure and its retry, if they read as a correction. */
export function hintOf({ timeline, at, retryAt }: Episode): string | undefined {
  for (let next = at + 1; next < Math.min(retryAt, at + HINT_REACH_STEPS + 1); next++) {
    const step = timeline.steps[next]
    if (step?.type !== 'prompt' || step.text.length > MAX_HINT_CHARS) continue
    const text = oneLine(step.text)
    if (text.length >= 4 && DIRECTIVE.test(text) && !PASSING.test(text) && !/^[</[]/.test(text)) return text
  }
  return undefined
}

/** Whether a fix is the one that the person asked for. */
export function follows(hint: string, { fix }: Remedy): boolean {
  const said = new Set(hint.toLowerCase().match(/[a-z\d]{2,}/g))
  const done =
    (fix.uses ?? [])
      .join(' ')
      .toLowerCase()
      .match(/[a-z\d]{2,}/g) ?? []
  const failed = new Set(
    (fix.avoids ?? [])
      .join(' ')
      .toLowerCase()
      .match(/[a-z\d]{2,}/g),
  )
  return done.some((word) => said.has(word) && !failed.has(word) && word !== 'run')
}

/** The person's own words, for a standing rule whose fix shows in no command. */
export function quotedHint(episode: Episode, hint: string): Remedy | undefined {
  if (hint.length > MAX_QUOTE_CHARS || !STANDING.test(hint) || /[?？]$/.test(hint)) return undefined
  const goal = code(outline(episode.failed))
  return {
    advice: `For ${goal}, follow the user's rule: “${hint}”`,
    adviceZh: `运行 ${goal} 时遵循用户的要求：“${hint}”`,
    fix: { kind: 'quote', key: `quote:${hint.toLowerCase()}` },
    confidence: 'sure',
    weight: 1,
    steps: [episode.retryAt],
    coversNear: false,
  }
}
