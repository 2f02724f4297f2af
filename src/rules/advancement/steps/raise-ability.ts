import { z } from 'zod'
import { signed } from '../../../wording/words.ts'
import { id, name, stepBase } from '../../ruleset/parts.ts'
import type { Interview } from '../interview.ts'
import { raise, risingChoices, roomToRise } from '../raising.ts'
import type { Level, StepKind } from '../step.ts'
import { pickOne } from './pick.ts'

export const raiseAbilityStep = stepBase
  .extend({
    kind: z.literal('raise-ability'),
    ability: id.optional().describe('The player chooses, if absent'),
    by: z.int().min(1).default(1),
    times: z.int().min(1).max(12).default(1).describe('The same ability may be chosen each time'),
    or: z
      .strictObject({ name, from: z.array(id) })
      .optional()
      .describe('A pick that may be taken instead'),
  })
  .describe("Raise an ability, to at most the game's maximum")

type RaiseAbilityStep = z.output<typeof raiseAbilityStep>

function raiseChosen(
  { by, times }: RaiseAbilityStep,
  level: Level,
  ask: Interview,
  n: number,
): void {
  const choices = risingChoices(level, by)
  const ability = ask.choose({
    key: n === 1 ? 'ability' : `ability-${n}`,
    prompt: `Which ability gains ${signed(by)}?${times > 1 ? ` (${n} of ${times})` : ''}`,
    hint: n > 1 ? 'It may be the same again' : undefined,
    choices,
    optional: choices.every((choice) => choice.illegal),
  })
  if (ability) raise(level, ask, ability, by)
}

export const raiseAbility: StepKind<RaiseAbilityStep> = {
  take(step, level, ask) {
    if (step.ability) {
      if (level.opening?.asTyped) return
      return raise(
        level,
        ask,
        step.ability,
        Math.min(step.by * step.times, roomToRise(level, step.ability)),
      )
    }
    if (step.or) {
      const instead = level.opening ? 'Counted in the scores' : 'Raise abilities'
      const choices = [
        { id: 'abilities', label: instead },
        { id: 'pick', label: step.or.name },
      ]
      const way = ask.choose({
        key: 'way',
        prompt: step.title,
        choices,
        usual: 'abilities',
      })
      if (way === 'pick') {
        const offer = {
          key: '1',
          prompt: step.or.name,
          from: step.or.from,
          optional: false,
          instead,
        }
        pickOne({ needsTraining: false }, level, ask, offer)
        return
      }
    }
    // The scores that a character joins with already count the increases that they chose.
    if (!level.opening) for (let n = 1; n <= step.times; n++) raiseChosen(step, level, ask, n)
  },
  references: (step) => [
    { path: ['ability'], to: 'ability', id: step.ability },
    ...(step.or?.from ?? []).map((id) => ({ path: ['or'], to: 'list' as const, id })),
  ],
}
