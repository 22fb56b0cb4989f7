/** What was asked for cannot be done as given. The message is for the person or agent who asked. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
