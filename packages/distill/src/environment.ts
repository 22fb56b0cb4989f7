import type { Episode } from './episode.ts'
import { isScratch } from './files.ts'
import { fullText, type Invocation } from './invocation.ts'
import { samePath } from './text.ts'
import { MEMORY_STEPS } from './timeline.ts'

/** A virtual environment that this very session made, and that the next one will have to make again. */
export interface Environment {
  /** As the agent typed it. */
  folder: string
  /** What to call it in advice. */
  name: string
  /** The command that made it, with that name in it. */
  making: string
}

function folderMadeBy({ tool, task, args }: Invocation): string | undefined {
  if (!/\b(?:venv|virtualenv)\b/.test(`${tool} ${task}`)) return undefined
  return (
    args.findLast((word) => /^[\w./~]/.test(word) && !/^(?:venv$|[\d.]+$|python)|\/bin\//.test(word)) ??
    (tool === 'uv' ? '.venv' : 'venv')
  )
}

/** The environments made up to the retry, latest first. */
export function environmentsOf({ timeline, at, retryAt }: Episode): Environment[] {
  return timeline
    .invocationsIn(at - MEMORY_STEPS, retryAt)
    .toReversed()
    .flatMap((one) => {
      const folder = folderMadeBy(one)
      if (!folder) return []
      const name =
        isScratch(`${folder}/`) || /^[/~]/.test(timeline.relative(folder)) ? '<env>' : timeline.relative(folder)
      return { folder, name, making: fullText(one).replace(folder, name) }
    })
}

/** The one that the retry's program came from. */
export function retryEnvironment(episode: Episode): Environment | undefined {
  const folder = /^(\S+)\/bin\//.exec(episode.retry.head)?.[1]
  return folder ? environmentsOf(episode).find((one) => samePath(one.folder, folder)) : undefined
}
