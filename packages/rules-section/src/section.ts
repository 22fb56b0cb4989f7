export const SECTION_NAME = 'user:agents-md'

/** The header, then the rules word for word. Without rules there is no section. */
export function rulesSection(text: string, header: string): string {
  if (text.trim() === '') return ''
  return header.trim() === '' ? text : `${header.trimEnd()}\n\n${text}`
}
