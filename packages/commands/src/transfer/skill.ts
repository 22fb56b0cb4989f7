import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { InputError } from '@immune/core'
import { hash } from '@immune/sense'
import { locate, readText, type Antibody } from '@immune/store'
import type { Context, Result } from '../command.ts'
import { antibodies } from '../words.ts'
import { openWorkspace } from '../workspace.ts'
import { portable } from './portable.ts'

const NAME = 'immune-lessons'
const SEAL = /<!-- Written by `immune export`, which replaces this file unless it was edited\. (\w+) -->\s*$/

/** Written by a person, seen to prevent or fix a recurrence, or the fix in two sessions; and not in doubt since. */
function isProven({ origin, held, ignored, sessions, strikes, verdict }: Antibody): boolean {
  return (origin === 'person' || held > 0 || ignored > 0 || sessions >= 2) && (strikes === 0 || verdict === 'held')
}

/** The seal holds a hash of the rest, so a file that someone has edited is recognised as theirs. */
function isOurs(file: string): boolean {
  const text = readText(file)?.replaceAll('\r\n', '\n') ?? ''
  return SEAL.exec(text)?.[1] === hash(text.replace(SEAL, ''))
}

function skillText(name: string, lines: string[]): string {
  const body = `---
name: ${name}
description: Pitfalls that coding agents have met in this project, and what worked. Use before building, testing or linting here, and when a command fails.
---

# Known pitfalls

${lines.map((line) => `- ${line}`).join('\n')}

`
  return `${body}<!-- Written by \`immune export\`, which replaces this file unless it was edited. ${hash(body)} -->\n`
}

export function exportSkill(context: Context, given: string | undefined): Result {
  const target = given ?? join(locate(context.cwd).root, '.agents', 'skills', NAME)
  const file = extname(target).toLowerCase() === '.md' ? target : join(target, 'SKILL.md')
  if (existsSync(file) && !isOurs(file)) {
    throw new InputError(`${file} was written or edited by hand, so it was left alone. Name another file or folder.`)
  }
  const { store, project } = openWorkspace(context)
  const proven = project ? store.antibodies.topRanked(project.n, -1).filter(isProven) : []
  if (!project || !proven.length) {
    const text =
      'Nothing was written: no antibody is proven yet (hand-written, seen to hold, or the fix in two sessions).'
    return { text, data: { file: null, antibodies: 0 } }
  }
  const isChinese = context.engine.settings().values.locale === 'zh-CN'
  const lines = proven.map(({ advice, adviceZh }) => portable((isChinese && adviceZh) || advice, project.path))
  // A skill must be named as its folder is.
  const folder = basename(dirname(file))
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, skillText(/^[a-z][a-z\d]*(?:-[a-z\d]+)*$/.test(folder) ? folder : NAME, lines))
  return { text: `Exported ${antibodies(proven.length)} to ${file}`, data: { file, antibodies: proven.length } }
}
