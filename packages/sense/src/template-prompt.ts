/** Whether ZCode made this prompt from a slash command's template, so that its words are not the person's. */
export function isTemplatePrompt(text: string): boolean {
  return text.startsWith('Run custom command /')
}
