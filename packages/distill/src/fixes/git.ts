import type { Episode } from '../episode.ts'
import { callsAfter, type Failure } from '../failure.ts'
import { type Invocation, outline } from '../invocation.ts'
import { type Remedy, say } from '../lesson.ts'
import { TEST_DATA } from '../safety.ts'
import { code, mentions } from '../text.ts'
import { spelling } from './spelling.ts'

const RETRY_REACH_STEPS = 8
const MAIN_BRANCHES = ['main', 'master', 'develop', 'development', 'dev', 'trunk', 'mainline', 'stable']
const MESSAGE_FORMS: [form: RegExp, example: string][] = [
  [/^(?:feat|fix|chore|docs|refactor|test|perf|build|ci|style)\([\w/-]+\)!?: /, 'fix(scope): summary'],
  [/^(?:feat|fix|chore|docs|refactor|test|perf|build|ci|style)!?: /, 'fix: summary'],
]

const namesBranch = (word: string, branch: string): boolean =>
  word.split(/\.{2,3}|[:~^]/).some((ref) => ref.replace(/^(?:origin|upstream)\//, '') === branch)

/** The repository's main branch has another name than the one that the agent expected. */
export function otherMainBranch(failure: Failure): Remedy | undefined {
  const { timeline, at, symptom } = failure
  const wrong = MAIN_BRANCHES.find((name) => name === symptom.subject)
  if (!wrong || !timeline.invocations(at).some(({ tool }) => tool === 'git')) return undefined
  for (const [next, call] of callsAfter(failure, RETRY_REACH_STEPS)) {
    if (call.outcome !== 'success') continue
    for (const later of timeline.invocations(next).filter(({ tool }) => tool === 'git')) {
      const has = (branch: string): boolean => later.args.some((word) => namesBranch(word, branch))
      // The branch was there to be fetched or made after all.
      if (has(wrong)) return undefined
      const right = MAIN_BRANCHES.find(has)
      if (!right) continue
      const refs = later.args.filter((word) => namesBranch(word, right) || word === 'origin')
      const [name, example, absent] = [code(right), code(outline(later, refs)), code(wrong)]
      const advice = say(
        `Use the ${name} branch, as in ${example}; this repository has no ${absent}.`,
        `使用 ${name} 分支，例如 ${example}；这个仓库没有 ${absent}。`,
      )
      return spelling(`branch:${right}`, advice, next)
    }
  }
  return undefined
}

/** A rule of the repository's that the retry kept: on messages, branches or ignored files. */
export function gitConvention(episode: Episode): Remedy | undefined {
  const { failed, match } = episode
  if (failed.tool !== 'git' || match !== 'same') return undefined
  if (failed.task === 'add') return ignoredFixture(episode)
  return /^(?:commit|push)$/.test(failed.task) ? (messageForm(episode) ?? branchRule(episode)) : undefined
}

/** Only for test data that a broad pattern catches by accident. Anything else is ignored for a reason. */
function ignoredFixture({ retry, retryAt, timeline }: Episode): Remedy | undefined {
  const [path = '', ...more] = retry.operands.map((word) => timeline.relative(word))
  const pattern = path.replace(/[^/]+(?=\.\w+$)/, '*')
  if (more.length || !retry.args.some((word) => /^(?:-f|--force)$/.test(word)) || !TEST_DATA.test(pattern))
    return undefined
  const add = code(`git add -f ${pattern}`)
  const advice = say(
    `Add new test data with ${add}; \`.gitignore\` covers such files.`,
    `新的测试数据要用 ${add} 添加；\`.gitignore\` 会忽略这类文件。`,
  )
  return spelling(`ignored:${pattern}`, advice, retryAt)
}

function messageForm({ failed, retry, retryAt, symptom }: Episode): Remedy | undefined {
  if (failed.task !== 'commit' || !/message|subject|commit|type/i.test(symptom.line)) return undefined
  const [before, after] = [failed, retry].map(({ args }) =>
    (args[args.findIndex((word) => /^-\w*m$|^--message$/.test(word)) + 1] ?? '').replace(/^\$\(cat <<\S+\s+/, ''),
  ) as [string, string]
  const ticket = /^\[?[A-Z]{2,10}-(?=\d+\]?:? )/.exec(after)?.[0]
  const form =
    MESSAGE_FORMS.find(([pattern]) => pattern.test(after) && !pattern.test(before))?.[1] ??
    (ticket && !before.startsWith(ticket) ? `${after.split(' ')[0]!.replace(/\d+/, '<number>')} summary` : undefined)
  if (!form) return undefined
  const style = ticket ? '' : 'conventional '
  const advice = say(
    `Write commit messages in the ${style}form ${code(form)}, or \`git commit\` is rejected.`,
    `提交信息要写成 ${code(form)} 的格式，否则 \`git commit\` 会被拒绝。`,
  )
  return spelling('message', advice, retryAt)
}

/** The flag with which a command makes or renames a branch. */
function namingFlag({ tool, task, args }: Invocation): string | undefined {
  const flag = { switch: '-c', checkout: '-b', branch: '-m' }[task]
  return tool === 'git' && flag && args.includes(flag) ? flag : undefined
}

function branchRule({ timeline, at, retryAt, failed, call }: Episode): Remedy | undefined {
  const naming = timeline.invocationsIn(at + 1, retryAt).findLast(namingFlag)
  if (!naming) return undefined
  const goal = code(outline(failed))
  const prefix = /^[a-z]+\//.exec(naming.operands.at(-1) ?? '')?.[0]
  if (prefix && (naming.task === 'branch' || /branch name|分支名/i.test(call.output))) {
    const form = code(`${prefix}<name>`)
    const advice = say(
      `Give branches a prefix, as in ${form}, or ${goal} is rejected.`,
      `分支名要带前缀，例如 ${form}，否则 ${goal} 会被拒绝。`,
    )
    return spelling('branch-name', advice, retryAt)
  }
  if (!['branch', 'protected', ...MAIN_BRANCHES].some((word) => mentions(call.output, word))) return undefined
  const make = code(`${outline(naming, [namingFlag(naming)!])} <name>`)
  const advice = say(
    `Start a new branch with ${make} before ${goal}, which is rejected on the main branch.`,
    `先用 ${make} 新建分支再运行 ${goal}；在主分支上会被拒绝。`,
  )
  return spelling('branch-first', advice, retryAt)
}
