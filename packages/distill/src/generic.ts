import type { Refusal, Symptom } from '@immune/sense'
import type { Advice, Lesson } from './lesson.ts'

/** Refusals by hosts' own file tools, which mean the same in every project. */
const TABLE: Partial<Record<Refusal, Advice & { trigger: string }>> = {
  stale: {
    trigger: 'edit',
    advice: 'Read a file again before editing it if a formatter or command may have changed it.',
    adviceZh: '文件可能被格式化工具、命令或他人改过时，先重新读取再编辑。',
  },
  unread: {
    trigger: 'edit',
    advice: 'Open a file with the read tool before editing it; a search or `cat` does not count.',
    adviceZh: '编辑或覆盖文件之前先用读取工具读一遍；在搜索或命令输出里看到过不算。',
  },
  ambiguous: {
    trigger: 'edit',
    advice: "Give an edit unique context, such as its function's signature; keep `replace_all` for renames.",
    adviceZh: '待替换的文本从独一无二的行（如函数签名）写起；`replace_all` 只用于重命名。',
  },
  'no-match': {
    trigger: 'edit',
    advice:
      'Read the current lines before an edit or patch, and copy them exactly: same tabs and whitespace, no line numbers.',
    adviceZh: '先重新读取相关行，再原样复制要替换的文本：制表符和空白保持不变，不要带行号。',
  },
  'bad-patch': {
    trigger: 'patch',
    advice:
      "Write a patch in the tool's exact format, with its header and footer, and start every hunk line with a space, `+` or `-`.",
    adviceZh: '严格按工具要求的格式写补丁，保留首尾标记，片段的每一行以空格、`+` 或 `-` 开头。',
  },
  exists: {
    trigger: 'write',
    advice: 'Change a file that is already there with an edit; do not create it again.',
    adviceZh: '已存在的文件用编辑来修改，不要重新创建。',
  },
  directory: {
    trigger: 'read',
    advice: 'List a folder with `ls` or a glob search; the read tool takes only files.',
    adviceZh: '目录用 `ls` 或通配搜索来查看；读取工具只接受文件。',
  },
  notebook: {
    trigger: 'edit',
    advice: 'Edit `.ipynb` files with `NotebookEdit`, a cell at a time.',
    adviceZh: '`.ipynb` 文件要用 `NotebookEdit` 逐个单元格修改。',
  },
  binary: {
    trigger: 'read',
    advice: 'Inspect a binary file with a program for its format, such as `sqlite3` for a database, not the read tool.',
    adviceZh: '二进制文件要用对应的程序查看（例如数据库用 `sqlite3`），不要用读取工具。',
  },
  relative: {
    trigger: 'edit',
    advice: 'Give the file tools absolute paths.',
    adviceZh: '给文件工具传绝对路径。',
  },
  'bad-pattern': {
    trigger: 'search',
    advice: 'Escape `(`, `[` and `{` with a backslash in a search pattern; it is a regular expression.',
    adviceZh: '搜索模式是正则表达式，其中的 `(`、`[` 和 `{` 要用反斜杠转义。',
  },
  'too-large': {
    trigger: 'read',
    advice: 'Read a large file in parts with `offset` and `limit`, or search it for the lines that you need.',
    adviceZh: '大文件用 `offset` 和 `limit` 分段读取，或先搜索需要的行。',
  },
}

/** These are slips until they happen again. */
const SLIPS: Refusal[] = ['directory', 'exists', 'bad-pattern']

/** The lesson for an error that means the same everywhere. */
export function genericLesson({ refusal, line, signature }: Symptom): Lesson | undefined {
  const entry = refusal && TABLE[refusal]
  if (!entry) return undefined
  return {
    ...entry,
    origin: 'generic',
    symptom: line,
    signatures: [signature],
    calls: [entry.trigger],
    fix: { kind: 'generic', key: `generic:${refusal}` },
    confidence: SLIPS.includes(refusal!) ? 'weak' : 'sure',
    weight: 0.35,
  }
}
