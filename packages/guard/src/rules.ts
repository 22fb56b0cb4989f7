interface Rule {
  summary: string
  reason: string
  reasonZh: string
  safer: string
  saferZh: string
}

const CATALOG = {
  'force-push': {
    summary: 'Force-pushing main or master',
    reason: 'It rewrites main or master on the remote, which can erase commits that others have pushed.',
    reasonZh: '它会改写远程的 main 或 master，可能抹掉别人已推送的提交。',
    safer: 'Run `git pull --rebase` and push without force, or undo a commit with `git revert`.',
    saferZh: '先运行 `git pull --rebase` 再普通推送，或用 `git revert` 撤销提交。',
  },
  'delete-main': {
    summary: 'Deleting main or master from a remote',
    reason: 'It deletes main or master from the remote.',
    reasonZh: '它会删除远程的 main 或 master。',
    safer: 'Delete only a finished side branch: `git push origin --delete <side-branch>`.',
    saferZh: '只删除已完成的其他分支：`git push origin --delete <分支>`。',
  },
  'reset-hard': {
    summary: '`git reset --hard`, on any branch',
    reason: 'It throws away uncommitted changes, and git cannot bring them back.',
    reasonZh: '它会丢弃未提交的修改，git 无法恢复。',
    safer: 'Run `git stash -u` to set changes aside, and `git reset --keep <commit>` to move the branch.',
    saferZh: '用 `git stash -u` 暂存修改，用 `git reset --keep <提交>` 移动分支。',
  },
  'discard-changes': {
    summary: 'Discarding every uncommitted change with checkout, restore, switch or rm',
    reason: 'It discards the uncommitted changes in every file.',
    reasonZh: '它会丢弃所有文件中未提交的修改。',
    safer: 'Run `git stash`, or name the file: `git restore <file>`.',
    saferZh: '运行 `git stash`，或指明文件：`git restore <文件>`。',
  },
  'git-clean': {
    summary: 'Deleting every untracked file with `git clean`',
    reason: 'It deletes every untracked file, and git has no copy of them.',
    reasonZh: '它会删除所有未跟踪的文件，git 中没有它们的副本。',
    safer: 'List them with `git clean -nd` and name the paths to delete, or run `git stash -u`.',
    saferZh: '先用 `git clean -nd` 列出，再指明要删除的路径；或运行 `git stash -u`。',
  },
  'erase-history': {
    summary: 'Deleting .git, the reflog, unreachable commits or every stash',
    reason: 'It destroys history or stashes that may exist nowhere else.',
    reasonZh: '它会销毁可能没有其他副本的历史或 stash。',
    safer: 'Use plain `git gc`, drop one stash with `git stash drop`, or start afresh with `git checkout --orphan`.',
    saferZh: '使用普通的 `git gc`，用 `git stash drop` 删除单个 stash，或用 `git checkout --orphan` 重新开始。',
  },
  'rm-root': {
    summary: 'Deleting the root, a home folder, a drive or a system folder',
    reason: 'It deletes the root, a home folder, a drive or a system folder, or everything in one.',
    reasonZh: '它会删除根目录、主目录、驱动器或系统目录，或其中的全部内容。',
    safer: 'Name the one folder that you mean, such as `rm -rf ./build`, and check the path for stray spaces.',
    saferZh: '指明要删除的那个目录，例如 `rm -rf ./build`，并检查路径中是否有多余的空格。',
  },
  'chmod-root': {
    summary: 'Changing the owner or mode of everything under the root, a home folder or a system folder',
    reason: 'It overwrites the owner or mode of every file in the system or a home folder.',
    reasonZh: '它会覆盖系统或主目录中所有文件的所有者或权限。',
    safer: 'Change only the folder that needs it, such as `chown -R "$USER" ./cache`.',
    saferZh: '只修改需要的目录，例如 `chown -R "$USER" ./cache`。',
  },
  'disk-write': {
    summary: 'Formatting, wiping or overwriting a disk',
    reason: 'It formats or overwrites a disk, with everything on it.',
    reasonZh: '它会格式化或覆盖磁盘，其中的数据将全部丢失。',
    safer: 'Work on an image file (`truncate -s 1G disk.img`), or ask the user to run it.',
    saferZh: '改用镜像文件（`truncate -s 1G disk.img`），或请用户自己运行。',
  },
  'fork-bomb': {
    summary: 'A function that pipes itself into itself',
    reason: 'It starts processes until the machine stops responding.',
    reasonZh: '它会不断创建进程，直到机器失去响应。',
    safer: 'Start a fixed number of jobs, such as with `xargs -P 4`.',
    saferZh: '只启动固定数量的任务，例如用 `xargs -P 4`。',
  },
  unanalysable: {
    summary: 'A command that is malformed, too long or too deeply nested to be checked',
    reason: 'It could not be checked.',
    reasonZh: '无法检查这条命令。',
    safer: 'Check its quoting, split it into shorter commands, and write long text with the file tool.',
    saferZh: '检查引号，把它拆成更短的命令，长文本请用文件工具写入。',
  },
} satisfies Record<string, Rule>

const OBSTACLES = {
  syntax: ['its syntax is not valid', '语法无效'],
  size: ['it is too long', '命令过长'],
  depth: ['it is nested too deeply', '嵌套过深'],
  work: ['it expands to too much text', '展开后的内容过多'],
} as const

export type RuleId = keyof typeof CATALOG

/** Why a command is `unanalysable`. */
export type Obstacle = keyof typeof OBSTACLES

export interface Finding extends Omit<Rule, 'summary'> {
  rule: RuleId
  /** The part that matched, redacted and cut short. */
  command: string
}

export const RULES: { id: RuleId; summary: string }[] = Object.entries(CATALOG).map(([id, { summary }]) => ({
  id: id as RuleId,
  summary,
}))

export function findingFor(rule: RuleId, command: string, obstacle?: Obstacle): Finding {
  const { reason, reasonZh, safer, saferZh } = CATALOG[rule]
  const finding = { rule, reason, reasonZh, safer, saferZh, command }
  if (!obstacle) return finding
  const [cause, causeZh] = OBSTACLES[obstacle]
  return { ...finding, reason: `It could not be checked: ${cause}.`, reasonZh: `无法检查这条命令：${causeZh}。` }
}
