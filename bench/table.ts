import { arch, availableParallelism, cpus, loadavg, release, totalmem, type } from 'node:os'
import type { Time } from './measure.ts'

export interface Row {
  name: string
  /** A time, or a figure that follows from times, is given by both clocks. */
  value: Time | number
  unit: string
  atMost?: number
  atLeast?: number
  note?: string
}

export function figure(value: number): string {
  const digits = Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2
  return value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits })
}

export function count(value: number): string {
  return value.toLocaleString('en')
}

export function heading(): string {
  const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB`
  return [
    `${machine}; ${type()} ${release()} ${arch()}; Node ${process.version}; load ${figure(loadavg()[0]!)} at the start.`,
    '',
    '| What | Measured | By CPU time | Target | Met | Notes |',
    '|---|--:|--:|--:|---|---|',
  ].join('\n')
}

/** Targets are judged by the wall clock. */
export function line({ name, value, unit, atMost, atLeast, note }: Row): string {
  const { wall, cpu } = typeof value === 'number' ? { wall: value, cpu: undefined } : value
  const cell = (number: number | undefined): string => (number === undefined ? '' : `${figure(number)} ${unit}`.trim())
  const limit = atMost ?? atLeast
  const target = limit === undefined ? '' : `${atMost === undefined ? '≥' : '≤'} ${count(limit)} ${unit}`.trim()
  const isMet = wall <= (atMost ?? Infinity) && wall >= (atLeast ?? -Infinity)
  return `| ${[name, cell(wall), cell(cpu), target, target && (isMet ? 'yes' : '**no**'), note ?? ''].join(' | ')} |`
}
