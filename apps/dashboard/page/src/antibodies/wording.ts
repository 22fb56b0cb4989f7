import type { AntibodyView, Explanation } from '../../../src/replies.ts'
import type { Text, Words } from '../language.ts'

export const ORIGINS: Record<AntibodyView['origin'], Words> = {
  episode: ['Learned from a fix', '来自一次修复'],
  hint: ['From your correction', '来自你的纠正'],
  generic: ['Common pitfall', '通用陷阱'],
  model: ['Worded by a model', '由模型提炼'],
  retro: ['From a retro', '来自复盘'],
  person: ['Written by hand', '手写'],
}

export const RETIRED_FOR: Record<AntibodyView['retiredFor'], Words> = {
  '': ['Retired.', '已退役。'],
  person: ['You retired it.', '已被你退役。'],
  unused: ['Retired: it was never shown or matched.', '已退役：从未被注入或命中。'],
  strikes: ['Retired: it was of no help three times.', '已退役：三次未能奏效。'],
  replaced: ['Retired: newer advice replaced it.', '已退役：被更新的建议取代。'],
  rejected: ['Retired: the model found no lesson in it.', '已退役：模型认为其中没有教训。'],
}

export const MOMENTS: Record<Explanation['showings'][number]['moment'], Words> = {
  brief: ['In the brief', '会话简报'],
  prompt: ['With a prompt', '随提示词'],
  failure: ['On the failure', '失败发生时'],
}

export function adviceOf({ advice, adviceZh }: AntibodyView, t: Text): string {
  return t(advice, adviceZh || advice)
}
