import { symptomOf } from '@immune/sense'
import { safeLine } from './memory-text.ts'

/**
 * A cue is text that a person tied advice to: any failed call whose output holds it is that advice's failure.
 * It is kept among the antibody's signatures, behind this prefix, so it is indexed and exported with them.
 */
export const CUE_PREFIX = 'text:'

const MAX_CUE_CHARS = 200
/** How much is searched at each end of an output. */
const END_CHARS = 500_000
const MIN_LETTERS = 6
/** A code such as `E501` or `EPERM` is telling though short. */
const CODE = /^[A-Z][A-Z\d]{3,}$/
const MIN_OWN_LETTERS = 3
const IN_ANY_FAILURE =
  /\b(?:err(?:ors?)?|fail(?:ed|s|ure)?|fatal|warning|exception|command|cannot|not|found|exit(?:ed)?(?: with)? (?:code|status):? ?\d*)\b|错误|失败/gi

/** Loaded on first use: every hook imports this file, and few projects have a cue. */
const withoutColours = (text: string): string => process.getBuiltinModule('node:util').stripVTControlCharacters(text)

/** A Chinese character says about as much as two letters. */
function lettersIn(text: string): number {
  return (text.match(/[\p{L}\p{N}]/gu)?.length ?? 0) + (text.match(/\p{sc=Han}/gu)?.length ?? 0)
}

export function isCue(signature: string): boolean {
  return signature.startsWith(CUE_PREFIX)
}

/** Whether a cue is particular enough not to answer most failures. */
export function isTellingCue(cue: string): boolean {
  const text = cue.slice(CUE_PREFIX.length)
  const isLongEnough = lettersIn(text) >= MIN_LETTERS || CODE.test(text)
  return isLongEnough && lettersIn(text.replace(IN_ANY_FAILURE, '')) >= MIN_OWN_LETTERS && !symptomOf(text).bare
}

/** It keeps its case, by which an export recognises paths and secrets. */
export function cueOf(text: string): string {
  const line = safeLine(withoutColours(text).replace(/\s+/g, ' '), MAX_CUE_CHARS)
  return CUE_PREFIX + line.replace(/…$/, '').trim()
}

function folded(text: string): string {
  return text.toLowerCase().replace(/\s+/g, ' ').replaceAll('‹', '<')
}

/** The cues that an output holds, whatever its case, colours and line breaks. */
export function cuesIn(output: string, cues: string[]): string[] {
  const read = output.length > 2 * END_CHARS ? `${output.slice(0, END_CHARS)}\0${output.slice(-END_CHARS)}` : output
  const text = folded(withoutColours(read))
  return cues.filter((cue) => text.includes(folded(cue.slice(CUE_PREFIX.length))))
}
