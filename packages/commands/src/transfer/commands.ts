import { extname } from 'node:path'
import { InputError } from '@immune/core'
import type { Command } from '../command.ts'
import { typedPath } from '../typed-path.ts'
import { exportBundle, writeBundle } from './bundle.ts'
import { exportSkill } from './skill.ts'

export const exportCommand: Command = {
  name: 'export',
  summary: 'Write proven antibodies to a SKILL.md, or all of them to a .json file (--json alone prints them)',
  args: '[file]',
  options: { all: { help: 'every project; JSON only' } },
  run(context, [given], { all, json }) {
    const file = given && typedPath(context, given)
    if (file && extname(file).toLowerCase() === '.json') return writeBundle(context, file, exportBundle(context, !!all))
    if (!file && json) return { text: '', data: exportBundle(context, !!all) }
    if (all) throw new InputError('A skill is for one project. To export them all, name a .json file.')
    return exportSkill(context, file)
  },
}

export const importCommand: Command = {
  name: 'import',
  summary: "Read an exported .json file, or dsh-error-atlas's records.json",
  args: '<file>',
  async run(context, [file]) {
    // Loaded on use, so that quick commands do not pay for its schemas.
    const { importFile } = await import('./import.ts')
    return importFile(context, typedPath(context, file!))
  },
}
