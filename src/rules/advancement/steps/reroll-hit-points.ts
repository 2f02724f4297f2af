import { z } from 'zod'
import { listed } from '../../../wording/words.ts'
import { diceText, totalOf } from '../../dice.ts'
import { sumOf } from '../../exact.ts'
import { optionName } from '../../ruleset/lookup.ts'
import { stepBase } from '../../ruleset/parts.ts'
import { picksAddingHp } from '../sheet.ts'
import type { Level, StepKind } from '../step.ts'
import { addHitPoints } from './hit-points.ts'

export const rerollHitPointsStep = stepBase
  .extend({
    kind: z.literal('reroll-hit-points'),
    otherwise: z
      .int()
      .min(0)
      .default(1)
      .describe('The rise when the roll does not beat the maximum'),
  })
  .describe('Roll a class die for every level; a total above the maximum becomes the maximum')

/** The roll is against what dice have given, or it would swallow what picks add. */
function hintFor({ rules, sheet, number }: Level, held: number, otherwise: number): string {
  const picks = picksAddingHp(sheet).filter((pick) => pick.level < number)
  if (picks.length === 0)
    return `Above ${held} becomes the maximum; otherwise it rises by ${otherwise}`
  const maximum = held + sumOf(picks, (pick) => pick.hpPerLevel * (number - 1))
  const names = listed(picks.map((pick) => optionName(rules, pick.optionId)))
  const makeUp = `Their ${maximum} ${rules.hitPoints.name} are ${held} without ${names}`
  return `${makeUp}. A roll above ${held} replaces those; otherwise they rise by ${otherwise}`
}

export const rerollHitPoints: StepKind<z.output<typeof rerollHitPointsStep>> = {
  take(step, level, ask) {
    const { number, sheet, opening, characterClass } = level
    if (characterClass.hitDie === undefined) return
    const dice = { count: number, sides: characterClass.hitDie }
    const held = sumOf(sheet.hp, (gain) => gain.amount)
    const hint = held > 0 ? hintFor(level, held, step.otherwise) : undefined
    const faces =
      opening && (number > 1 || opening.hp)
        ? undefined
        : ask.roll({ key: 'roll', prompt: step.title, dice, hint, optional: opening !== undefined })
    if (!faces && !opening) return

    const total = faces ? totalOf(faces) : Math.ceil((number * (dice.sides + 1)) / 2)
    const roll = faces
      ? `rolled ${total} on ${diceText(dice)}`
      : `an average ${diceText(dice)} is ${total}`
    const why = held === 0 ? roll : `${roll}, ${total > held ? 'beating' : 'not above'} ${held}`
    addHitPoints(level, ask, {
      level: number,
      amount: total > held ? total - held : step.otherwise,
      why,
    })
  },
}
