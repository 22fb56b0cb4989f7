import type { Setting } from '../../../src/replies.ts'
import type { Words } from '../language.ts'

export const GROUPS = {
  reminders: ['Reminders', '提醒'],
  memory: ['Memory', '记忆'],
  guard: ['Command guard', '命令守卫'],
  atlas: ['Atlas', '星图'],
  model: ['Model distiller', '模型提炼'],
  advanced: ['Advanced', '高级'],
} satisfies Record<string, Words>

interface Entry {
  group: keyof typeof GROUPS
  name: Words
  help: Words
}

const entry = (group: Entry['group'], name: Words, help: Words): Entry => ({ group, name, help })
const BUILT_IN: Words = ['Empty uses the built-in wording.', '留空则使用内置措辞。']

/** Every setting, in the order that the page lists them. */
export const CATALOGUE: Record<Setting['key'], Entry> = {
  maxSilentSteps: entry(
    'reminders',
    ['Silent steps', '静默步数'],
    [
      'Remind the agent to speak after this many steps without a word. 0 is off.',
      '连续这么多步没有说明时提醒智能体。0 为关闭。',
    ],
  ),
  silentReminder: entry('reminders', ['Silence reminder', '静默提醒语'], BUILT_IN),
  repeatLimit: entry(
    'reminders',
    ['Repeated calls', '重复调用次数'],
    [
      'Step in when the same call is made this many times in a row. 0 is off.',
      '同一调用连续出现这么多次时介入。0 为关闭。',
    ],
  ),
  repeatAction: entry(
    'reminders',
    ['On a loop', '出现循环时'],
    ['Remind the agent, or stop its turn.', '提醒智能体，或终止本轮。'],
  ),
  repeatReminder: entry('reminders', ['Loop reminder', '循环提醒语'], BUILT_IN),
  inject: entry(
    'memory',
    ['Inject lessons', '注入教训'],
    ['Show antibodies to the agent. Learning goes on when this is off.', '把抗体展示给智能体。关闭后仍会继续学习。'],
  ),
  retroPrompt: entry(
    'memory',
    ['Ask for retros', '收尾提示'],
    ['Ask the agent to end each coding task with a retro.', '请智能体在每个编程任务结束前写复盘。'],
  ),
  globalLibrary: entry(
    'memory',
    ['Shared library', '共享库'],
    ['Fall back on antibodies that hold in any project.', '项目自己没有答案时，使用各项目通用的抗体。'],
  ),
  locale: entry(
    'memory',
    ['Language for the agent', '给智能体的语言'],
    ['The language of advice and reminders.', '建议和提醒所用的语言。'],
  ),
  guard: entry(
    'guard',
    ['Destructive commands', '破坏性命令'],
    ['What happens when the agent is about to run one.', '智能体即将运行此类命令时如何处理。'],
  ),
  guardDisabledRules: entry(
    'guard',
    ['Rules switched off', '停用的规则'],
    ['Rule ids, one a line.', '规则 id，每行一个。'],
  ),
  guardProxies: entry(
    'guard',
    ['Wrapper programs', '包装程序'],
    ['Programs that run the command given to them, one a line.', '会代为执行后续命令的程序，每行一个。'],
  ),
  showNoise: entry(
    'atlas',
    ['Show noise', '显示噪声'],
    ['Include bare exit codes that were seen five times or more.', '显示出现五次及以上、且没有详情的退出码。'],
  ),
  ignore: entry(
    'atlas',
    ['Ignored errors', '忽略的错误'],
    [
      'Hide errors whose line or call starts like this, one prefix a line.',
      '隐藏错误行或调用以此开头的错误，每行一个前缀。',
    ],
  ),
  useHostModel: entry(
    'model',
    ["Use the host's model", '使用宿主的模型'],
    ['In DeepSeek Harness, let its own model word the advice.', '在 DeepSeek Harness 中，用它自己的模型润色建议。'],
  ),
  llmBaseUrl: entry(
    'model',
    ['Endpoint', '接口地址'],
    [
      'An OpenAI-compatible base URL. Only redacted text is sent to it.',
      '兼容 OpenAI 的 Base URL，只会发送已脱敏的文本。',
    ],
  ),
  llmModel: entry('model', ['Model', '模型'], ["The model's name at that endpoint.", '该接口上的模型名称。']),
  llmApiKey: entry(
    'model',
    ['API key', 'API 密钥'],
    ['Once saved, it is never sent to this page.', '保存后不会再发送到此页面。'],
  ),
  llmDailyBudget: entry(
    'model',
    ['Requests a day', '每日请求数'],
    ['The most that are made in one day.', '一天内最多发出的请求数。'],
  ),
  llmTimeoutMs: entry('model', ['Timeout', '超时'], ['Milliseconds for each request.', '每个请求的毫秒数。']),
  allowPrivateEndpoint: entry(
    'model',
    ['Allow a private endpoint', '允许内网接口'],
    ['Needed for a model on this machine or its local network.', '模型位于本机或局域网时需要开启。'],
  ),
  file: entry('advanced', ['Rules file', '规则文件'], ['Empty uses the default place.', '留空则使用默认位置。']),
  header: entry('advanced', ['Rules heading', '规则标题'], BUILT_IN),
  order: entry(
    'advanced',
    ['Rules position', '规则位置'],
    ['Their order among the sections of the system prompt.', '规则在系统提示词各段中的顺序。'],
  ),
  debugLog: entry(
    'advanced',
    ['Debug log', '调试日志'],
    ['A file to log each decision to. Empty is off.', '记录每次决策的文件。留空为关闭。'],
  ),
}

export const CHOICE_NAMES: Record<string, Words> = {
  en: ['English', 'English'],
  'zh-CN': ['中文', '中文'],
  both: ['Both', '双语'],
  off: ['Allow', '放行'],
  warn: ['Warn', '警告'],
  ask: ['Ask', '询问'],
  deny: ['Deny', '拒绝'],
  remind: ['Remind', '提醒'],
  stop: ['Stop', '终止'],
}
