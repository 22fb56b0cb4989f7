import type { Engine } from '@immune/core'

export interface Request {
  engine: Engine
  /** An absolute path. */
  from?: string
  profiles?: string[]
}

/** Commands of the host's own that belong together: the first to fail ends the step. */
export interface Step {
  commands: string[][]
  /** A failure of the first command only means that there was nothing to do. */
  isOptional?: boolean
  /** Runs once the commands have succeeded. */
  tidy?: () => void
}

export interface Plan {
  steps: Step[]
  notes: string[]
  /** What was put in place for the commands to read. */
  written?: string[]
}

export interface Host {
  title: string
  /** What makes a change take effect. */
  restart: string
  /** Puts in place the files that the commands name, so that they also work when they are only printed. */
  planInstall(request: Request): Promise<Plan>
  planUninstall(request: Request): Plan
  hasImmune(engine: Engine): boolean
}
