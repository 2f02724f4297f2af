import { z } from 'zod'
import { listed, signed } from '../../../wording/words.ts'
import { listsOf, optionName, rankableName } from '../../ruleset/lookup.ts'
import { id, name, stepBase } from '../../ruleset/parts.ts'
import type { Option, OptionList } from '../../ruleset/schema.ts'
import type { Interview } from '../interview.ts'
import type { Choice } from '../questions.ts'
import { raiseForOption } from '../raising.ts'
import { hasPick } from '../sheet.ts'
import type { Level, StepKind } from '../step.ts'
import { notePickHp } from './hit-points.ts'

export const pickStep = stepBase
  .extend({
    kind: z.literal('pick'),
    from: z.array(id).min(1).describe('Lists, or "class" for the lists of the level\'s class'),
    prompt: name.optional(),
    count: z.int().min(1).max(50).default(1),
    optional: z.boolean().default(false),
    needsTraining: z.boolean().default(false),
  })
  .describe('Choose from lists: feats, talents, an ancestry')

type PickStep = z.output<typeof pickStep>

interface Offer {
  key: string
  prompt: string
  from: string[]
  optional: boolean
  /** What could be had in its place. It is then asked for even when nothing is left to pick. */
  instead?: string
}

function objection({ rules, sheet }: Level, option: Option): string | undefined {
  if (!option.repeatable && hasPick(sheet, option.id)) return `${option.name} is already taken.`
  const lacking = option.requires.filter((id) => !hasPick(sheet, id))
  if (lacking.length > 0) {
    return `${option.name} needs ${listed(lacking.map((id) => optionName(rules, id)))}.`
  }
  return option.archived ? `${option.name} is no longer in the rules.` : undefined
}

function choiceOf(level: Level, list: OptionList, option: Option): Choice {
  const details = [
    option.repeatable && 'May be taken again',
    option.hpPerLevel !== 0 && `${signed(option.hpPerLevel)} HP a level`,
    option.opens.length > 0 && 'Brings a further pick',
    option.categories.map((id) => rankableName(level.rules, id)).join(', '),
  ]
  return {
    id: option.id,
    label: option.name,
    group: list.name,
    detail: details.filter(Boolean).join(' · ') || undefined,
    illegal: objection(level, option),
  }
}

/** Asks for one pick, then for any that it opens. Says whether the pick was made. */
export function pickOne(
  step: { needsTraining: boolean },
  level: Level,
  ask: Interview,
  offer: Offer,
): boolean {
  const lists = listsOf(level.rules, offer.from, level.characterClass.id)
  const offered = lists
    .flatMap((list) => list.options.map((option) => ({ list, option })))
    // An option on two lists is offered once, under the first.
    .filter(({ option }, at, all) => all.findIndex((o) => o.option.id === option.id) === at)
  const choices = offered.map(({ list, option }) => choiceOf(level, list, option))
  const exhausted = choices.every((choice) => choice.illegal)
  const answer = ask.choose({
    key: offer.key,
    prompt: offer.prompt,
    choices,
    optional: offer.optional || (exhausted && !offer.instead),
    hint:
      exhausted && offer.instead
        ? `Nothing here can be taken. Add to the list, or choose “${offer.instead}”.`
        : undefined,
    extensible: { lists: lists.map((list) => list.id) },
  })
  const chosen = offered.find(({ option }) => option.id === answer)
  if (!chosen) return false

  const { list, option } = chosen
  const trained = !step.needsTraining || level.opening !== undefined
  const taken = {
    optionId: option.id,
    listId: list.id,
    level: level.number,
    trained,
    hpPerLevel: option.hpPerLevel,
  }
  level.sheet.picks.push(taken)
  ask.gain(trained ? option.name : `${option.name}, to be trained`)
  if (trained && !level.opening) notePickHp(level, ask, taken, level.number)
  if (trained) raiseForOption(level, ask, `${offer.key}.${option.id}`, option)
  if (option.opens.length > 0) {
    pickOne(step, level, ask, {
      key: `${offer.key}.${option.id}`,
      prompt: `What does “${option.name}” bring?`,
      from: option.opens,
      optional: false,
    })
  }
  return true
}

export const pick: StepKind<PickStep> = {
  take(step, level, ask) {
    const prompt = step.prompt ?? step.title
    for (let n = 1; n <= step.count; n++) {
      const picked = pickOne(step, level, ask, {
        key: String(n),
        prompt: step.count > 1 && !step.optional ? `${prompt} (${n} of ${step.count})` : prompt,
        from: step.from,
        optional: step.optional,
      })
      if (step.optional && !picked) return
    }
  },
  references: (step) => step.from.map((id) => ({ path: ['from'], to: 'list', id })),
}
