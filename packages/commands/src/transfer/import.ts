import { existsSync } from 'node:fs'
import {
  burialKey,
  InputError,
  isCue,
  isTellingCue,
  messageOf,
  reverses,
  safeLine,
  save,
  vetAdvice,
} from '@immune/core'
import { BLANK_ANTIBODY, expandHome, locate, type Antibody, type Project, type Store } from '@immune/store'
import * as z from 'zod/mini'
import type { Context, Result } from '../command.ts'
import { readNamedFile } from '../read-file.ts'
import { antibodies } from '../words.ts'
import { openProject, openWorkspace } from '../workspace.ts'
import { isAtlasFile } from './atlas-file.ts'
import { importAtlasRecords } from './atlas-records.ts'
import { BUNDLE_FORMAT } from './bundle.ts'

const line = z.pipe(
  z.string(),
  z.transform((text) => safeLine(text)),
)
const lines = z.array(line).check(z.maxLength(64))

const LESSON = z.object({
  advice: z.string().check(z.regex(/\S/)),
  adviceZh: z.prefault(z.string(), ''),
  trigger: z.prefault(line, ''),
  symptom: z.prefault(line, ''),
  signatures: z.prefault(lines, []),
  calls: z.prefault(lines, []),
  fix: z.prefault(
    z.nullable(z.object({ key: line, kind: z.optional(line), uses: z.optional(lines), avoids: z.optional(lines) })),
    null,
  ),
  origin: z.prefault(z.enum(['episode', 'hint', 'generic', 'model', 'retro', 'person']), 'person'),
  weight: z.prefault(z.number().check(z.gte(0), z.lte(1)), 1),
  sessions: z.prefault(z.int().check(z.gte(0)), 1),
})

const BUNDLE = z.object({
  version: z.literal(1),
  projects: z.array(
    z.object({ path: z.optional(z.string()), origin: z.optional(z.string()), antibodies: z.array(LESSON) }),
  ),
})

const MAX_COMPARED = 200

type Fate = 'imported' | 'pending' | 'known' | 'refused'

/** `changes` are the project's own fixes, which may have left the imported advice behind. */
function importLesson(
  store: Store,
  project: Project,
  lesson: z.infer<typeof LESSON>,
  changes: Antibody[],
  now: number,
): Fate {
  const [english, chinese] = [
    vetAdvice(lesson.advice),
    lesson.adviceZh ? vetAdvice(lesson.adviceZh) : { advice: '', risk: '' },
  ]
  if ('refusal' in english || 'refusal' in chinese) return 'refused'
  const risk = english.risk || chinese.risk
  const antibody = {
    ...BLANK_ANTIBODY,
    ...lesson,
    advice: english.advice,
    adviceZh: chinese.advice,
    signatures: lesson.signatures.filter((one) => !isCue(one) || isTellingCue(one)),
    project: project.n,
  }
  // What this machine has learned, reworded, retired or deleted for the same failure outranks a file.
  const isKnown =
    store.antibodies.withAdvice(project.n, antibody.advice) ||
    [burialKey(antibody), antibody.advice].some((key) => store.antibodies.isBuried(project.n, key)) ||
    (lesson.fix && store.antibodies.withFix(lesson.fix.key).some((one) => one.project === project.n)) ||
    store.antibodies
      .answering(project.n, lesson.signatures.slice(0, 1))
      .some((one) => one.status === 'active' && !one.imported)
  if (isKnown || changes.some((own) => reverses(own, antibody))) return 'known'
  const status = risk ? 'pending' : 'active'
  save(store, {
    ...antibody,
    status,
    risk,
    imported: true,
    lastOrdinal: project.sessions,
    createdAt: now,
    learnedAt: now,
  })
  return risk ? 'pending' : 'imported'
}

function projectFor(context: Context, { path, origin }: { path?: string; origin?: string }): Project {
  if (!path) return openProject(context).project
  const { store } = openWorkspace(context)
  // The folder need not exist yet: its origin finds the project once the repository is cloned anywhere.
  const place = { ...locate(expandHome(safeLine(path, 1000))), ...(origin && { origin: safeLine(origin) }) }
  return store.projects.find(place) ?? store.write(() => store.projects.ensure(place))
}

function importBundle(context: Context, file: string, json: unknown): Result {
  const parsed = z.safeParse(BUNDLE, json)
  if (!parsed.success) {
    const where = parsed.error.issues[0]!.path.join('.')
    const cause =
      where === 'version' && Number((json as { version?: unknown }).version) > 1
        ? 'is from a newer version of Immune'
        : `has a missing or wrong value at ${where}`
    throw new InputError(`${file} ${cause}. Nothing was imported.`)
  }
  const counts: Record<Fate, number> = { imported: 0, pending: 0, known: 0, refused: 0 }
  const waiting: string[] = []
  for (const entry of parsed.data.projects) {
    const [project, store] = [projectFor(context, entry), context.engine.store()]
    if (entry.path && !existsSync(project.path))
      waiting.push(
        `  ${project.path} does not exist; its antibodies wait for ${project.origin ? `a clone of ${project.origin}` : 'that folder'}`,
      )
    const changes = store.antibodies.topRanked(project.n, MAX_COMPARED).filter(({ fix, imported }) => fix && !imported)
    store.write(() => {
      for (const lesson of entry.antibodies)
        counts[importLesson(store, project, lesson, changes, context.engine.now())]++
    })
  }
  const notes = [
    counts.pending && `${counts.pending} of them waiting for approval`,
    counts.known && `${counts.known} already known`,
    counts.refused && `${counts.refused} refused as destructive or as hiding a failure`,
  ]
  return {
    text:
      [`Imported ${antibodies(counts.imported + counts.pending)}`, ...notes].filter(Boolean).join('; ') +
      waiting.map((text) => `\n${text}`).join(''),
    data: counts,
  }
}

export async function importFile(context: Context, file: string): Promise<Result> {
  const text = readNamedFile(file)
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (error) {
    throw new InputError(`${file} is not JSON: ${safeLine(messageOf(error))}`)
  }
  if ((json as { format?: unknown } | null)?.format === BUNDLE_FORMAT) return importBundle(context, file, json)
  if (isAtlasFile(json)) return importAtlasRecords(context, json)
  throw new InputError(`${file} is not a file that "immune export" wrote, nor dsh-error-atlas's records.json.`)
}
