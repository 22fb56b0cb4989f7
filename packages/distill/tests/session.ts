import { sense, type ToolEvent } from '@immune/sense'
import { distill, type Step } from '../src/index.ts'

export const ROOT = '/home/dev/shop'

export function tool(name: string, input: unknown, rest: Partial<ToolEvent> = {}): Step {
  return { type: 'call', call: sense({ type: 'tool', session: 's', tool: name, input, output: '', ...rest }, ROOT) }
}

export const ok = (command: string, output = '') => tool('bash', { command }, { output, exitCode: 0 })
export const fail = (command: string, output: string) => tool('bash', { command }, { output, exitCode: 1 })
export const edit = (path: string, before: string, after: string) =>
  tool('edit', { file_path: `${ROOT}/${path}`, old_string: before, new_string: after })
export const write = (path: string, content: string) => tool('write', { file_path: `${ROOT}/${path}`, content })
export const says = (text: string): Step => ({ type: 'prompt', text })

export const lessons = (steps: Step[]) => distill(steps, { from: 0, root: ROOT }).map(({ lesson }) => lesson)
export const advice = (steps: Step[]) => [...new Set(lessons(steps).map((lesson) => lesson.advice))]
