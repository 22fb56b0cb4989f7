export { AGENT_TOOLS, type AgentTool } from './agent-tools.ts'
export type { AntibodyView } from './antibody-view.ts'
export { COMMANDS, runCommand, SLASH_COMMANDS } from './catalogue.ts'
export type { Command, Context, Result } from './command.ts'
export { describeSettings, type SettingView } from './config.ts'
export { impactOf } from './impact.ts'
export { listAntibodies, type ListQuery } from './list.ts'
export {
  addAntibody,
  approveAntibody,
  deleteAntibody,
  editAntibody,
  restoreAntibody,
  retireAntibody,
} from './manage.ts'
export { explainAntibody, type Explanation } from './why.ts'
export { execute, jsonOf } from './run.ts'
export * from './atlas/index.ts'
export { openWorkspace } from './workspace.ts'
