import { termsOf } from '@immune/store'

/** Words that any prompt or any advice may hold. In a small store, counting cannot tell that they are common. */
const COMMON_TEXT = `
a about add after again all also an and any are as at be because been before being both but by can cannot change check
code command could create did do does done each else error every fail failed failure file find first fix folder for found
from get give go had has have help here how i if in instead into is issue it its just keep let like line look make may me
more my name need new next no not now of off ok on once one only or other our out over pass path please problem project
put rather read run running same see set should show so some src such take tell than that the their them then there these
they this those through to too try two under up update us use used using value via want was way we were what when where
which while who why will with without work would write yes you your js ts py md json txt index main lib app test
agent always call def default don ever function hook less let plain remove return session task thing type usage
一下 一个 不要 不是 不能 不会 之前 之后 什么 代码 以及 使用 修复 修改 先运 再运 出现 可以 命令 因为 如何 如果 已经 帮我
应该 怎么 我们 所以 执行 报错 改用 文件 时候 是否 没有 添加 然后 现在 直接 看看 继续 而不 这个 这里 运行 还是 那个 错误
问题 需要 项目 失败 检查 测试 设置 目录 加上 请先 一次 一些 进行 的时 为什 调用 工具 读取 编辑 规则 根目 存在 通过 重新 否则 或者 实现 功能 增加 优化 内容 相关 所有 当前 结果 方法 用户 要求`

let common: Set<string> | undefined

export function isCommon(term: string): boolean {
  common ??= new Set(termsOf(COMMON_TEXT))
  return common.has(term)
}
