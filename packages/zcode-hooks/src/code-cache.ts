// Compiling a bundle takes longer than running it, so V8's compiled code is kept between hooks.
// Node's own compile cache is slower to load, and is never extended by code that only a later run needed.
import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'fs'
import { join } from 'path'
import { Script } from 'vm'
import { replaceText, resolvePaths } from '@immune/store'

/** A hash of the bundles, set by the build. V8 itself compares only the length of the source. */
declare const BUILD_ID: string

/** The share of runs that look whether they compiled something new. Looking takes about 2 ms. */
const REFRESH_SHARE = 0.1

const stamp = (): Buffer => Buffer.from(`${BUILD_ID} ${process.version} ${process.arch}`.padEnd(64))

/** The file is the stamp and then the code twice: V8 would run damaged code, and comparing is the quickest check. */
function readCode(file: string): Buffer | undefined {
  try {
    const descriptor = openSync(file, 'r')
    const { uid, mode, size } = fstatSync(descriptor)
    const bytes = Buffer.allocUnsafe(size)
    readSync(descriptor, bytes)
    closeSync(descriptor)
    const isOurs = !process.geteuid || (uid === process.geteuid() && !(mode & 0o022))
    const [start, middle] = [stamp().length, (stamp().length + size) / 2]
    const code = bytes.subarray(start, middle)
    return isOurs && stamp().equals(bytes.subarray(0, start)) && code.equals(bytes.subarray(middle)) ? code : undefined
  } catch {
    return undefined // There is no cache yet.
  }
}

/** Loads the bundles for one event. Each event has its own cache, which holds only the code that it runs. */
export class CachedBundles {
  readonly #prefix: string
  readonly #modules = new Map<string, { exports: unknown; script: Script; file: string; cachedBytes: number }>()

  constructor(event: string) {
    this.#prefix = join(resolvePaths(process.env).home, 'cache', `zcode-${event}-`)
  }

  load(name: string): unknown {
    const known = this.#modules.get(name)
    if (known) return known.exports
    const [filename, file] = [join(__dirname, `${name}.cjs`), `${this.#prefix}${name}.bin`]
    const cachedData = readCode(file)
    const source = `(function (module, require, __dirname) {${readFileSync(filename, 'utf8')}\n})`
    const script = new Script(source, { filename, cachedData })
    const cachedBytes = cachedData && !script.cachedDataRejected ? cachedData.length : 0
    const module = { exports: {}, script, file, cachedBytes }
    this.#modules.set(name, module)
    const load = (id: string): unknown => (id.startsWith('./') ? this.load(id.slice(2, -'.cjs'.length)) : require(id))
    script.runInThisContext()(module, load, __dirname)
    return module.exports
  }

  /** Call it last: V8 compiles each function when it first runs. */
  save(): void {
    const isRefreshDue = Math.random() < REFRESH_SHARE
    for (const { script, file, cachedBytes } of this.#modules.values()) {
      if (cachedBytes && !isRefreshDue) continue
      const code = script.createCachedData()
      try {
        if (code.length > cachedBytes) replaceText(file, Buffer.concat([stamp(), code, code]))
      } catch {
        // A folder that cannot be written costs only time here, and the engine reports it.
      }
    }
  }
}
