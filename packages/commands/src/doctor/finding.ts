export interface Finding {
  /** What was looked at, such as `Store`. */
  subject: string
  /** A `note` is worth knowing, but nothing is wrong. */
  level: 'ok' | 'note' | 'problem'
  text: string
  /** What to do about it. */
  fix?: string
}

export type Remark = Omit<Finding, 'subject'>

export const ok = (text: string): Remark => ({ level: 'ok', text })
export const note = (text: string, fix?: string): Remark => ({ level: 'note', text, fix })
export const problem = (text: string, fix: string): Remark => ({ level: 'problem', text, fix })
