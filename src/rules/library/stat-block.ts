// An entry's figures in words, for a screen, a hover card, an export and the terminal alike.
import { figure, mixed, signed } from '../../wording/words.ts'
import { foeXp } from '../awards/foe-xp.ts'
import { fraction } from '../exact.ts'
import type { Effects } from '../figures/effects.ts'
import { ratingText, readRating } from '../lines/foes/ratings.ts'
import { abilityName, optionName, optionsOf, rankableName } from '../ruleset/lookup.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { priceOfGear } from './finds.ts'
import { ratingOf } from './foes.ts'
import type { Entry, EntryKind } from './schema.ts'

export interface Fact {
  label: string
  text: string
}

export interface StatBlock {
  name: string
  /** What sort of thing it is, such as "Large, undead". */
  sort: string
  /** The few figures that are looked for first. */
  chief: Fact[]
  /** One that is `or` is made in place of the one before. */
  attacks: (Fact & { or: boolean })[]
  facts: Fact[]
  /** Why its rating or its price, which is kept as written, cannot be used. */
  doubt: string | null
}

type Said = Record<string, string | number | false | null | undefined>

const facts = (said: Said): Fact[] =>
  Object.entries(said).flatMap(([label, value]) =>
    value || value === 0 ? { label, text: typeof value === 'number' ? figure(value) : value } : [],
  )

export const joined = (parts: (string | false | null | undefined)[], by = ', '): string =>
  parts.filter(Boolean).join(by)

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

const ONLY: Record<NonNullable<Effects['only']>, string> = {
  armoured: 'in armour',
  unarmoured: 'without armour',
  'unarmoured-no-shield': 'without armour or a shield',
  'no-heavy-armour': 'without heavy armour',
}

function effectsText(rules: Ruleset, effects: Effects = {}): string {
  const { ac, attack, missileAttack, damage, saves, speed, capacity, unarmoured, only } = effects
  const bonuses = Object.entries({
    AC: ac,
    'to hit': attack,
    'to hit with missiles': missileAttack,
    damage,
    'to saves': saves,
    'ft of speed': speed,
    'to what can be carried': capacity,
  }).map(([what, by]) => (by ? `${signed(by)} ${what}` : ''))
  const abilities = unarmoured?.abilities.map((id) => abilityName(rules, id)) ?? []
  const bare = unarmoured && `AC ${[unarmoured.base, ...abilities].join(' + ')} without armour`
  const { atLeast = {}, atMost = {}, savesAbility, everySave, nextArmour, martialArts } = effects
  const bounds = (scores: Record<string, number>, bound: string): string[] =>
    Object.entries(scores).map(([id, score]) => `${abilityName(rules, id)} ${bound} ${score}`)
  return joined([
    ...bonuses,
    bare,
    ...bounds(atLeast, 'at least'),
    ...bounds(atMost, 'at most'),
    savesAbility && `${abilityName(rules, savesAbility)} to saves`,
    effects.anyArmour && 'full speed in any armour',
    everySave && 'proficiency in every save',
    nextArmour && `the next armour of ${nextArmour.join(', ')}`,
    martialArts && `1d${martialArts.die} unarmed`,
    only && ONLY[only],
  ])
}

function loadText({ sheet }: Ruleset, load: string | undefined): string | undefined {
  if (load === undefined) return undefined
  const unit = sheet?.load?.unit ?? ''
  return joined([mixed(load), fraction(load).equals(1) ? unit.replace(/s$/, '') : unit], ' ')
}

/** Armour as the game's own tables give it. */
export function armourText({ sheet }: Ruleset, { kind, ac }: Entry<'gear'>): string | undefined {
  if (ac === undefined) return undefined
  if (kind === 'shield') return signed(ac)
  const from = sheet?.armour?.descendingFrom
  return from === undefined ? String(ac) : `${from - ac} [${ac}]`
}

export const tierWord = ({ sheet }: Ruleset): string => sheet?.spells?.tier ?? 'Tier'

export const tiersOf = ({ tiers }: Entry<'spells'>): number[] =>
  [...new Set(Object.values(tiers))].sort((a, b) => a - b)

export function listName({ classes }: Ruleset, list: string): string {
  return classes.find(({ id }) => id === list)?.name ?? capitalised(list)
}

export const priceText = ({ price, bundle }: Entry<'gear'>): string =>
  price && bundle > 1 ? `${price} for ${figure(bundle)}` : price

