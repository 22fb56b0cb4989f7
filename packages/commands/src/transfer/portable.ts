import { homedir } from 'node:os'
import { safeLine } from '@immune/core'

/** Text fit to leave this machine: redacted, with the project's paths relative and the home folder unnamed. */
export function portable(text: string, projectPath: string): string {
  const replacements: [folder: string, inside: string, itself: string][] = [
    [projectPath, '', '.'],
    [homedir(), '~/', '~'],
  ]
  let result = text
  for (const [folder, inside, itself] of replacements.filter(([path]) => path.length > 3)) {
    const pattern = new RegExp(`(?<![\\w.-])${RegExp.escape(folder)}(?:([\\\\/])|(?![\\w-]|\\.\\w))`, 'g')
    result = result.replace(pattern, (_, slash?: string) => (slash ? inside : itself))
  }
  return safeLine(result)
}
