import type { Refusal } from '@immune/sense'
import { isCjk, termsOf, type Antibody, type Match } from '@immune/store'
import { isCommon } from './common-words.ts'

const FILE_NAME = /(?<![\w./-])(?:[\w./-]{1,200}\.[a-z]{1,12}\b|[\w.-]{0,60}\/[\w.-]{1,60}\/[\w./-]{1,200})/gi
/** Characters that join Chinese words; a pair holding one straddles two words. */
const JOINING = /[的了是在和与或把被就都也还吗呢吧啊这那我你它请先再用前后时个]/
const SHORT_PROMPT_TERMS = 12

export interface Query {
  terms: string[]
  /** Terms that appear only inside paths. A shared file name alone says nothing about a failure. */
  fromPaths: Set<string>
}

function isTelling(term: string): boolean {
  return term.length > 1 && !isCommon(term) && !(isCjk(term) ? JOINING : /^\d{1,3}$/).test(term)
}

/** The terms of a text that say something about it. */
export function tellingTerms(text: string): string[] {
  return termsOf(text).filter(isTelling)
}

/** The project's own name is in many prompts and many errors, and says nothing about either. */
export function queryOf(text: string, projectName: string): Query {
  const name = termsOf(projectName)
  const terms = tellingTerms(text).filter((term) => !name.includes(term))
  const withoutPaths = text.replace(FILE_NAME, ' ')
  const prose = new Set(withoutPaths === text ? terms : termsOf(withoutPaths))
  return { terms, fromPaths: new Set(terms).difference(prose) }
}

/** Whether a match shares enough with the prompt to be worth its characters. */
export function isRelevant(query: Query, { shared }: Match, antibody: Antibody, total: number): boolean {
  const advised = new Set(termsOf(`${antibody.advice} ${antibody.adviceZh} ${antibody.trigger}`))
  const isShort = query.terms.length <= SHORT_PROMPT_TERMS
  const weightOf = ({ term, count }: Match['shared'][number]): number => {
    if (query.fromPaths.has(term)) return 0.25
    // Two Chinese characters are a whole word, and a short Chinese prompt has few of them.
    if (isCjk(term) && isShort) return 2
    // An error line holds that day's names, and a word that many antibodies share is the project's small talk.
    const isWidespread = count > 2 && count > total / 10
    return advised.has(term) && !isWidespread ? 1 : 0.5
  }
  // A longer prompt shares more words with anything by chance.
  const needed = Math.max(2, Math.sqrt(query.terms.length) / 3)
  return shared.reduce((sum, one) => sum + weightOf(one), 0) >= needed
}

/** Requests for the kind of work that runs into a refusal. */
const OCCASIONS: [Refusal, RegExp][] = [
  [
    'ambiguous',
    /\brenam(?:e|ing)\b|\breplace (?:all|every)\b|\beverywhere\b|改名|重命名|(?:都|全部?|统一)(?:换|改|替换)/i,
  ],
  ['stale', /\b(?:auto-?fix|re-?format|formatter|prettier)\b|--fix\b|格式化|自动修/i],
  ['notebook', /notebook|\.ipynb|jupyter/i],
  ['too-large', /\b(?:big|large|huge) (?:\w+ )?(?:file|log|dump)\b|\block ?file\b|大文件/i],
]

/** The signatures of the hosts' refusals that the work asked for in a prompt is likely to meet. */
export function foreseenRefusals(prompt: string): string[] {
  return OCCASIONS.filter(([, request]) => request.test(prompt)).map(([refusal]) => `refusal:${refusal}`)
}
