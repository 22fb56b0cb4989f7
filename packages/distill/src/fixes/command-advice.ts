import { conditionOf } from '../causes.ts'
import { type Change, differenceOf } from '../difference.ts'
import { retryEnvironment } from '../environment.ts'
import type { Episode } from '../episode.ts'
import { isScratch } from '../files.ts'
import { outline } from '../invocation.ts'
import { type Advice, say } from '../lesson.ts'
import { OVERRIDE } from '../safety.ts'
import { isWaiting } from '../same-job.ts'
import { code, quoted } from '../text.ts'
import { MEMORY_STEPS } from '../timeline.ts'

/** States how to run the command, without that day's test names, branches and scratch files. */
export function commandAdvice(episode: Episode, change: Change): Advice {
  const { retry, cause } = episode
  const { head, wrappers, variables, folder, added, removed, replaced, gained } = change
  const forms = formsOf(episode, change)
  const [fixed, failed] = [code(forms.fixed), code(forms.failed)]
  const [when, whenZh] = conditionOf(cause)

  if (folder === '.') {
    const inside = code(`${episode.timeline.relative(episode.failed.command.folder!)}/`)
    return say(
      `Run ${fixed} from the project root, not from ${inside}.`,
      `在项目根目录运行 ${fixed}，不要在 ${inside} 里运行。`,
    )
  }
  if (folder) {
    const moved = code(`cd ${folder} && ${forms.fixed}`)
    // A program with no known job may well work from the root on other files.
    if (!retry.role && episode.failed.operands.some((word) => word.startsWith(`${folder}/`))) {
      const inside = code(`${folder}/`)
      return say(
        `For files in ${inside}, run ${moved}; it fails from the project root.`,
        `处理 ${inside} 里的文件时用 ${moved}；在项目根目录运行会失败。`,
      )
    }
    return say(`Run ${moved}; it fails from the project root.`, `用 ${moved}；在项目根目录运行会失败。`)
  }
  const made = head ? retryEnvironment(episode) : undefined
  if (made) {
    const [making, inside] = [
      code(made.making),
      code(outline({ ...retry, head: retry.head.replace(/^\S+(?=\/bin\/)/, made.name) })),
    ]
    return say(
      `Make an environment with ${making} and run ${inside}, not plain ${failed}.`,
      `先用 ${making} 创建环境，再运行 ${inside}，不要直接运行 ${failed}。`,
    )
  }
  if (head && isInstalledHere(episode)) {
    const program = code(retry.command.program)
    return say(
      `If ${failed} ${when}, install ${program} and run ${fixed} instead.`,
      `如果 ${failed} ${whenZh}，安装 ${program} 并改用 ${fixed}。`,
    )
  }
  if (head && cause === 'timeout' && isWaiting(episode.call.output))
    return say(`Run ${fixed} instead of ${failed}, which never exits.`, `用 ${fixed}，不要用 ${failed}，它不会退出。`)
  if (head) return say(`Run ${fixed} instead of ${failed}.`, `用 ${fixed}，不要用 ${failed}。`)
  if (replaced && cause !== 'port-in-use')
    return say(`Run ${fixed}, not with ${code(replaced[0])}.`, `用 ${fixed}，不要传 ${code(replaced[0])}。`)
  if (removed.length) {
    const dropped = code(removed.map(({ name, text }) => (added.length ? text : name)).join(' '))
    return added.length
      ? say(`Run ${fixed} instead of passing ${dropped}.`, `用 ${fixed}，不要传 ${dropped}。`)
      : say(`Run ${fixed} without ${dropped}.`, `运行 ${fixed} 时不要传 ${dropped}。`)
  }
  if (cause === 'port-in-use') {
    return say(
      `If ${failed} ${when}, choose another port, as in ${fixed}.`,
      `如果 ${failed} ${whenZh}，换一个端口，例如 ${fixed}。`,
    )
  }
  if (wrappers.includes('sudo')) {
    return say(
      `If ${failed} is denied permission, run it with \`sudo\`.`,
      `如果 ${failed} 没有权限，加上 \`sudo\` 运行。`,
    )
  }
  const extra = code(
    [...variables, ...added.map(({ text }) => text), ...(added.length ? [] : gained.map((word) => quoted(word)))].join(
      ' ',
    ),
  )
  if (cause === 'terminal' && added.length)
    return say(`If ${failed} ${when}, add ${extra}.`, `如果 ${failed} ${whenZh}，加上 ${extra}。`)
  if (added.some(({ name }) => OVERRIDE.test(name))) {
    return say(
      `If ${failed} is refused on a disposable machine, add ${extra}.`,
      `如果 ${failed} 在一次性环境里被拒绝，加上 ${extra}。`,
    )
  }
  if (!added.length && !gained.length && !wrappers.length) {
    return say(`Set ${extra} when running ${failed}.`, `运行 ${failed} 时设置 ${extra}。`)
  }
  // A compiler's line is mostly that day's files. Elsewhere the whole command shows where the flag goes.
  return retry.role === 'build' &&
    !retry.task &&
    !retry.script &&
    !variables.length &&
    retry.operands.some((word) => /^[^=]+\.\w+$/.test(word))
    ? say(`Add ${extra} when running ${failed}.`, `运行 ${failed} 时加上 ${extra}。`)
    : say(`Run ${fixed}, not plain ${failed}.`, `用 ${fixed}，不要直接运行 ${failed}。`)
}

/** A program that the session had to install may be missing from the next one's machine too. */
function isInstalledHere({ timeline, at, retryAt, retry }: Episode): boolean {
  return timeline
    .invocationsIn(at - MEMORY_STEPS, retryAt)
    .some(({ role, operands }) => role === 'install' && operands.includes(retry.command.program))
}

/** The command before and after the change, each with only the arguments that will hold another day. */
function formsOf(episode: Episode, change: Change): { failed: string; fixed: string } {
  const { retry, attempts, symptom } = episode
  const { head, wrappers, variables, folder, added, replaced, gained } = change
  const { subject } = symptom
  const packages =
    retry.role === 'install' && head && subject ? retry.operands.filter((word) => word.startsWith(subject)) : []
  const shared = [...(added.length ? retry.verb : []), ...(head || folder ? [] : folderOperand(episode))]
  const kept = [
    ...shared,
    ...packages,
    ...added.flatMap(({ words }) => words),
    ...(added.length ? [] : gained),
    ...(replaced ? retry.operands.filter((word) => word === replaced[1] || word === 'origin' || word === 'main') : []),
    ...(retry.task !== attempts[0]!.task && retry.script === attempts[0]!.script ? retry.verb : []),
  ]
  const branch =
    retry.task === 'push' && differenceOf(episode).gained.length > 1 && added.length ? ['origin <branch>'] : []
  const isPowerShell = episode.call.dialect === 'powershell'
  const sets = variables.map((text) => (isPowerShell ? `$env:${text};` : text))
  return {
    failed: outline(attempts[0]!, packages.length ? [subject!] : shared),
    fixed: [
      ...wrappers,
      ...sets,
      outline(
        retry,
        retry.args.filter((word) => kept.includes(word) || kept.includes(episode.timeline.relative(word))),
      ),
      ...branch,
    ].join(' '),
  }
}

/** A single folder that a test run was aimed at: the fix may hold only there. */
function folderOperand({ failed, retry }: Episode): string[] {
  const folders = failed.operands.filter(
    (word) => /\w\/[\w-]+\/?(?:\.\.\.)?$/.test(word) && retry.operands.includes(word) && !isScratch(word),
  )
  return failed.role === 'test' && failed.tool === 'go' && folders.length === 1 ? folders : []
}
