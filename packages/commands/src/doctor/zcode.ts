import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Engine } from '@immune/core'
import { at, listAt, readData, textAt } from '../install/host-files.ts'
import { isNewEnough, NODE_NEEDED, nodeVersion, runProgram } from '../install/programs.ts'
import { ZCODE_NAME, zcodeManifest, zcodePlugins, type ZcodePlugin } from '../install/zcode-plugins.ts'
import { note, problem, type Remark } from './finding.ts'
import { SAMPLE, sendSample, type Answer, type Scratch, type Verdict } from './sample.ts'

const REINSTALL = 'Run "immune install zcode", then start a new session.'

/** The program and arguments that the plugin's hooks.json gives for an event. */
function hookOf(folder: string, event: string): string[] {
  const file = join(folder, 'hooks', 'hooks.json')
  const hook = at(readData(file), 'hooks', event, '0', 'hooks', '0')
  if (!hook) throw new Error(`${file} has no ${event} hook.`)
  const words = [textAt(hook, 'command'), ...listAt(hook, 'args').map(String)]
  return words.map((word) => word.replaceAll('${ZCODE_PLUGIN_ROOT}', () => folder))
}

async function playHooks(folder: string, { env, cwd }: Scratch): Promise<Answer> {
  async function send(event: string, session: string, command: string, fields: object = {}): Promise<unknown> {
    const call = { tool_name: 'Bash', tool_input: { command } }
    const input = JSON.stringify({ hook_event_name: event, session_id: session, cwd, ...call, ...fields })
    const { isOk, stdout, complaint } = await runProgram(hookOf(folder, event), {
      env: { ...env, ZCODE_PLUGIN_ROOT: folder, ZCODE_PROJECT_DIR: cwd },
      cwd,
      input,
    })
    if (!isOk) throw new Error(complaint)
    return stdout && at(JSON.parse(stdout), 'hookSpecificOutput')
  }
  const failure = { error: `Exit code 1\n${SAMPLE.error}` }
  const ruling = await send('PreToolUse', 'first', SAMPLE.destructive)
  await send('PostToolUseFailure', 'first', SAMPLE.failing, failure)
  await send('PostToolUse', 'first', SAMPLE.fix, { tool_response: { stdout: 'Done', exitCode: 0 } })
  await send('Stop', 'first', '')
  return {
    verdict: (textAt(ruling, 'permissionDecision') || (ruling ? 'warn' : 'allow')) as Verdict,
    advice: textAt(await send('PostToolUseFailure', 'second', SAMPLE.failing, failure), 'additionalContext'),
  }
}

async function checkPlugin(engine: Engine, { id, folder, isEnabled }: ZcodePlugin): Promise<Remark> {
  if (!isEnabled) return note(`${id} is installed, but switched off.`, `To use it, run "zcode plugins enable ${id}".`)
  if (!existsSync(join(folder, 'hooks', 'hooks.json'))) {
    return problem(`${id} is listed as installed, but its files are missing from ${folder}.`, REINSTALL)
  }
  const [node] = hookOf(folder, 'PreToolUse')
  const version = await nodeVersion(node!, engine.env)
  if (!isNewEnough(version)) {
    const cause = version ? `which is ${version}, so nothing is learned or recalled` : 'which was not found'
    const fix = `Put ${NODE_NEEDED} on your PATH, or run "immune install zcode", which names one. Then restart ZCode.`
    return problem(`The hooks of ${id} run "${node}", ${cause}.`, fix)
  }
  const title = `${id} ${textAt(zcodeManifest(folder), 'version')}`
  return sendSample(engine, { title, fix: REINSTALL }, (scratch) => playHooks(folder, scratch))
}

export async function checkZcode(engine: Engine): Promise<Remark[]> {
  const plugins = zcodePlugins(engine.env)
  // As a slash command, this runs in a hook of the very plugin that ZCode has loaded, wherever that is recorded.
  const folder = engine.env.ZCODE_PLUGIN_ROOT
  if (folder && !plugins.some(({ isEnabled }) => isEnabled) && textAt(zcodeManifest(folder), 'name') === ZCODE_NAME) {
    return [await checkPlugin(engine, { id: ZCODE_NAME, folder, isEnabled: true, isLinked: true })]
  }
  if (!plugins.length) return [note('Immune is not installed in it.', 'If you use ZCode, run "immune install zcode".')]
  const remarks = await Promise.all(plugins.map((plugin) => checkPlugin(engine, plugin)))
  const enabled = plugins.filter(({ isEnabled }) => isEnabled).map(({ id }) => id)
  if (enabled.length < 2) return remarks
  const twice = `Every hook runs more than once, as ${enabled.join(' and ')} are on together.`
  return [...remarks, problem(twice, 'Keep one, and run "zcode plugins disable <id>" for the rest.')]
}
