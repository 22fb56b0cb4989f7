import { existsSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { InputError } from '@immune/core'
import { readData, textAt } from './host-files.ts'

export function isPackage(folder: string, name: string): boolean {
  return textAt(readData(join(folder, 'package.json')), 'name') === name
}

/**
 * A host package in the same clone or installation as the running program. The current folder is not searched,
 * since any project could hold a package of that name, and neither is a registry.
 */
export function findPackage(name: string, whatElse: string): string {
  const program = process.argv[1] ?? ''
  let folder = existsSync(program) ? realpathSync(program) : process.execPath
  while (folder !== (folder = dirname(folder))) {
    const places = [join(folder, 'packages', name.replace('@immune/', '')), join(folder, 'node_modules', name)]
    const found = places.find((place) => isPackage(place, name))
    if (found) return realpathSync(found)
  }
  throw new InputError(`${name} is not installed beside this program. Give --from with ${whatElse}.`)
}

export function notBuilt(folder: string): InputError {
  return new InputError(`${folder} is not built. Run "./run build" in the clone first.`)
}
