// Rolls a character. Whatever is given is kept, so rerolling one part is leaving it out.
import { z } from 'zod'
import { checkOpening, opening, openSheet, type Opening } from '../advancement/opening.ts'
import { decisions } from '../advancement/questions.ts'
import { topLevel } from '../advancement/progress.ts'
import { roll } from '../dice-expression.ts'
import type { Random } from '../dice.ts'
import { ZERO, type Fraction } from '../exact.ts'
import type { Library } from '../library/catalogue.ts'
import { readRolling } from '../lines/dice.ts'
import { splitLines } from '../lines/paste.ts'
import { readMoney } from '../lines/price.ts'
import { valueOf } from '../money.ts'
import { Refusal } from '../refusal.ts'
import { classOf } from '../ruleset/lookup.ts'
import type { CharacterClass, Ruleset } from '../ruleset/schema.ts'
import { abilitiesFrom, checkTotals, classFor, objectionsTo, rollTotals } from './abilities.ts'
import { answerAll } from './answers.ts'
import { preferring } from './chance.ts'
import { costOfLines, kitsFor, rollOutfit, type Outfit } from './kits.ts'
import { rollName } from './names.ts'
import { repertoiresOf, rollSpells } from './spells.ts'

const words = z.string().trim().max(200)

export const shoppingList = z.string().max(20_000, 'Keep the list to 20,000 characters')
export const spellNames = z.array(words).max(500).default([])

export const givenParts = z.object({
  name: words.optional(),
  classes: opening.shape.classes.optional(),
  level: opening.shape.classes.element.shape.levels.default(1).describe('If the class is rolled'),
  /** A class that is not wanted, where it is rolled. */
  besides: words.optional(),
  /** Some or all. They go before the dice. */
  abilities: opening.shape.abilities,
  /** What the dice for the abilities came to, in order. */
  totals: z.array(z.int()).max(100).optional(),
  asTyped: opening.shape.asTyped,
  hp: opening.shape.hp,
  decisions: decisions.prefault({}),
  coins: words.optional(),
  /** With `gear`, the kit that it came from: both are then kept only if they still fit. */
  kit: z.string().max(500).nullable().default(null),
  gear: shoppingList.optional(),
  /** By the rules, if absent. */
  buysGear: z.boolean().optional(),
  /** Those that still fit are kept. */
  spells: spellNames,
})
type Given = z.output<typeof givenParts>

/** As `party.add` takes them, and with the dice and the kit that they came from. */
export interface Rolled extends Outfit {
  name: string
  opening: Opening
  totals: number[]
  coins: string
  buysGear: boolean
  spells: string[]
}

export interface Rolling {
  rules: Ruleset
  library: Library
  random: Random
  namesTaken: string[]
}

/** Even a class that needs four abilities at 13 on 3d6 is met with long before this. */
const MOST_TRIES = 5000

/** Dice that no class on offer would take are rolled again. What the GM gave stands, fit or not. */
function rollBody(
  { rules, random }: Rolling,
  given: Given,
): { own: CharacterClass; totals: number[]; abilities: Opening['abilities'] } {
  const [first] = given.classes ?? []
  const offered = preferring(
    rules.classes.filter(({ archived }) => !archived),
    ({ id }) => topLevel(rules, id) >= given.level,
  )
  const classes = first ? [classOf(rules, first.id)] : offered
  const picks = Object.values(given.decisions.answers)
  const isTyped = rules.abilities.list.every(({ id }) => id in given.abilities)
  if (given.totals) checkTotals(rules, given.totals)

  for (let tries = 1; ; tries++) {
    const totals = given.totals ?? (isTyped ? [] : rollTotals(rules, random))
    const abilitiesAs = (own: CharacterClass): Opening['abilities'] => ({
      ...abilitiesFrom(rules, totals, own),
      ...given.abilities,
    })
    const admits = (options: unknown[]) => (own: CharacterClass) =>
      objectionsTo(rules, own, abilitiesAs(own), options).length === 0
    const mayRollAgain = !given.totals && totals.length > 0 && tries < MOST_TRIES
    if (mayRollAgain && !classes.some(admits([]))) continue
    const open = preferring(preferring(classes, admits(picks)), ({ id }) => id !== given.besides)
    const own = classFor(open, abilitiesAs, random)
    if (!own) throw new Refusal('invalid', 'Every class is archived. Offer one in the rules.')
    return { own, totals, abilities: abilitiesAs(own) }
  }
}

/** With the dice written in, where the line's reader knows them: "3d6=11x10 gp". */
function rollCoins({ rules, random }: Rolling, typed: string | undefined): string {
  const read = (line: string): ReturnType<typeof readMoney> => readMoney(rules, line)
  if (typed !== undefined) return readRolling(typed, read, random).line
  const dice = rules.creation?.coins
  if (!dice) return ''
  const { sure, line } = readRolling(`${dice} ${rules.money.standard}`, read, random)
  return sure ? line : `${roll(dice, random).total} ${rules.money.standard}`
}

export function purseFrom(rules: Ruleset, coins: string): Fraction {
  const reading = readMoney(rules, coins)
  return reading.sure ? valueOf(rules, reading.meaning) : ZERO
}

export function rollCharacter(rolling: Rolling, given: Given): Rolled {
  const { rules, library, random, namesTaken } = rolling
  const { creation } = rules
  const { own, totals, abilities } = rollBody(rolling, given)
  const start: Opening = {
    classes: given.classes ?? [{ id: own.id, levels: given.level }],
    abilities,
    asTyped: given.asTyped,
    hp: given.hp ?? (creation?.hp ? Math.max(1, roll(creation.hp, random).total) : null),
    xp: null,
    decisions: given.decisions,
  }
  checkOpening(rules, start)
  start.decisions = answerAll(rules, start, random)
  const { sheet } = openSheet(rules, start)

  const coins = rollCoins(rolling, given.coins)
  const { kit, gear, buysGear = creation?.buysGear ?? false } = given
  const shop = { rules, gear: library('gear'), isFree: !buysGear }
  const [kits, purse] = [kitsFor(rules, sheet), purseFrom(rules, coins)]
  const isOffered = ({ id }: { id: string }): boolean => id === kit
  const fits = (list: string): boolean =>
    kit === null || (kits.some(isOffered) && costOfLines(shop, splitLines(list)).lte(purse))
  // A kit that is named without its gear has been asked for.
  const among = gear === undefined ? preferring(kits, isOffered) : kits
  const outfit =
    gear !== undefined && fits(gear) ? { kit, gear } : rollOutfit(shop, among, purse, random)

  return {
    opening: start,
    totals,
    coins,
    buysGear,
    ...outfit,
    spells: rollSpells(repertoiresOf(rules, library, sheet), given.spells, random),
    name: given.name || rollName(creation?.names ?? [], namesTaken, random),
  }
}
