export { distill, type DistillOptions, WINDOW_STEPS } from './distill.ts'
export { genericLesson } from './generic.ts'
export {
  type Advice,
  type Confidence,
  type Finding,
  type Fix,
  type FixKind,
  type IsDestructive,
  type Lesson,
  MAX_ADVICE_CHARS,
  type Step,
} from './lesson.ts'
export { modelPrompt, readModelReply } from './model.ts'
export { contradicts, isFollowed, isPortable } from './relations.ts'
export { cleanAdvice } from './safety.ts'
