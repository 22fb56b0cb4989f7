import { existsSync } from 'node:fs'
import type { Engine } from '@immune/core'
import { note, ok, problem, type Remark } from './finding.ts'

function fixFor(engine: Engine, text: string): string {
  if (!text.startsWith('Setting not used')) return `Correct ${engine.rulesFile()}; it is read again at once.`
  if (text.includes('from environment')) return 'Correct or unset that variable, and restart the host.'
  if (text.includes('from host')) return "Correct Immune's row in DSH's cordis.patch.yml."
  return `Correct ${engine.paths.settings}; "immune config" lists every setting.`
}

function modelProblems(engine: Engine): Remark[] {
  const { llmBaseUrl, llmModel, useHostModel } = engine.settings().values
  if (useHostModel || !llmBaseUrl === !llmModel) return []
  const [given, missing] = llmModel ? ['llmModel', 'llmBaseUrl'] : ['llmBaseUrl', 'llmModel']
  return [
    problem(
      `The model distiller is half set up, so it never runs: ${given} is set, but ${missing} is not.`,
      `Run "immune config set ${missing} <value>", or unset ${given}.`,
    ),
  ]
}

export function settingProblems(engine: Engine): Remark[] {
  return [...engine.problems().map((text) => problem(text, fixFor(engine, text))), ...modelProblems(engine)]
}

export function checkSettings(engine: Engine): Remark[] {
  const { guard, inject, file, llmBaseUrl, llmModel, llmApiKey, useHostModel } = engine.settings().values
  const model = llmBaseUrl && llmModel ? llmModel : useHostModel ? "the host's" : 'none'
  const rules = engine.sections().rules ? engine.rulesFile() : 'none'
  const remarks = [ok(`guard: ${guard}; model: ${model}; rules: ${rules}`), ...settingProblems(engine)]
  if (file && !existsSync(engine.rulesFile())) {
    remarks.push(
      note(`The rules file ${engine.rulesFile()} does not exist.`, 'Write it, or correct the setting "file".'),
    )
  }
  if (llmApiKey && !llmBaseUrl && !llmModel) {
    remarks.push(note('llmApiKey is not used.', 'For the model distiller, set llmBaseUrl and llmModel too.'))
  }
  if (!inject) {
    remarks.push(note('No advice is shown to the model.', 'To show it, run "immune config set inject true".'))
  }
  return remarks
}
