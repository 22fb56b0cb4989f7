import { cleanAdvice } from '@immune/distill'
import { judge } from '@immune/guard'

/** Advice can be followed on any branch, so it is judged as if on the one that matters most. */
export function isDestructive(command: string): boolean {
  const finding = judge(command, { branchOf: () => 'main' })
  return finding !== undefined && finding.rule !== 'unanalysable'
}

/** The check that advice of every origin passes before it is stored. `risk` means that a person must approve it. */
export function vetAdvice(text: string): { advice: string; risk: string } | { refusal: string } {
  const checked = cleanAdvice(text, isDestructive)
  return 'refusal' in checked ? checked : { advice: checked.advice, risk: checked.risk ?? '' }
}
