import { fraction } from './exact.ts'
import type { Rating } from './lines/readings.ts'
import type { Ruleset } from './ruleset/schema.ts'

/** What to roll for a foe whose HP nobody gave, such as "4d8+1". Empty if the game does not say. */
export function hitPointsByRating(rules: Ruleset, rating: Rating | null): string {
  const each = rules.hitPoints.perFoeDie
  if (!each || rating?.by !== 'hit-dice') return ''
  const dice = fraction(rating.dice)
  const share = (of: number, part = dice): number => part.mul(of).floor().valueOf()
  const { modifier } = rating
  if ('points' in each) return String(Math.max(1, share(each.points) + modifier))
  // Part of a die is a smaller die: half a d8 is a d4.
  const [whole, lesser] = [share(1), share(each.sides, dice.mod(1))]
  const rolls = [whole && `${whole}d${each.sides}`, lesser && `1d${lesser}`].filter(Boolean)
  return `${rolls.join('+') || 1}${modifier > 0 ? '+' : ''}${modifier || ''}`
}
