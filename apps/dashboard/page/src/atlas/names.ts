import type { LinkKind, NodeKind } from '@immune/atlas-graph'
import type { Words } from '../language.ts'

export const NODE_NAMES: Record<NodeKind, Words> = {
  core: ['Centre', '中心'],
  exit: ['Command', '命令失败'],
  tool: ['Tool error', '工具错误'],
  agent: ['Agent error', '智能体错误'],
  session: ['Session error', '会话错误'],
  config: ['Config error', '配置错误'],
  dev: ['Immune fault', 'Immune 故障'],
  antibody: ['Antibody', '抗体'],
  retro: ['Retro', '复盘'],
  skeleton: ['Skeleton', '复盘骨架'],
  island: ['Session', '会话'],
  project: ['Project', '项目'],
}

export const LINK_NAMES: Record<LinkKind, Words> = {
  lesson: ['Lesson', '教训线'],
  failed: ['Failed lesson', '失效教训'],
  orbit: ['Session spoke', '会话辐条'],
  tether: ['Project tether', '项目系绳'],
  spoke: ['Centre spoke', '中心辐条'],
}
