/** A path with forward slashes, relative to `root` when inside it. A relative path is taken from `cwd`. */
export function projectPath(path: string, root?: string, cwd?: string): string {
  const full = slashed(cwd ? joinPath(slashed(cwd), slashed(path)) : path)
  const base = root && slashed(root)
  if (full === base) return '.'
  return base && full.startsWith(`${base}/`) ? full.slice(base.length + 1) : full.replace(/^\.\/(?=.)/, '')
}

/** Where `cd path` leads from `folder`. */
export function joinPath(folder: string | undefined, path: string): string {
  if (!folder || /^(?:[/~$]|[A-Za-z]:)/.test(path)) return path
  const parts = folder.split('/').filter((part) => part !== '.')
  for (const part of path.split('/')) {
    if (part === '..' && parts.at(-1) && parts.at(-1) !== '..') parts.pop()
    else if (part && part !== '.') parts.push(part)
  }
  return parts.join('/') || '.'
}

/** A line of output with the project's own paths made relative. */
export function withoutRoot(line: string, root?: string): string {
  const base = root?.replace(/[\\/]$/, '')
  if (!base || !line.includes(base)) return line
  return line.replaceAll(`file://${base}/`, '').replaceAll(`${base}/`, '').replaceAll(`${base}\\`, '')
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
}

function slashed(path: string): string {
  return path.replaceAll('\\', '/').replace(/(?<=.)\/$/, '')
}