/** For one. Null if it is not rated, or the game gives none for foes. */
export function xpOf(rules: Ruleset, monster: Entry<'monsters'>): number | null {
  return rules.awards.foes.by === 'none' ? null : foeXp(rules, ratingOf(rules, monster))
}

type Figures = Partial<Pick<StatBlock, 'attacks' | 'doubt'>> & { chief: Said; rest: Said }

const FIGURES: { [Kind in EntryKind]: (rules: Ruleset, entry: Entry<Kind>) => Figures } = {
  monsters(rules, monster) {
    const { rating, ac, hp, movement, saves, morale, appearing, treasure, traits } = monster
    const reading = readRating(rules, rating)
    return {
      chief: {
        AC: ac,
        [rules.hitPoints.name]: hp,
        Rating: reading.sure ? ratingText(reading.meaning) : rating,
        XP: xpOf(rules, monster),
      },
      attacks: monster.attacks.map(({ name, count, bonus, damage, effect, or }) => ({
        label: count > 1 ? `${count} × ${name}` : name,
        text: joined([bonus !== undefined && `${signed(bonus)} to hit`, damage, effect]),
        or,
      })),
      rest: {
        Special: traits.join(' · '),
        Movement: movement,
        Saves: saves,
        Morale: morale,
        Appearing: appearing,
        Treasure: treasure,
      },
      doubt: rating && !reading.sure ? `${reading.question} Until then it rates no foe.` : null,
    }
  },
  gear: (rules, gear) => ({
    chief: {
      Price: priceText(gear),
      Damage: gear.damage,
      AC: armourText(rules, gear),
      Load: loadText(rules, gear.load),
    },
    rest: {
      'In both hands': gear.twoHanded,
      Range: gear.range,
      'Most from an ability':
        gear.mostBonus === 0 ? 'None' : gear.mostBonus && signed(gear.mostBonus),
      'Strength needed': gear.strength,
      'While worn': effectsText(rules, gear.effects),
    },
    doubt:
      gear.price && !priceOfGear(rules, gear)
        ? `“${gear.price}” is no sum in this game, so it prices nothing. Write one such as 10 ${rules.money.standard}.`
        : null,
  }),
  spells: (rules, spell) => ({
    chief: { [tierWord(rules)]: tiersOf(spell).join(', '), Dice: spell.dice },
    rest: {
      Range: spell.range,
      Duration: spell.duration,
      Lists: joined(
        Object.entries(spell.tiers).map(([list, tier]) => `${listName(rules, list)} ${tier}`),
      ),
    },
  }),
  magic: (rules, { base, bonus, load, effects }) => ({
    chief: { Bonus: bonus !== 0 && signed(bonus), Load: loadText(rules, load) },
    rest: { 'Used as': base, 'While worn': effectsText(rules, effects) },
  }),
}

export function statBlockOf<Kind extends EntryKind>(
  rules: Ruleset,
  kind: Kind,
  entry: Entry<Kind>,
): StatBlock {
  const { chief, rest, attacks = [], doubt = null } = FIGURES[kind](rules, entry)
  const { name, tags, aliases, facts: others } = entry as Entry
  return {
    name,
    sort: capitalised(tags.join(', ')),
    chief: facts(chief),
    attacks,
    facts: [rest, others, { 'Also called': aliases.join('; ') }].flatMap(facts),
    doubt,
  }
}

/** What the rules say of a feat, a talent or the like, if they say more than its name. */
export function optionBlockOf(rules: Ruleset, name: string): StatBlock | undefined {
  const option = optionsOf(rules).find((one) => one.name === name)
  if (!option) return undefined
  const lists = (ids: string[]): string =>
    joined(rules.lists.filter(({ id }) => ids.includes(id)).map((list) => list.name))
  const { requires, hpPerLevel, effects, features = [], categories, proficiencies } = option
  const said = facts({
    Requires: joined(requires.map((id) => optionName(rules, id))),
    Gives: joined([
      hpPerLevel !== 0 && `${signed(hpPerLevel)} ${rules.hitPoints.name} a level`,
      effectsText(rules, effects),
      ...features,
    ]),
    ...Object.fromEntries(Object.entries(proficiencies).map(([of, all]) => [of, joined(all)])),
    'Access to': joined(categories.map((id) => rankableName(rules, id))),
    'A further pick': lists(option.opens),
    Repeats: option.repeatable && 'It may be taken again',
  })
  const sort = rules.lists.find(({ options }) => options.includes(option))?.name ?? ''
  return said.length > 0
    ? { name, sort, chief: [], attacks: [], facts: said, doubt: null }
    : undefined
}
