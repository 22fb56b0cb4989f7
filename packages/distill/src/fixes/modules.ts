import type { Episode } from '../episode.ts'
import type { LineChange } from '../files.ts'
import { type Advice, say } from '../lesson.ts'
import { code } from '../text.ts'

const MAX_LINE_CHARS = 90

interface Rule {
  key: string
  advice: Advice
}

/** The rule of Node's module systems that an edit came to keep. */
export function moduleRule({ cause, symptom }: Episode, changes: LineChange[]): Rule | undefined {
  if (cause !== 'module-system' && cause !== 'missing-module') return undefined
  const rule = (key: string, en: string, zh: string): Rule => ({ key, advice: say(en, zh) })

  const index = /directory import/i.test(symptom.line) && addedMatch(changes, /(?<=\/)index\.\w+(?=['"])/)
  if (index) {
    const file = code(index)
    return rule(
      'index',
      `Import a folder by its ${file} file, not by its name alone.`,
      `导入目录时要写到它的 ${file}，不能只写目录名。`,
    )
  }
  const extension = addedExtension(changes)
  if (extension) {
    const ending = code(extension)
    return rule(
      'extension',
      `Give relative imports their file extension, such as ${ending}.`,
      `相对导入要写上扩展名，例如 ${ending}。`,
    )
  }
  if (cause !== 'module-system') return undefined

  const shim = addedDefinition(changes, symptom.subject)
  if (shim) {
    const [name, line] = [code(shim.name), code(shim.line)]
    return rule(
      shim.name,
      `Define ${name} before using it in a module here: ${line}.`,
      `在本项目的模块里使用 ${name} 之前先定义它：${line}。`,
    )
  }
  const attribute = addedMatch(changes, /\b(?:with|assert) ?\{ ?type: ?['"]json['"] ?\}/)
  if (attribute) {
    const words = code(attribute)
    return rule('attribute', `End the import of a JSON file with ${words}.`, `导入 JSON 文件时在末尾加上 ${words}。`)
  }
  const whole = defaultImport(changes)
  if (whole) {
    const line = code(whole)
    return rule(
      whole,
      `Take the default export, as in ${line}, and destructure that; the module has no named exports.`,
      `先导入默认（default）导出，例如 ${line}，再从中解构；这个模块没有具名导出。`,
    )
  }
  const syntax = moduleSyntax(changes)
  return syntax && { key: 'module-syntax', advice: syntax }
}

const addedMatch = (changes: LineChange[], pattern: RegExp): string | undefined =>
  pattern.exec(changes.flatMap(({ added }) => added).join('\n'))?.[0]

/** An edit may hold only the end of the import's path. */
function addedExtension(changes: LineChange[]): string | undefined {
  for (const { removed, added } of changes) {
    for (const line of added) {
      const extension = /\.[cm]?[jt]sx?(?=['"])/.exec(line)?.[0]
      if (extension && removed.includes(line.replace(extension, ''))) return extension
    }
  }
  return undefined
}

/** A file rewritten to suit the one of Node's module systems that the project uses. */
function moduleSyntax(changes: LineChange[]): Advice | undefined {
  const [removed, added] = [changes.flatMap((change) => change.removed), changes.flatMap((change) => change.added)]
  const isCommon = (line: string): boolean => /\brequire\(|\bmodule\.exports\b/.test(line)
  const isModule = (line: string): boolean => /^(?:import|export) /.test(line)
  if (added.some((line) => /\(async\b|^async function/.test(line)) && !added.some((line) => /\bimport\(/.test(line))) {
    return say(
      'Put `await` inside an `async` function; scripts here are CommonJS, with no top-level await.',
      '把 `await` 放进 `async` 函数里；这里的脚本是 CommonJS，不支持顶层 await。',
    )
  }
  if (removed.some(isCommon) && added.some(isModule) && !added.some(isCommon)) {
    return say(
      'Write `import … from` and `export` instead of `require` and `module.exports`; scripts here are ES modules.',
      '写 `import … from` 和 `export`，不要用 `require` 和 `module.exports`；这里的脚本是 ES 模块。',
    )
  }
  if (removed.some(isModule) && added.some(isCommon) && !added.some(isModule)) {
    return say(
      'Write `require()` and `module.exports` instead of `import` and `export`; scripts here are CommonJS.',
      '写 `require()` 和 `module.exports`，不要用 `import` 和 `export`；这里的脚本是 CommonJS。',
    )
  }
  return undefined
}

/** The default import that took the place of named ones from the same module. */
function defaultImport(changes: LineChange[]): string | undefined {
  const sources = changes.flatMap(({ removed }) =>
    removed.flatMap((line) => /^import \{.*\} from (\S+?);?$/.exec(line)?.[1] ?? []),
  )
  return changes
    .flatMap(({ added }) => added)
    .map((line) => /^import [\w$]+ from (\S+?)(?=;|$)/.exec(line))
    .find((match) => match && sources.includes(match[1]!))?.[0]
}

/** A line that supplies the global which this kind of module lacks. */
function addedDefinition(changes: LineChange[], subject?: string): { name: string; line: string } | undefined {
  for (const line of changes.flatMap(({ added }) => added)) {
    const name = /^(?:const|let|var) ([\w$]+) = /.exec(line)?.[1]
    if (name && name === subject && line.length <= MAX_LINE_CHARS) return { name, line }
  }
  return undefined
}
