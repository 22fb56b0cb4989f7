import type { Overview } from '../../../src/replies.ts'

/** Projects that share a name are told apart by their paths. */
export function projectChoices({ projects }: Overview): [value: string, label: string][] {
  const byName = Map.groupBy(projects, (project) => project.name)
  return projects.map(({ id, name, path }) => [String(id), byName.get(name)!.length > 1 ? path : name])
}
