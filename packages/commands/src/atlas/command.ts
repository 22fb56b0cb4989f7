import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { ranking, statistics } from '@immune/atlas-graph'
import { InputError, safeLine } from '@immune/core'
import type { Command, Context, Options, Result } from '../command.ts'
import { typedPath } from '../typed-path.ts'
import { counted } from '../words.ts'
import { atlasMarkdown } from './markdown.ts'
import { ownProject, readAtlas, type AtlasScope } from './read.ts'
import { summaryLines } from './summary.ts'
import { clearErrors, setIgnored } from './upkeep.ts'

const TOP_ERRORS = 10

function summary(context: Context, scope: AtlasScope): Result {
  const records = readAtlas(context, scope)
  const stats = statistics(records)
  const top = records.errors.toSorted((a, b) => b.count - a.count).slice(0, TOP_ERRORS)
  const rankings = (['tag', 'project', 'tool'] as const).map((grouping) => [
    grouping,
    ranking(records, grouping).map(({ name, lessons, held, failed, failureRate }) => ({
      name,
      lessons,
      held,
      failed,
      failureRate,
    })),
  ])
  const lines = [
    ...summaryLines(stats, records.muted),
    ...top.map(({ count, name, line }) => `${String(count).padStart(6)}  ${safeLine(`${name}: ${line}`)}`),
    ...(stats.errors || scope.project === undefined
      ? []
      : ['This is for the current project; --all covers every one.']),
  ]
  return {
    text: lines.join('\n'),
    data: { ...stats, muted: records.muted, top, ranking: Object.fromEntries(rankings) },
  }
}

function exported(context: Context, scope: AtlasScope, name: string): Result {
  const markdown = atlasMarkdown(context, scope)
  if (!name) return { text: markdown.trimEnd(), data: { markdown } }
  const file = typedPath(context, name)
  if (existsSync(file)) throw new InputError(`${file} exists already. Name another file, or delete that one.`)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, markdown, { flag: 'wx' })
  return { text: `Wrote the atlas to ${file}`, data: { file } }
}

function run(context: Context, [action, ...words]: string[], options: Options): Result {
  const text = words.join(' ')
  const project = options.all ? undefined : ownProject(context)
  const scope = { project, chinese: context.engine.settings().values.locale === 'zh-CN' }
  switch (action) {
    case undefined:
      return summary(context, scope)
    case 'export':
      return exported(context, scope, text)
    case 'clear': {
      if (text) throw new InputError('"atlas clear" takes no argument. To mute one error, use "atlas ignore".')
      const cleared = clearErrors(context, scope)
      return {
        text: `Cleared ${counted(cleared, 'runtime error')}. Retros and antibodies are kept.`,
        data: { cleared },
      }
    }
    case 'ignore':
    case 'unignore': {
      const ignore = setIgnored(context, text, action === 'ignore')
      return {
        text: [`Ignoring ${counted(ignore.length, 'prefix', 'prefixes')}`, ...ignore].join('\n'),
        data: { ignore },
      }
    }
    default:
      throw new InputError(
        `"${action.slice(0, 40)}" is not an atlas action. Choose from: export, clear, ignore, unignore.`,
      )
  }
}

export const atlas: Command = {
  name: 'atlas',
  summary: 'Sum up recorded errors; or: export [file] as Markdown, clear, ignore <prefix>, unignore <prefix>',
  args: '[action] [text...]',
  options: { all: { help: 'every project instead of this one' } },
  run,
}
