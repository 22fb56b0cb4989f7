import type { Size } from './data/stores.ts'

export interface Options {
  /** Holds the stores and everything else that a run writes. */
  folder: string
  sizes: Size[]
  /** How many times each process is run. */
  rounds: number
  /** A folder of real traces. */
  traces?: string
}
