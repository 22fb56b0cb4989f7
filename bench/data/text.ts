// Seeded text. Its English is Node's own documentation, so words are as common or as rare as developers make them.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { REPO } from '../tools.ts'

const CHINESE = (
  '文件 配置 测试 运行 安装 依赖 错误 构建 项目 命令 版本 目录 路径 服务 端口 权限 数据库 环境 变量 脚本 模块 接口 请求 缓存 日志 ' +
  '编译 部署 分支 提交 合并 迁移 类型 函数 参数 超时 连接 证书 代理 镜像 容器 进程 内存 线程 队列 索引 事务 字段 表单 组件 样式 ' +
  '路由 登录 令牌 密钥 签名 编码 格式 解析 校验 重试 回滚 备份 监控 告警 网关 集群 节点 插件 模板 快照 断言 覆盖率 工作区 锁文件 ' +
  '生成器 中间件 序列化 时区 分页 排序 过滤 上传 下载 压缩 订单 支付 库存 购物车 通知 权重 限流 熔断 灰度 沙箱 钩子 别名 换行符'
).split(' ')

function documentation(): string[] {
  const folder = join(REPO, 'node_modules/@types/node')
  const files = readdirSync(folder).filter((file) => file.endsWith('.d.ts'))
  return files.sort().flatMap((file) => {
    const comments = readFileSync(join(folder, file), 'utf8').match(/^\s*\* [A-Za-z].*/gm) ?? []
    return comments.join(' ').match(/[A-Za-z][A-Za-z0-9]{1,24}/g) ?? []
  })
}

const PROSE = documentation()
const NAMES = [...new Set(PROSE.map((word) => word.toLowerCase()))].filter((word) => word.length > 3)

export class Text {
  #state: number

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x9e3779b1) | 1
  }

  /** From 0 up to 1 (xorshift). */
  random(): number {
    this.#state ^= this.#state << 13
    this.#state ^= this.#state >>> 17
    this.#state ^= this.#state << 5
    return (this.#state >>> 0) / 2 ** 32
  }

  below(limit: number): number {
    return Math.floor(limit * this.random())
  }

  /** Below `limit`, with small numbers far likelier, as ranks of words and of errors are. */
  rank(limit: number): number {
    return Math.floor((limit + 1) ** this.random()) - 1
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!
  }

  shuffled<T>(items: readonly T[]): T[] {
    const keyed = items.map((item) => ({ item, key: this.random() }))
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item)
  }

  /** Words from anywhere in the documentation. */
  words(count: number): string {
    return Array.from({ length: count }, () => this.pick(PROSE)).join(' ')
  }

  /** Words in the order that they were written. */
  passage(count: number): string {
    const start = this.below(PROSE.length - count)
    return PROSE.slice(start, start + count).join(' ')
  }

  chinese(count: number): string {
    return Array.from(
      { length: count },
      () => CHINESE[this.rank(CHINESE.length)] + this.pick(['', '', '的', '，']),
    ).join('')
  }

  /** A name for a package, script or file. */
  name(): string {
    return this.pick(NAMES)
  }

  path(ending: string): string {
    return `src/${this.name()}/${this.name()}.${ending}`
  }
}
