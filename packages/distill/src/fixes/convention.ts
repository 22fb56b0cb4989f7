import { type Call, fingerprint, fingerprints } from '@immune/sense'
import { callsAfter, type Failure } from '../failure.ts'
import { changedLines, isComment, linesOf } from '../files.ts'
import type { Remedy } from '../lesson.ts'
import { type Substitution, substitutionsOf } from '../substitution.ts'
import { code, mentions, samePath } from '../text.ts'
import type { TimedEdit } from '../timeline.ts'
import { isWorkInProgress, type KnownRule, knownRule } from './lint-rules.ts'

/** A comment or attribute that silences a rule, up to where its list of rules begins. */
const SUPPRESSION =
  /(?:\/\/|\/\*|#|--) ?(?:nolint|NOLINT\w*|eslint-disable[\w-]*|oxlint-disable[\w-]*|biome-ignore|deno-lint-ignore|stylelint-disable[\w-]*|noqa|#?nosec|(?:type|pyright|ty): ?ignore|(?:pylint|rubocop|swiftlint): ?disable|shellcheck disable|phpcs:(?:ignore|disable)|@phpstan-ignore[\w-]*|@ts-(?:ignore|expect-error|nocheck)|lint:ignore|pragma warning disable|# ?no critic)|#!?\[(?:allow|expect)\(|@Suppress\w*\(/
/** Comments that silence a whole file. They are never advice. */
const BLANKET = /eslint-disable(?!-)|@ts-nocheck|#!\[|ruff: ?noqa|flake8: ?noqa/
const MAX_MARKER_CHARS = 80
const MAX_ECHO_DISTANCE = 400

/** Edits that answered a named rule, after which the same check no longer raised it. */
export function conventions(failure: Failure): Remedy[] {
  const { timeline, at, call, symptom } = failure
  const { rule, file } = symptom
  if (!rule || !file || isWorkInProgress(rule)) return []
  const checks = fingerprints(call)
  const main = fingerprint(call)
  const [resolvedAt] =
    callsAfter(failure).find(
      ([, later]) =>
        later.kind === 'shell' &&
        isCleared(later) &&
        fingerprints(later).some((one) => one === main || (checks.includes(one) && /lint|check|clippy/.test(one))),
    ) ?? []
  if (resolvedAt === undefined) return []
  const inFile = timeline.edits(at + 1, resolvedAt).filter(({ path }) => samePath(path, file))
  if (!inFile.length) return []

  const flagged = flaggedLine(failure, inFile)
  const answering = flagged ? inFile.filter(({ before = '' }) => before.includes(flagged)) : inFile
  const steps = [...answering.slice(0, 2).map((edit) => edit.at), resolvedAt]
  const known = knownRule(rule)
  const marker = suppressionOf(rule, answering, flagged)
  const statements = [
    known
      ? knownConvention(known, marker !== undefined)
      : marker === undefined && shownConvention(failure, answering, flagged),
    marker && suppression(failure, marker, known),
  ]
  return statements.flatMap((statement) => (statement ? { ...statement, steps, reach: 'exact' as const } : []))
}

type Statement = Omit<Remedy, 'steps' | 'reach'>

/** Even a silenced rule shows that the project enforces it. */
function knownConvention({ name, key, en, zh, isRoutine }: KnownRule, isSilenced: boolean): Statement {
  return {
    advice: `${en} (lint: ${name}).`,
    adviceZh: `${zh}（检查规则 ${name}）。`,
    fix: { kind: 'convention', key },
    confidence: isRoutine || isSilenced ? 'weak' : 'sure',
    weight: isRoutine ? 0.3 : 0.7,
  }
}

function suppression({ call, symptom }: Failure, marker: string, known?: KnownRule): Statement {
  const [comment, check] = [code(marker), code(fingerprint(call))]
  return {
    advice: known
      ? `${known.en}; where that cannot apply, add ${comment} and why.`
      : `Where ${check} flags code that has to stay, add ${comment} with a reason, as this project does.`,
    adviceZh: known
      ? `${known.zh}；确实不适用时加 ${comment} 并写明理由。`
      : `${check} 报告的代码确需保留时，按本项目惯例加上 ${comment} 并写明理由。`,
    fix: {
      kind: 'suppression',
      key: `suppression:${symptom.rule}`,
      ...(known && { extends: known.key }),
    },
    confidence: 'repeated',
    weight: 0.7,
  }
}

/** For a rule that the table lacks, the agent's own small change is the advice. */
function shownConvention({ call, symptom }: Failure, edits: TimedEdit[], flagged?: string): Statement | undefined {
  const swaps = edits.flatMap((edit) => (edit.before === undefined ? [] : substitutionsOf(changedLines(edit))))
  const named = swaps.map((swap) => namedPart(swap, symptom.line)).find(Boolean)
  const swap =
    named ??
    swaps.find(({ line }) => line === flagged) ??
    (swaps.length === 1 && call.symptoms.length === 1 ? swaps[0] : undefined)
  if (!swap) return undefined
  const [from, to, check] = [code(swap.from), code(swap.to), code(fingerprint(call))]
  const isPiece = swap.from !== swap.line
  const isLint = symptom.class === 'lint'
  // A renamed variable is that day's detail, and a compiler's code covers many mistakes: those must happen twice.
  const isGeneral =
    isLint && (named !== undefined || swap.to.includes(swap.from) || !isPiece || !/\w{3}/.test(swap.from))
  return {
    advice: `Write ${isPiece ? '' : 'code like '}${to} instead of ${from}, or ${check} fails.`,
    adviceZh: `写${isPiece ? '' : '成类似'} ${to}，不要写 ${from}，否则 ${check} 不通过。`,
    fix: { kind: 'convention', key: `convention:${symptom.rule}${isGeneral ? '' : `:${swap.from}:${swap.to}`}` },
    confidence: !isGeneral ? 'repeated' : named ? 'sure' : 'weak',
    weight: 0.6,
  }
}

/** The part of a change that the linter's message names: a banned call, or the form that it asks for. */
function namedPart(swap: Substitution, message: string): Substitution | undefined {
  const names = (text: string): string[] => text.match(/[\w$]+(?:(?:\.|::)[\w$]+)+/g) ?? []
  const [lost, gained] = [
    names(swap.from).filter((name) => !swap.to.includes(name)),
    names(swap.to).filter((name) => !swap.from.includes(name)),
  ]
  const [from, to] = lost.length === 1 && gained.length === 1 ? [lost[0]!, gained[0]!] : [swap.from, swap.to]
  const isRename = /^\w+$/.test(from + to) && !mentions(message, to)
  return from !== swap.line && !isRename && (mentions(message, from) || mentions(message, to))
    ? { ...swap, from, to }
    : undefined
}

/** A run that stopped at code which does not compile never got to the rule. */
function isCleared({ outcome, symptoms }: Call): boolean {
  return outcome === 'success' || symptoms.every(({ rule }) => rule !== undefined && !isWorkInProgress(rule))
}

/** The source line that the linter echoed under its message, if the agent's edits hold it. */
function flaggedLine({ call, symptom }: Failure, edits: TimedEdit[]): string | undefined {
  const start = call.output.indexOf(`${symptom.file}:${symptom.row}`)
  if (start < 0) return undefined
  const echoed = linesOf(call.output.slice(start, start + MAX_ECHO_DISTANCE))
    .slice(1, 5)
    .map((line) => line.replace(/^>? ?\d+ *[|│] */, ''))
  const edited = new Set(edits.flatMap(({ before = '' }) => linesOf(before)))
  return echoed.find((line) => line.length > 3 && edited.has(line))
}

/** The comment with which the agent silenced the rule: empty if it cannot be advice, undefined if there is none. */
function suppressionOf(rule: string, edits: TimedEdit[], flagged?: string): string | undefined {
  const names = [rule, ...rule.split(/\/|::/)]
  const lines = edits.flatMap((edit) => changedLines(edit).added).filter((line) => SUPPRESSION.test(line))
  for (const line of lines) {
    if (flagged && !isComment(line) && !line.startsWith('#[') && !line.startsWith(flagged.split(/\/\/|#/)[0]!.trim()))
      continue
    const comment = line.slice(line.search(SUPPRESSION))
    const opening = SUPPRESSION.exec(comment)![0]
    const list = /^[:= [(]*["']?([\w@/:.-]+(?:, ?[\w@/:.-]+)*)?/.exec(comment.slice(opening.length))!
    const own = list[1]
      ?.split(/, ?/)
      .find((id) => names.some((name) => id === name || id.endsWith(`/${name}`) || id.endsWith(`:${name}`)))
    if (BLANKET.test(comment) || !list[1] || /@ts-/.test(opening)) return ''
    if (!own) continue
    const closing = /^["']?[\])]*/.exec(comment.slice(opening.length + list[0].length))![0]
    const marker = `${opening}${list[0].replace(list[1], own)}${closing}${opening.startsWith('/*') ? ' */' : ''}`
    return marker.length <= MAX_MARKER_CHARS ? marker : ''
  }
  return undefined
}
