const DENIAL = /\b(?:n\/?a|no|none|not|nothing|nil|null|undefined|empty|tbd|todo|omit(?:ted)?)\b|[无無没沒]|不适用/g
const FILLER = new RegExp(
  [
    String.raw`\b(?:there|i|we|it|is|are|was|were|have|has|had|a|an|any|the|this|that|for|from|in|of|to|at|so|far|here`,
    'new|real|really|special|specific|particular|notable|noteworthy|significant|reusable|durable|further|additional',
    'else|lessons?|takeaways?|insights?|learn(?:ed|t)?|notes?|noted|noting|add|report|record(?:ing)?|remember(?:ing)?',
    'worth|needed|required|applicable|issues?|problems?|errors?|encountered|task|time|turn|session|change|yet',
    String.raw`routine|simple|trivial|straightforward)\b`,
    '本次|这次|此次|任务|特别|特殊|值得|需要|记录|总结|补充|经验|教训|内容|问题|什么|任何|额外|[暂有新的可需]',
  ].join('|'),
  'g',
)
const CLAUSE_END = /[.;:](?:\s|$)|\s-+\s|[(（—。；：，]/
/** After "No lesson." comes the reason, unless it turns, instructs or quotes a command. */
const GOES_ON =
  /`|\b(?:but|except|however|always|never|must)\b|[.;:] (?:use|run|keep|avoid|prefer|set|do not|don't)\b|但|不过|必须|记得|不要/

function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text)
}

/** Whether a text only says that there is nothing to say. Models fill in an optional field rather than omit it. */
export function isPlaceholder(text: string): boolean {
  const lower = text.toLowerCase()
  const opening = lower.split(CLAUSE_END).find(hasWords)
  if (opening === undefined) return true
  const undenied = opening.replace(DENIAL, '')
  return undenied !== opening && !hasWords(undenied.replace(FILLER, '')) && !GOES_ON.test(lower)
}
