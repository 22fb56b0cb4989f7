export type * from './call.ts'
export type * from './events.ts'
