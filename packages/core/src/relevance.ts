import { isCjk, termsOf, type Match } from '@immune/store'
import { isCommon } from './common-words.ts'

const MAX_PROMPT_CHARS = 4000
const FILE_NAME = /(?<![\w./-])[\w./-]{1,200}\.[a-z]{1,12}\b/gi
/** Characters that join Chinese words; a pair holding one straddles two words. */
const JOINING = /[的了是在和与或把被就都也还吗呢吧啊这那我你它请先再用前后时个]/

export interface Query {
  terms: string[]
  /** Terms that appear only inside file names. A shared file name alone says nothing about a failure. */
  fromFileNames: Set<string>
}

function isTelling(term: string): boolean {
  return term.length > 1 && !isCommon(term) && !(isCjk(term) ? JOINING : /^\d{1,3}$/).test(term)
}

/** The terms of a text that say something about it. */
export function tellingTerms(text: string): string[] {
  return termsOf(text).filter(isTelling)
}

export function queryOf(prompt: string): Query {
  const text = prompt.slice(0, MAX_PROMPT_CHARS)
  const terms = tellingTerms(text)
  const prose = new Set(termsOf(text.replace(FILE_NAME, ' ')))
  return { terms, fromFileNames: new Set(terms.filter((term) => !prose.has(term))) }
}

/** The matches that share enough with the prompt to be worth their characters, best first. */
export function relevant(query: Query, matches: Match[], total: number): { antibody: number; words: string[] }[] {
  // A longer prompt shares more words with anything by chance.
  const needed = Math.max(2, Math.sqrt(query.terms.length) / 2.5)
  return matches
    .map(({ antibody, shared }) => {
      const words = shared.filter(({ term }) => !query.fromFileNames.has(term))
      // Two Chinese characters are a whole word, and a short Chinese prompt has few of them.
      const count = words.reduce((sum, { term }) => sum + (isCjk(term) && query.terms.length <= 12 ? 2 : 1), 0)
      const score = shared.reduce((sum, one) => sum + Math.log(1 + total / one.count), 0)
      const isEnough = count + Number(words.length < shared.length) / 2 >= needed
      return { antibody, words: words.map(({ term }) => term), score: isEnough ? score : 0 }
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, _, [best]) => score >= best!.score / 2)
}
