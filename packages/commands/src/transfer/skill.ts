import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { InputError } from '@immune/core'
import { hash } from '@immune/sense'
import { locate, readText, type Antibody } from '@immune/store'
import type { Context, Result } from '../command.ts'
import { antibodies, counted } from '../words.ts'
import { openWorkspace } from '../workspace.ts'
import { ANY_STATUS, knownAdvice } from './known.ts'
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

function writeSkill(file: string, lines: string[]): void {
  // A skill must be named as its folder is.
  const folder = basename(dirname(file))
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, skillText(/^[a-z][a-z\d]*(?:-[a-z\d]+)*$/.test(folder) ? folder : NAME, lines))
}

/** Takes this project's advice out of an earlier export. The rest may be a teammate's, whose store this is not. */
function withdraw(file: string, isKnown: (advice: string) => boolean): Result {
  const lines = readText(file)?.match(/(?<=^- ).+/gm) ?? []
  const kept = lines.filter((line) => !isKnown(line))
  const removed = lines.length - kept.length
  const others = kept.length ? ` ${file} keeps ${counted(kept.length, 'lesson')} that this store does not have.` : ''
  const reason = 'no antibody is proven (hand-written, seen to hold, or the fix in two sessions)'
  if (!removed) return { text: `Nothing was written: ${reason}.${others}`, data: { file: null, antibodies: 0 } }
  if (kept.length) writeSkill(file, kept)
  else rmSync(file)
  const what = kept.length ? counted(removed, 'lesson') : file
  return { text: `Removed ${what}: ${reason}.${others}`, data: { file, antibodies: 0, removed } }
}

export function exportSkill(context: Context, given: string | undefined): Result {
  const target = given ?? join(locate(context.cwd).root, '.agents', 'skills', NAME)
  const file = extname(target).toLowerCase() === '.md' ? target : join(target, 'SKILL.md')
  if (existsSync(file) && !isOurs(file)) {
    throw new InputError(`${file} was written or edited by hand, so it was left alone. Name another file or folder.`)
  }
  const { store, project } = openWorkspace(context)
  const proven = project ? store.antibodies.topRanked(project.n, -1).filter(isProven) : []
  if (!project || !proven.length) return withdraw(file, knownAdvice(store, project ? [project] : [], ANY_STATUS))
  const isChinese = context.engine.settings().values.locale === 'zh-CN'
  const lines = proven.map(({ advice, adviceZh }) => portable((isChinese && adviceZh) || advice, project.path))
  writeSkill(file, lines)
  return { text: `Exported ${antibodies(proven.length)} to ${file}`, data: { file, antibodies: proven.length } }
}
