/** The page's files by URL path, each in base 64. `scripts/build-page.ts` writes the module that this describes. */
declare const files: Record<string, { type: string; content: string }>
export default files
