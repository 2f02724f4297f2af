import { z } from 'zod'
import { figure, listed } from '../../../wording/words.ts'
import { sumOf } from '../../exact.ts'
import { abilityName, modifierOf } from '../../ruleset/lookup.ts'
import { id, stepBase } from '../../ruleset/parts.ts'
import { scoreOf } from '../sheet.ts'
import type { StepKind } from '../step.ts'

export const developmentPointsStep = stepBase
  .extend({
    kind: z.literal('development-points'),
    base: z.int(),
    abilities: z
      .array(id)
      .default([])
      .describe("Whose bonuses are added, beside the class abilities'"),
    atLeast: z.int().min(0).default(0),
  })
  .describe('Work out the points that later steps spend on ranks')

export const developmentPoints: StepKind<z.output<typeof developmentPointsStep>> = {
  take(step, level, ask) {
    const { rules, sheet, characterClass } = level
    if (level.opening) return
    const terms = [...step.abilities, ...characterClass.abilities].map((id) => ({
      name: abilityName(rules, id),
      score: scoreOf(rules, sheet, id),
    }))
    const bonuses = new Map<number, number | undefined>()
    for (const [score, same] of Map.groupBy(terms, (term) => term.score)) {
      const names = listed([...new Set(same.map((term) => term.name))])
      const asking = {
        key: `bonus.${score}`,
        prompt: `Bonus for ${names} ${score}`,
        modifierOf: score,
      }
      const hint = 'From the rulebook; it is remembered for this score'
      bonuses.set(
        score,
        modifierOf(rules, score) ?? ask.number({ ...asking, hint, min: -100, max: 100 }),
      )
    }
    if ([...bonuses.values()].includes(undefined)) return

    const bonus = ({ score }: (typeof terms)[number]): number => bonuses.get(score) ?? 0
    const total = step.base + sumOf(terms, bonus)
    const working = terms.map(
      (term) => `${bonus(term) < 0 ? '−' : '+'} ${Math.abs(bonus(term))} for ${term.name}`,
    )
    level.points = Math.max(total, step.atLeast)
    ask.note(
      `${step.base} ${working.join(' ')} = ${figure(total)}${total < step.atLeast ? `, raised to ${step.atLeast}` : ''}.`,
    )
    ask.gain(`${level.points} development points`)
  },
  references: (step) => step.abilities.map((id) => ({ path: ['abilities'], to: 'ability', id })),
}
