import { z } from 'zod'
import { Refusal } from '../refusal.ts'
import { categoriesOf, optionsOf, rankablesOf } from './lookup.ts'
import { same } from './merge.ts'
import { entryFor, idFor, known, named } from './naming.ts'
import { given, id, name } from './parts.ts'
import { option, type Option, type Ruleset } from './schema.ts'

const entryEdit = z.object({ id: id.optional(), name, archived: z.boolean().default(false) })

export const optionEdit = entryEdit.extend({
  listId: id,
  repeatable: z.boolean().optional(),
  requires: z.array(id).optional(),
  hpPerLevel: option.shape.hpPerLevel.unwrap().optional(),
  categories: z.array(id).optional(),
})

export const categoryEdit = entryEdit.extend({
  group: z.string().trim().max(200).optional(),
  classes: z.array(id).optional().describe('The classes that give access to it'),
})

export const skillEdit = entryEdit.extend({ categoryId: id })

const VALUES = ['repeatable', 'requires', 'hpPerLevel', 'categories'] as const

/** Values typed for a namesake could only be dropped, or else change it on the other list too. */
function refuseOtherValues(rules: Ruleset, namesake: Option, typed: Partial<Option>): void {
  const blank = option.parse({ id: namesake.id, name: namesake.name })
  const differs = (key: (typeof VALUES)[number]): boolean =>
    typed[key] !== undefined && !same(typed[key], blank[key]) && !same(typed[key], namesake[key])
  if (!VALUES.some(differs)) return
  const list = rules.lists.find(({ options }) =>
    options.some((each) => each !== namesake && each.id === namesake.id),
  )
  throw new Refusal(
    'invalid',
    `“${namesake.name}” is already among the ${list?.name}, with other values. Give this one another name, or leave the rest blank to offer that one here too.`,
    'name',
  )
}

/** Adds or edits a feat, a talent or the like, in place, and gives its id. */
export function saveOption(rules: Ruleset, edit: z.output<typeof optionEdit>): string {
  const { listId, archived, ...fields } = edit
  const { options } = known(rules.lists, listId, 'list')
  let entry = entryFor(options, edit, 'choice in this list')
  if (!entry) {
    // The same name on two lists is one option with one id, so that it cannot be taken twice.
    const elsewhere = named(optionsOf(rules), edit.name)
    const id = idFor(edit.name, 'option', optionsOf(rules))
    entry = option.parse(elsewhere ?? { id, name: edit.name })
    options.push(entry)
    if (elsewhere) {
      refuseOtherValues(rules, entry, fields)
      return Object.assign(entry, { archived }).id
    }
  }
  entry.archived = archived
  const { id } = entry
  for (const each of optionsOf(rules)) if (each.id === id) Object.assign(each, given(fields))
  return id
}

export function saveCategory(rules: Ruleset, edit: z.output<typeof categoryEdit>): string {
  if (!rules.skills) throw new Refusal('invalid', `${rules.name} has no categories of skill.`)
  const { name, archived, group, classes } = edit
  let entry = entryFor(rules.skills.categories, edit, 'category')
  if (!entry) {
    entry = { id: idFor(name, 'category', rankablesOf(rules)), name, archived, skills: [] }
    rules.skills.categories.push(entry)
  }
  Object.assign(entry, { name, archived }, given({ group }))
  if (!entry.group) delete entry.group
  const { id } = entry
  for (const classId of classes ?? []) known(rules.classes, classId, 'class')
  for (const each of classes ? rules.classes : []) {
    if (!classes?.includes(each.id)) each.categories = each.categories.filter((had) => had !== id)
    else if (!each.categories.includes(id)) each.categories.push(id)
  }
  return id
}

export function saveSkill(rules: Ruleset, edit: z.output<typeof skillEdit>): string {
  const { name, archived } = edit
  const { skills } = known(categoriesOf(rules), edit.categoryId, 'category')
  const entry = entryFor(skills, edit, 'skill in this category')
  if (entry) return Object.assign(entry, { name, archived }).id
  const id = idFor(name, 'skill', rankablesOf(rules))
  skills.push({ id, name, archived })
  return id
}
