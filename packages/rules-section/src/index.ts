export { defaultRulesFile } from './location.ts'
export { MAX_RULES_BYTES, readRules, type Rules } from './read.ts'
export { saveRules } from './save.ts'
export { rulesSection, SECTION_NAME } from './section.ts'
