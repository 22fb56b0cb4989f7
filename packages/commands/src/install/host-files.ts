// The hosts' own files are no public interface, so nothing in them is trusted to have its usual type.
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { InputError, messageOf } from '@immune/core'
import { readText, type Env } from '@immune/store'

export type Fields = Record<string, unknown>

/** The value at a path of keys, or undefined. */
export function at(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((inner, key) => (Object(inner) as Fields)[key], value)
}

export function textAt(value: unknown, ...keys: string[]): string {
  const found = at(value, ...keys)
  return typeof found === 'string' ? found : ''
}

export function listAt(value: unknown, ...keys: string[]): unknown[] {
  const found = at(value, ...keys)
  return Array.isArray(found) ? found : []
}

/** Undefined when there is no such file. */
export function readData(file: string, parse: (text: string) => unknown = JSON.parse): unknown {
  try {
    const text = readText(file)?.trim()
    return text ? parse(text) : undefined
  } catch (error) {
    throw new InputError(`${file} cannot be read: ${messageOf(error).split('\n')[0]}`)
  }
}

/** A path from a variable or a configuration file, where no shell has expanded `~`. */
export function inHome(env: Env, path: string): string {
  const home = (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir()
  return resolve(path.replace(/^~(?=$|[\\/])/, () => home))
}
