import { homedir } from 'node:os'
import { judge, type Finding } from '@immune/guard'
import { redact, shellInput } from '@immune/sense'
import { branchOf, spoolName } from '@immune/store'
import { inLocale } from './phrases.ts'
import { Runtime, type EngineOptions } from './runtime.ts'
import type { SessionState } from './session.ts'
import type { Locale } from './settings.ts'

/** A call that has not run yet. */
export interface PendingCall {
  session?: string
  tool: string
  input?: unknown
  cwd?: string
}

export interface Intervention {
  rule: string
  action: 'warn' | 'ask' | 'deny'
  /** For the model, and for the person when the host asks them. */
  message: string
}

const OPENINGS: Record<Intervention['action'], [english: string, chinese: string]> = {
  warn: ['Immune flagged this command', 'Immune 标记了这条命令'],
  ask: ['Immune asks for approval of this command', 'Immune 请求确认这条命令'],
  deny: ['Immune blocked this command', 'Immune 拦截了这条命令'],
}

const NOT_ANALYSED: Omit<Finding, 'command'> = {
  rule: 'unanalysable',
  reason: 'The guard failed while reading it.',
  reasonZh: '守卫在分析它时出错。',
  safer: 'Run it as simpler, separate commands.',
  saferZh: '请拆成更简单的几条命令。',
}

function intervention(finding: Omit<Finding, 'command'>, action: Intervention['action'], locale: Locale): Intervention {
  const { rule, reason, reasonZh, safer, saferZh } = finding
  const [english, chinese] = OPENINGS[action]
  const message = inLocale(
    locale,
    `${english} (rule ${rule}). ${reason} Safer: ${safer}`,
    `${chinese}（规则 ${rule}）。${reasonZh}更安全的做法：${saferZh}`,
  )
  return { rule, action, message: redact(message) }
}

function stateOf(runtime: Runtime, session: string | undefined): SessionState | undefined {
  try {
    return session === undefined ? undefined : runtime.spool.readState(spoolName(session))
  } catch (error) {
    return void runtime.fault('guard', error) // The guard goes on without the session's folder.
  }
}

/** What the guard's rules make of a call, whatever the mode. */
export function inspect(runtime: Runtime, call: PendingCall): Finding | undefined {
  const shell = shellInput(call.tool, call.input)
  if (!shell) return undefined
  const state = stateOf(runtime, call.session)
  const { guardDisabledRules, guardProxies } = runtime.settings
  const cwd = call.cwd ?? state?.cwd ?? runtime.options.cwd ?? process.cwd()
  return judge(shell.command, {
    dialect: shell.dialect,
    cwd,
    home: homedir(),
    disabledRules: guardDisabledRules,
    proxies: guardProxies,
    branchOf: (folder) => (state?.branch && `${folder}/`.startsWith(`${state.cwd}/`) ? state.branch : branchOf(folder)),
  })
}

export function check(runtime: Runtime, call: PendingCall): Intervention | undefined {
  const { guard, locale, repeatLimit, repeatAction } = runtime.settings
  if (repeatLimit > 0 && repeatAction === 'stop' && stateOf(runtime, call.session)?.stopped) {
    const message = inLocale(
      locale,
      'Immune stopped this turn because the same call kept repeating. Make no more calls; tell the user where you are stuck.',
      'Immune 因同一调用反复出现而停止了本轮。不要再调用工具，请告诉用户卡在哪里。',
    )
    return { rule: 'repeat-stop', action: 'deny', message }
  }
  if (guard === 'off') return undefined
  try {
    const finding = inspect(runtime, call)
    return finding && intervention(finding, guard, locale)
  } catch (error) {
    runtime.fault('guard', error)
    return intervention(NOT_ANALYSED, guard, locale)
  }
}

/** `Engine.check` alone, for a hook that should load as little as it can. */
export function checkCall(options: EngineOptions, call: PendingCall): Intervention | undefined {
  return check(new Runtime(options), call)
}
