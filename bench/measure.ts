import { spawnSync } from 'node:child_process'

/** Milliseconds. CPU time is the steadier figure on a busy machine. */
export interface Time {
  wall: number
  cpu: number
}

export interface Run {
  /** Node's arguments. */
  args: string[]
  cwd: string
  env: Record<string, string>
  input?: string
}

/** Runs Node with nothing in its environment but `env`. Bash times it, as Node cannot see a child's CPU time. */
export function timeProcess({ args, cwd, env, input }: Run): Time & { stdout: string } {
  const script = 'TIMEFORMAT="%3R %3U %3S"; time "$@"'
  const { status, stdout, stderr } = spawnSync('bash', ['--norc', '-c', script, '-', process.execPath, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
  if (status !== 0) throw new Error(`node ${args.join(' ')} exited with ${status}: ${stderr}`)
  const [wall = NaN, user = NaN, system = NaN] = stderr.trim().split(/\s/).slice(-3).map(Number)
  return { wall: 1000 * wall, cpu: 1000 * (user + system), stdout }
}

function startClock(): () => Time {
  const [cpuBefore, wallBefore] = [process.cpuUsage(), performance.now()]
  return () => {
    const wall = performance.now() - wallBefore
    const { user, system } = process.cpuUsage(cpuBefore)
    return { wall, cpu: (user + system) / 1000 }
  }
}

export function timeCall(work: () => unknown): Time {
  const stop = startClock()
  work()
  return stop()
}

export async function timeAsync(work: () => Promise<unknown>): Promise<Time> {
  const stop = startClock()
  await work()
  return stop()
}

/** Applies the same arithmetic to both clocks. */
export function onBoth(compute: (clock: keyof Time) => number): Time {
  return { wall: compute('wall'), cpu: compute('cpu') }
}

function sorted(times: Time[], clock: keyof Time): number[] {
  return times.map((time) => time[clock]).sort((a, b) => a - b)
}

export function percentile(times: Time[], share: number): Time {
  return onBoth((clock) => sorted(times, clock)[Math.ceil(share * times.length) - 1]!)
}

/** The mean of the middle half: as steady as a median, and finer than the millisecond that bash reports. */
export function typical(times: Time[]): Time {
  const cut = Math.floor(times.length / 4)
  return onBoth((clock) => {
    const middle = sorted(times, clock).slice(cut, times.length - cut)
    return middle.reduce((sum, time) => sum + time, 0) / middle.length
  })
}

export function minus(time: Time, base: Time): Time {
  return onBoth((clock) => time[clock] - base[clock])
}

export function ratio(time: Time, base: Time): Time {
  return onBoth((clock) => time[clock] / base[clock])
}
