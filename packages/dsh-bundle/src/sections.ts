import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-system-prompt'
import { SECTION_NAME } from '@immune/rules-section'
import type { Plugin } from './plugin.ts'

/** After the host's guidance on tools, and before the person's rules at their default order. */
const RETRO_ORDER = 10_100

/** The person's rules and the request for retros, read afresh for every model request. */
export function offerSections(plugin: Plugin): void {
  const { engine } = plugin

  function offer({ systemPrompt }: Context, name: string, part: 'rules' | 'retro', order: () => number): void {
    plugin.claim(`prompt section ${name}`, () => {
      // DSH fails the turn on `{{braces}}` in a section's own text, but leaves a variable's value alone.
      systemPrompt.variable(`immune_${part}`, () => plugin.attempt('sections', () => engine.sections()[part]) ?? '')
      systemPrompt.section({
        name,
        text: `{{immune_${part}}}`,
        get order() {
          return order()
        },
      })
    })
  }

  plugin.afterOthers('systemPrompt', (ctx) => {
    offer(ctx, 'immune:retro', 'retro', () => RETRO_ORDER)
    offer(ctx, SECTION_NAME, 'rules', () => engine.settings().values.order)
  })
}
