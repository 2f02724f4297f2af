import { levelFigures, type Fact } from '../../rules/advancement/sheet-view.ts'
import type { Overruling } from '../../rules/figures/figure.ts'
import { figuresOf, type Figures } from '../../rules/figures/figures.ts'
import { isListed } from '../../rules/figures/kit.ts'
import { loadOfItem, type Coins } from '../../rules/figures/movement.ts'
import type { Gear } from '../../rules/library/schema.ts'
import type { Campaign } from '../campaign.ts'
import { castingFor, type Casting } from './casting.ts'
import { fieldsOf } from './fields.ts'
import { healthOf, type Health } from './health.ts'
import { outfitOf, type Belonging } from './outfit.ts'
import { profileOf, type Profile } from './profile.ts'

export interface GearView extends Pick<
  Belonging,
  'id' | 'name' | 'knownAs' | 'isBlankToPlayers' | 'countsAs' | 'quantity' | 'place' | 'magic'
> {
  /** Null if the library does not know it. */
  kind: Gear['kind'] | 'magic' | null
  /** Of all of them, were they carried. Null in a game without loads. */
  load: number | null
}

/** All that a character is played with. What the game has no rule for is null or empty. */
export interface PlayView extends Omit<Figures, 'casters' | 'pools'>, Casting, Profile {
  id: number
  hp: Health
  /** Such as the proficiency bonus. */
  byLevel: Fact[]
  gear: GearView[]
  coins: Coins
  overrulings: Overruling[]
  fields: ReturnType<typeof fieldsOf>
  /** The game has spells, whether or not this character casts any. */
  hasSpells: boolean
}

function viewGear({ rules }: Campaign, item: Belonging): GearView {
  const { id, name, knownAs, isBlankToPlayers, countsAs, quantity, place, magic } = item
  return {
    ...{ id, name, knownAs, isBlankToPlayers, countsAs, quantity, place, magic },
    kind: item.gear?.kind ?? (isListed(item) ? 'magic' : null),
    load: rules.sheet?.load ? loadOfItem(rules.sheet.load, item) : null,
  }
}

/** For the GM it goes by what each item truly is, and on the players' projection by what they believe. */
export function viewPlay(campaign: Campaign, { id }: { id: number }): PlayView {
  const { rules } = campaign
  const outfit = outfitOf(campaign, id)
  const figures = figuresOf(rules, outfit)
  return {
    id,
    ...figures,
    ...castingFor(campaign, id, figures),
    ...profileOf(campaign, id),
    hp: healthOf(campaign, id),
    byLevel: levelFigures(rules, outfit.sheet),
    gear: outfit.kit.map((item) => viewGear(campaign, item)),
    coins: outfit.coins,
    overrulings: outfit.overrulings,
    fields: fieldsOf(campaign, id),
    hasSpells: rules.classes.some(({ spells }) => spells),
  }
}
