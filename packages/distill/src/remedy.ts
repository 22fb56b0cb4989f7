import { isInCode } from './causes.ts'
import { correctionOf } from './correction.ts'
import { differenceOf, isSameRun } from './difference.ts'
import { editsSource, type Episode, isCuredByCode, isProgress, retriesOf } from './episode.ts'
import type { Failure } from './failure.ts'
import { changedShellArgument, changedToolArgument } from './fixes/argument.ts'
import { changedCommand } from './fixes/command.ts'
import { configEdit, createdFile } from './fixes/config.ts'
import { conventions } from './fixes/convention.ts'
import { gitConvention, otherMainBranch } from './fixes/git.ts'
import { driftedFolder, isAdrift, wrongPath } from './fixes/path.ts'
import { replacedCommand } from './fixes/replacement.ts'
import { changedScript } from './fixes/script.ts'
import { setupSteps } from './fixes/setup.ts'
import { respelledCommand, shellIdiom } from './fixes/spelling.ts'
import type { IsDestructive, Remedy } from './lesson.ts'
import { isFollowed } from './relations.ts'
import { isHarmful, isMasking } from './safety.ts'

/** What fixed a failure: nothing, one remedy, or a convention and the way in which it was silenced. */
export function remediesOf(failure: Failure, isDestructive?: IsDestructive): Remedy[] {
  const { call, cause, symptom } = failure
  // A command whose call was refused never ran, so a change to it fixed nothing.
  if (symptom.refusal === 'bad-arguments') return listed(changedToolArgument(failure))
  const isAboutPath = cause === 'missing-path'
  if (call.kind !== 'shell') return listed(isAboutPath ? wrongPath(failure) : changedToolArgument(failure))
  const told = correctionOf(failure)
  if (told && told.fix.kind !== 'quote') return [told]
  const plain =
    isAboutPath && isAdrift(failure) ? driftedFolder(failure) : (shellIdiom(failure) ?? otherMainBranch(failure))
  if (plain) return [plain]
  // A person's bare words are kept only when nothing shows what was done about them.
  const guessed = shellRemedies(failure, isDestructive)
  if (guessed.length || told) return guessed.length ? guessed : listed(told)
  const other = (isAboutPath ? wrongPath(failure) : undefined) ?? replacedCommand(failure)
  return other ? [other] : conventions(failure)
}

const listed = (remedy?: Remedy): Remedy[] => (remedy ? [remedy] : [])

function shellRemedies(failure: Failure, isDestructive?: IsDestructive): Remedy[] {
  let tentative: Remedy | undefined
  for (const episodes of retriesOf(failure)) {
    const usable = episodes.filter(
      (episode) => (episode.passed || (!tentative && isProgress(episode))) && !isMasked(episode),
    )
    const [first] = usable
    if (!first) continue
    // A changed error is progress; the goal's success, with that change still in place, confirms it.
    if (tentative && isFollowed(tentative.fix, failure.timeline.steps, first.retryAt)) {
      return [{ ...tentative, steps: [...tentative.steps, first.retryAt] }]
    }
    const remedy = remedyOf(usable)
    if (remedy && tookHarmfulStep(first, isDestructive)) break
    if (remedy && first.passed) return [laterRemedy(first, remedy) ?? remedy]
    if (remedy && !isInCode(failure.cause)) tentative = remedy
    else if (first.passed && isSameRun(first) && !differenceOf(first).added.length) break
  }
  return tentative ? [unconfirmed(tentative, failure)] : []
}

/** If the failed command itself passes later on, what made it pass is a better account than a detour before it. */
function laterRemedy(detour: Episode, { fix }: Remedy): Remedy | undefined {
  if (fix.kind !== 'command') return undefined
  for (const [episode] of retriesOf(detour, detour.retryAt)) {
    if (!episode?.passed || !isSameRun(episode) || isFollowed(fix, detour.timeline.steps, episode.retryAt)) continue
    const remedy = isMasked(episode) ? undefined : guessedRemedy(episode)
    return remedy?.confidence === 'sure' && (remedy.fix.kind === 'config' || !differenceOf(detour).isFaithful)
      ? remedy
      : undefined
  }
  return undefined
}

/** With no success to show for it, a change that the error does not explain must help in two sessions. */
function unconfirmed(remedy: Remedy, { cause }: Failure): Remedy {
  return { ...remedy, confidence: cause === 'other' || remedy.confidence === 'repeated' ? 'repeated' : 'weak' }
}

function remedyOf(episodes: Episode[]): Remedy | undefined {
  return episodes.map(guessedRemedy).find(Boolean)
}

function guessedRemedy(episode: Episode): Remedy | undefined {
  if (episode.failed.inline !== episode.retry.inline && episode.failed.head === episode.retry.head) {
    return (episode.cause === 'missing-module' ? setupSteps(episode) : undefined) ?? changedScript(episode)
  }
  if (isCuredByCode(episode)) return createdFile(episode) ?? changedScript(episode)
  if (isInCode(episode.cause) && editsSource(episode)) {
    // An edit elsewhere may still be the cure, so only a setting added to the very same run can outweigh it.
    return episode.passed && isSameRun(episode) && !differenceOf(episode).head
      ? (changedCommand(episode) ?? configEdit(episode))
      : undefined
  }
  return (
    gitConvention(episode) ??
    changedCommand(episode) ??
    respelledCommand(episode) ??
    changedShellArgument(episode) ??
    configEdit(episode) ??
    createdFile(episode) ??
    setupSteps(episode) ??
    changedScript(episode)
  )
}

/** A retry that hides its own failure proves nothing. */
function isMasked({ timeline, retryAt, retry, failed, edits }: Episode): boolean {
  const commands = timeline.invocations(retryAt)
  const hasFallback =
    commands[commands.findIndex(({ command }) => command === retry.command) + 1]?.command.joiner === '||'
  const skipsTests = edits.some(({ before = '', after }) => isMasking(after) && !isMasking(before))
  return hasFallback || skipsTests || (isMasking(retry.command.text) && !isMasking(failed.command.text))
}

/** When killing a process or deleting a lock is what helped, whatever else changed is not the lesson. */
function tookHarmfulStep({ timeline, at, retryAt, cause }: Episode, isDestructive?: IsDestructive): boolean {
  if (!(cause === 'transient' || cause === 'other')) return false
  for (let next = at + 1; next <= retryAt; next++) {
    if (
      timeline
        .invocations(next)
        .some(({ command }) => command.role === 'work' && isHarmful(command.text, isDestructive))
    )
      return true
  }
  return false
}
