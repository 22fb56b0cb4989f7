import type { AntibodyView } from './antibody-view.ts'
import type { Command, Context, Result } from './command.ts'
import { lineOf } from './list.ts'
import { addAntibody, approveAntibody, editAntibody, restoreAntibody, retireAntibody } from './manage.ts'
import { textOption } from './words.ts'

function done(verb: string, { engine }: Context, view: AntibodyView): Result {
  const next = view.status === 'pending' ? `\nIt is not shown until you run: immune approve ${view.id}` : ''
  return { text: `${verb} ${lineOf(view, engine.settings().values.locale)}${next}`, data: view }
}

export const add: Command = {
  name: 'add',
  summary: 'Write an antibody by hand',
  args: '<text...>',
  options: {
    when: { value: 'text', help: "also show it when a failed call's output holds this text, in any case" },
  },
  run: (context, args, options) =>
    done('Added', context, addAntibody(context, args.join(' '), textOption(options, 'when'))),
}

export const edit: Command = {
  name: 'edit',
  summary: "Replace an antibody's advice",
  args: '<id> <text...>',
  run: (context, [id, ...text]) => done('Edited', context, editAntibody(context, id!, text.join(' '))),
}

export const approve: Command = {
  name: 'approve',
  summary: 'Allow advice that is held back as risky',
  args: '<id>',
  run: (context, [id]) => done('Approved', context, approveAntibody(context, id!)),
}

export const retire: Command = {
  name: 'retire',
  summary: 'Stop showing an antibody, but keep it',
  args: '<id>',
  run: (context, [id]) => done('Retired', context, retireAntibody(context, id!)),
}

export const restore: Command = {
  name: 'restore',
  summary: 'Bring back a retired antibody',
  args: '<id>',
  run: (context, [id]) => done('Restored', context, restoreAntibody(context, id!)),
}
