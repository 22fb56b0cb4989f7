import { conditionOf } from '../causes.ts'
import { type Difference, optionText, wordsIn } from '../difference.ts'
import type { Episode } from '../episode.ts'
import { isScratch } from '../files.ts'
import { outline } from '../invocation.ts'
import type { Advice } from '../lesson.ts'
import { code } from '../text.ts'

/** Flags that switch off a protection, so they are for when the command has been refused, and never a habit. */
const OVERRIDE = /^--(?:break-|unsafe|allow-|no-sandbox|ignore-|privileged)/

const say = (advice: string, adviceZh: string): Advice => ({ advice, adviceZh })

/** States how to run the command, without that day's test names, branches and scratch files. */
export function commandAdvice(episode: Episode, difference: Difference): Advice {
  const { retry, attempts, cause, symptom } = episode
  const { head, wrappers, variables, folder, added, removed, replaced } = difference
  const packages =
    retry.role === 'install' && head
      ? retry.operands.filter((word) => symptom.subject && word.startsWith(symptom.subject))
      : []
  const scope = head || folder ? packages : folderOperand(episode)
  const kept = [...(added.length ? retry.verb : []), ...wordsIn(added), ...scope, ...(replaced ? [replaced[1]] : [])]
  const isPush = retry.task === 'push' && difference.gained.length > 0
  const whole = [...wrappers, ...variables, outline(retry, kept), ...(isPush ? ['<branch>'] : [])].join(' ')
  const fixed = code(whole)
  const failed = code(
    outline(
      attempts[0]!,
      packages.length ? [symptom.subject!] : head ? [] : [...scope, ...(added.length ? retry.verb : [])],
    ),
  )
  const [when, whenZh] = conditionOf(cause)

  if (folder) {
    const moved = code(`cd ${folder} && ${whole}`)
    return say(`Run ${moved}; it fails from the project root.`, `用 ${moved}；在项目根目录运行会失败。`)
  }
  if (head) return say(`Run ${fixed} instead of ${failed}.`, `用 ${fixed}，不要用 ${failed}。`)
  if (replaced) return say(`Run ${fixed}, not with ${code(replaced[0])}.`, `用 ${fixed}，不要传 ${code(replaced[0])}。`)
  if (removed.length) {
    const dropped = code(removed.map(optionText).join(' '))
    return added.length
      ? say(`Run ${fixed} instead of passing ${dropped}.`, `用 ${fixed}，不要传 ${dropped}。`)
      : say(`Run ${fixed} without ${dropped}.`, `运行 ${fixed} 时不要传 ${dropped}。`)
  }
  if (cause === 'port-in-use') {
    return say(
      `If ${failed} ${when}, choose another, as in ${fixed}.`,
      `如果 ${failed} ${whenZh}，换一个端口，例如 ${fixed}。`,
    )
  }
  if (wrappers.includes('sudo'))
    return say(`If ${failed} ${when}, run it with \`sudo\`.`, `如果 ${failed} ${whenZh}，加上 \`sudo\` 运行。`)
  const extra = code([...variables, ...added.map(optionText)].join(' '))
  if (added.some(([flag]) => OVERRIDE.test(flag))) {
    return say(
      `If ${failed} is refused and the environment is a disposable one, add ${extra}, which overrides that protection.`,
      `如果 ${failed} 被拒绝且环境是一次性的，加上 ${extra}（它会绕过这项保护）。`,
    )
  }
  // Where a flag stands matters around a script or `--`, so there the whole command is shown.
  const isPlaced =
    added.length > 0 &&
    (retry.script !== undefined ||
      retry.inline !== undefined ||
      / -- /.test(whole) ||
      retry.tool === 'git' ||
      variables.length > 0)
  if (isPlaced || wrappers.length)
    return say(`Run ${fixed}, not plain ${failed}.`, `用 ${fixed}，不要直接运行 ${failed}。`)
  return added.length
    ? say(`Run ${failed} with ${extra}.`, `运行 ${failed} 时加上 ${extra}。`)
    : say(`Set ${extra} when running ${failed}.`, `运行 ${failed} 时设置 ${extra}。`)
}

/** A single folder that a check was aimed at: the fix may hold only there. */
function folderOperand({ failed, retry }: Episode): string[] {
  const folders = failed.operands.filter(
    (word) => /\w\/[\w-]+\/?(?:\.\.\.)?$/.test(word) && retry.operands.includes(word) && !isScratch(word),
  )
  return failed.role === 'test' && folders.length === 1 ? folders : []
}
