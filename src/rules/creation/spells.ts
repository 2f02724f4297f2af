// The spells that a new character starts with.
import { spellSlots } from '../advancement/sheet-view.ts'
import { bonusOf, levelsIn, type Sheet } from '../advancement/sheet.ts'
import type { Random } from '../dice.ts'
import { castingOf, type Caster } from '../figures/casting.ts'
import { Character } from '../figures/character.ts'
import { figureMaker } from '../figures/figure.ts'
import type { Library } from '../library/catalogue.ts'
import { Refusal } from '../refusal.ts'
import { classOf } from '../ruleset/lookup.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { shuffled } from './chance.ts'

export interface StartingSpell {
  classId: string
  name: string
  tier: number
}

/** What one class may start with. */
export interface Repertoire {
  caster: Caster
  /** By tier, from tier 1. */
  slots: number[]
  /** All on its list that it can cast. */
  offered: StartingSpell[]
  given: StartingSpell[]
  /** The tier of each spell that is left to choose. */
  tiers: number[]
}

const repeated = (tier: number, times: number): number[] =>
  Array<number>(Math.max(0, times)).fill(tier)

/** With no number to go by, it is a spell a slot. Otherwise they are dealt out among the tiers. */
function tiersOf(rules: Ruleset, sheet: Sheet, caster: Caster, slots: number[]): number[] {
  const { known, prepared, cantrips } = caster.limits
  const book = classOf(rules, caster.classId).creation?.spells
  const inBook =
    book &&
    book.count +
      (book.ability ? bonusOf(rules, sheet, book.ability) : 0) +
      book.perLevel * (levelsIn(sheet, caster.classId) - 1)
  const count = known?.value ?? inBook ?? prepared?.value
  const tiered =
    count === undefined
      ? slots.flatMap((times, at) => repeated(at + 1, times))
      : repeated(0, count).map((_, n) => (n % caster.topTier) + 1)
  return [...repeated(0, cantrips?.value ?? 0), ...tiered.sort((a, b) => a - b)]
}

export function repertoiresOf(rules: Ruleset, library: Library, sheet: Sheet): Repertoire[] {
  const { casters } = castingOf(new Character(rules, sheet, []), figureMaker([]))
  return casters.map((caster) => {
    const { classId, list, topTier } = caster
    const { creation } = classOf(rules, classId)
    const slots = spellSlots(rules, sheet, classId)
    const offered = library('spells').all.flatMap(({ name, tiers }) => {
      const tier = tiers[list]
      return tier === undefined || tier > topTier ? [] : { classId, name, tier }
    })
    const named = creation?.spells?.given.map((name) => library('spells').named(name)?.name)
    const given = offered.filter(({ name }) => named?.includes(name))
    return { caster, slots, offered, given, tiers: tiersOf(rules, sheet, caster, slots) }
  })
}

/** The names of all that they may start with, keeping any of `kept` that fit. */
export function rollSpells(repertoires: Repertoire[], kept: string[], random: Random): string[] {
  const chosen: string[] = []
  for (const { offered, given, tiers } of repertoires) {
    const open = offered.filter((spell) => !given.includes(spell))
    const wanted = kept.flatMap((name) => open.filter((spell) => spell.name === name))
    const drawn = [...wanted, ...shuffled(open, random)]
    for (const tier of tiers) {
      const spell = drawn.find((each) => each.tier === tier && !chosen.includes(each.name))
      if (spell) chosen.push(spell.name)
    }
    chosen.push(...given.map(({ name }) => name).filter((name) => !chosen.includes(name)))
  }
  return chosen
}

/** Gives each spell to the first class with room for it, and prepares as many as may be, in order. */
export function placeSpells(
  repertoires: Repertoire[],
  names: string[],
): (StartingSpell & { prepared: number })[] {
  const placed: (StartingSpell & { prepared: number })[] = []
  const heldBy = ({ caster }: Repertoire): typeof placed =>
    placed.filter(({ classId }) => classId === caster.classId)
  for (const name of new Set(names)) {
    const able = repertoires.filter(({ offered }) => offered.some((each) => each.name === name))
    const own =
      able.find((each) => heldBy(each).length < each.tiers.length + each.given.length) ?? able[0]
    const spell = own?.offered.find((each) => each.name === name)
    if (!own || !spell) {
      const message = `“${name}” is not among the spells that they can start with. Add it on their sheet.`
      throw new Refusal('against-rules', message, 'spells')
    }
    const ready = heldBy(own).filter(({ prepared }) => prepared > 0)
    const room =
      own.caster.prepares === 'slots'
        ? (own.slots[spell.tier - 1] ?? 0) - ready.filter(({ tier }) => tier === spell.tier).length
        : (own.caster.limits.prepared?.value ?? 0) - ready.length
    placed.push({ ...spell, prepared: spell.tier > 0 && room > 0 ? 1 : 0 })
  }
  return placed
}
