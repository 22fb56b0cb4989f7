import type { FileEdit } from '@immune/sense'
import { baseName } from './text.ts'

export type FileKind = 'prose' | 'config' | 'source'

const PROSE = /\.(?:md|mdx|rst|adoc|txt|log)$|^(?:licen[sc]e|changelog|authors|notice|\.gitkeep)$/i
const CONFIG =
  /\.(?:toml|ini|cfg|conf|properties|ya?ml|gradle|kts|[cf]sproj|props|targets|cmake|mk|gemspec|neon|dist)$|^\.[\w.-]+$|(?:config|conf|rc|settings|setup|workspace)(?:\.[\w-]+)?\.(?:[cm]?[jt]s|jsonc?)$|^(?:package|composer|deno|biome|turbo|nx|global|project)\.jsonc?$|^(?:(?:GNU)?makefile|gemfile|rakefile|dockerfile|justfile|procfile|pipfile|cpanfile|makefile\.pl|cmakelists\.txt|meson\.build|go\.(?:mod|work)|pom\.xml|phpunit\.xml|nuget\.config|conftest\.py|config\.(?:h|py|php)|(?:local_)?settings\.py|setup\.py|requirements[\w-]*\.txt)$/i
const CONFIG_FOLDER = /(?:^|\/)\.?(?:config|conf|settings|etc)\/[^/]+\.(?:json|xml|php|rb)$/

export function fileKind(path: string): FileKind {
  const name = baseName(path)
  if (/\.jsonc?$/.test(name) && !/test|fixture|snapshot|mock/i.test(path)) return 'config'
  if (CONFIG.test(name) || CONFIG_FOLDER.test(path)) return 'config'
  return PROSE.test(name) ? 'prose' : 'source'
}

/** A file that will not be there next month. */
export function isScratch(path: string): boolean {
  return (
    /(?:^|[\\/])(?:tmp|temp|scratch|var\/folders)[\\/]/i.test(path) ||
    /(?:^|[_-])(?:repro(?:duce|duction)?|scratch|tmp|temp|debug|issue|bug|poc)(?:[_.\d-]|$)/i.test(baseName(path))
  )
}

export function isTestFile(path: string): boolean {
  return /(?:^|[\\/])test_[^\\/]*\.py\b|[._-](?:tests?|spec)\.\w+$|[a-z]Tests?\.\w+$|\.(?:t|bats)$/.test(path)
}

export interface LineChange {
  removed: string[]
  added: string[]
}

/** The lines that an edit lost and gained, trimmed. Moved lines count as neither. */
export function changedLines({ before = '', after }: Pick<FileEdit, 'before' | 'after'>): LineChange {
  const [old, fresh] = [linesOf(before), linesOf(after)]
  const [had, has] = [new Set(old), new Set(fresh)]
  return { removed: old.filter((line) => !has.has(line)), added: fresh.filter((line) => !had.has(line)) }
}

export function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
}

export function isComment(line: string): boolean {
  return /^(?:\/\/|#(?![[!]|include|define)|\/?\*|--\s|<!--|;)/.test(line)
}
