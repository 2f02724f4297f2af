// An entry as a row of a list.
import { figure, signed } from '../../wording/words.ts'
import { fraction } from '../exact.ts'
import { ratingText } from '../lines/foes/ratings.ts'
import { valueOf } from '../money.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { priceOfGear } from './finds.ts'
import { ratingOf } from './foes.ts'
import type { Entry, EntryKind } from './schema.ts'
import { armourText, joined, listName, priceText, tiersOf, tierWord, xpOf } from './stat-block.ts'

export interface Summary {
  /** Its rating, price, tier or bonus. */
  figure: string
  /** A few more of its figures. */
  gist: string
}

/** A rating or a tier, which a list is filtered by. `order` puts the least first. */
export interface Grade {
  label: string
  order: number
}

const dotted = (...parts: Parameters<typeof joined>[0]): string => joined(parts, ' · ')

const SUMMARIES: { [Kind in EntryKind]: (rules: Ruleset, entry: Entry<Kind>) => Summary } = {
  monsters(rules, monster) {
    const { ac, hp } = monster
    const [rating, xp] = [ratingOf(rules, monster), xpOf(rules, monster)]
    return {
      figure: rating ? ratingText(rating) : monster.rating && `${monster.rating}, as written`,
      gist: dotted(
        ac && `AC ${ac}`,
        hp && `${rules.hitPoints.name} ${hp.replace(/ \(.*\)$/, '')}`,
        xp !== null && rating?.by !== 'xp' && `${figure(xp)} XP`,
      ),
    }
  },
  gear: (rules, gear) => ({
    figure: priceText(gear),
    gist: dotted(
      gear.damage,
      gear.ac !== undefined && `AC ${armourText(rules, gear)}`,
      gear.tags[0],
    ),
  }),
  spells: (rules, spell) => ({
    figure: tiersOf(spell).length > 0 ? `${tierWord(rules)} ${tiersOf(spell).join(', ')}` : '',
    gist: dotted(spell.dice, spell.range),
  }),
  magic: (_, { bonus, tags }) => ({ figure: bonus ? signed(bonus) : '', gist: dotted(...tags) }),
}

export function summaryOf<Kind extends EntryKind>(
  rules: Ruleset,
  kind: Kind,
  entry: Entry<Kind>,
): Summary {
  return SUMMARIES[kind](rules, entry)
}

/** A monster's rating without its pluses and stars, so that "3 HD" finds "3+1* HD". */
export function gradeOfRating(rules: Ruleset, written: string): Grade | undefined {
  const rating = ratingOf(rules, { rating: written })
  if (!rating) return undefined
  if (rating.by === 'xp') return { label: ratingText(rating), order: 1e4 + rating.xp }
  const plain = rating.by === 'hit-dice' ? { ...rating, modifier: 0, specials: 0 } : rating
  const size = plain.by === 'hit-dice' ? plain.dice : plain.challenge
  return { label: ratingText(plain), order: fraction(size).valueOf() }
}

/** Its tags and, of a spell, the lists that it is on. */
export function tagsOf(rules: Ruleset, entry: Entry): string[] {
  if ('tiers' in entry)
    return [...Object.keys(entry.tiers).map((list) => listName(rules, list)), ...entry.tags]
  return 'bundle' in entry && entry.kind !== 'gear' ? [entry.kind, ...entry.tags] : entry.tags
}

/** The price of a bundle in the standard coin, or null. */
export function valueOfGear(rules: Ruleset, gear: Entry<'gear'>): number | null {
  const price = priceOfGear(rules, gear)
  return price && valueOf(rules, price).valueOf()
}
