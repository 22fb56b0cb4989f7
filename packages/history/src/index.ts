export { traceEvent } from './trace-event.ts'
