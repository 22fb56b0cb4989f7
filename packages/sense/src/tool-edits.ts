import type { FileEdit } from './call.ts'
import { type Fields, fieldsOf, pathOf, textField } from './tools.ts'

const MAX_EDITS = 20
const MAX_PATCH_CHARS = 200_000
const BEFORE_FIELDS = ['old_string', 'old_str', 'oldString', 'oldText', 'old_text']
const AFTER_FIELDS = ['new_string', 'new_str', 'newString', 'newText', 'new_text', 'new_source', 'insert_text']
const CONTENT_FIELDS = ['content', 'contents', 'file_text', 'text']
const PATCH_FIELDS = ['patch', 'input', 'patchText', 'diff', 'command']

/** The changes that an edit, write or patch tool was asked for, not yet redacted. */
export function toolEdits(input: unknown): FileEdit[] {
  const fields = fieldsOf(input)
  const path = pathOf(fields)
  if (path === undefined) return patchEdits(typeof input === 'string' ? input : (textField(fields, PATCH_FIELDS) ?? ''))
  const parts = Array.isArray(fields.edits) ? fields.edits.slice(0, MAX_EDITS).map(fieldsOf) : [fields]
  return parts.flatMap((part) => fieldEdit(path, part) ?? [])
}

function fieldEdit(path: string, fields: Fields): FileEdit | undefined {
  const before = textField(fields, BEFORE_FIELDS)
  const after = textField(fields, AFTER_FIELDS)
  if (before !== undefined || after !== undefined) return { path, before: before ?? '', after: after ?? '' }
  const content = textField(fields, CONTENT_FIELDS)
  return content === undefined ? undefined : { path, after: content }
}

/** One edit for each hunk of a unified diff or of Codex's `*** Begin Patch` format. */
export function patchEdits(patch: string): FileEdit[] {
  const edits: FileEdit[] = []
  let edit: FileEdit | undefined
  const lines = patch.slice(0, MAX_PATCH_CHARS).split('\n')
  if (patch.length > MAX_PATCH_CHARS) lines.pop()
  for (const line of lines) {
    const header = /^(?:\*\*\* (Add|Update|Delete) File: |\+\+\+ (?:b\/)?)([^\t\r]+)/.exec(line)
    if (header || (edit?.after && line.startsWith('@@'))) {
      if (edits.length === MAX_EDITS) break
      const path = header?.[2] ?? edit!.path
      edit = header?.[1] === 'Add' ? { path, after: '' } : { path, before: '', after: '' }
      edits.push(edit)
    } else if (edit && !line.startsWith('--- ')) {
      if (line[0] === ' ' || line[0] === '+') edit.after += `${line.slice(1)}\n`
      if ((line[0] === ' ' || line[0] === '-') && edit.before !== undefined) edit.before += `${line.slice(1)}\n`
    }
  }
  return edits
}
