import type { Random } from '../dice.ts'
import { fraction, sum, sumOf } from '../exact.ts'
import { NO_LIBRARY } from '../library/catalogue.ts'
import { isMagicIn } from '../library/finds.ts'
import { readKnownFoe } from '../library/foes.ts'
import { readRolling } from '../lines/dice.ts'
import { surely } from '../lines/sure.ts'
import { readTreasure } from '../lines/treasure/read.ts'
import { Refusal } from '../refusal.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import {
  divideAward,
  dueTo,
  roundXp,
  unitOf,
  unpaid,
  type Member,
  type Role,
  type Unpaid,
} from './divide.ts'
import { earningsOf, type Earnings } from './earnings.ts'
import { findValue, findXp, foesXp, haulValue } from './worth.ts'

export interface QuickAwardInput {
  pcs: number
  retainers?: number
  loot?: string[]
  foes?: string[]
  /** Added to the pool. */
  xp?: number
}

export interface QuickAward extends Unpaid {
  earns: Earnings
  treasureValue: number
  treasureXp: number
  foeXp: number
  totalXp: number
  shares: number
  unit: ReturnType<typeof unitOf>
  perPc: number
  perRetainer: number
  /** Names that count for nothing yet. */
  notValued: string[]
  notRated: string[]
  /** The lines that had dice, with what those came to. */
  rolled: string[]
}

const MOST_SHARERS = 1000

/** Works out an award from typed lines and a head count, with no campaign. */
export function quickAward(
  rules: Ruleset,
  input: QuickAwardInput,
  random: Random,
  library = NO_LIBRARY,
): QuickAward {
  const { pcs, retainers = 0, loot = [], xp = 0 } = input
  if (pcs < 1 || pcs + retainers > MOST_SHARERS) {
    throw new Refusal(
      'invalid',
      `An award needs at least 1 PC, and at most ${MOST_SHARERS} characters.`,
      'pcs',
    )
  }
  const earns = earningsOf(rules)
  if (xp !== 0 && !earns.xp) {
    throw new Refusal(
      'against-rules',
      `${rules.name} has no XP to add to. It levels by milestones.`,
      'xp',
    )
  }
  const context = { rules, isMagic: (name: string) => isMagicIn(library, name) }
  const lootLines = loot.map((line) =>
    readRolling(line, (text) => readTreasure(context, text), random),
  )
  const foeLines = (input.foes ?? []).map((line) =>
    readRolling(line, (text) => readKnownFoe(library, rules, text), random),
  )
  const finds = lootLines
    .flatMap((line) => surely(line, 'loot'))
    .flatMap(({ find, befell }) => (befell ? [] : find))
  const foes = foeLines.map((line) => surely(line, 'foe'))
  const typed = [...loot, ...(input.foes ?? [])]
  const treasureXp = sum(finds.map((find) => findXp(rules, find)))
  const foeXp = fraction(sumOf(foes, (foe) => foesXp(rules, foe) ?? 0))
  const totalXp = treasureXp.add(foeXp).add(xp)
  if (totalXp.lt(0)) throw new Refusal('invalid', 'This takes the pool below 0 XP.', 'xp')

  const roles = [...Array<Role>(pcs).fill('pc'), ...Array<Role>(retainers).fill('retainer')]
  const members = roles.map((role, id): Member => ({ id, role, alive: true, active: true }))
  const attended = members.map((member) => member.id)
  const pool = {
    session: 1,
    treasureXp,
    foeXp,
    extraXp: fraction(xp),
    coins: {},
    attended,
    inExpedition: true,
  }
  const divisions = divideAward(rules, [pool], members)
  const xpOf = (role: Role): number => roundXp(rules, dueTo(divisions, roles.indexOf(role)).xp)

  return {
    earns,
    treasureValue: haulValue(rules, finds).valueOf(),
    treasureXp: treasureXp.valueOf(),
    foeXp: foeXp.valueOf(),
    totalXp: totalXp.valueOf(),
    shares: sum(divisions.map((division) => division.xpShares)).valueOf(),
    unit: divisions[0] ? unitOf(rules, divisions[0]) : 'share',
    perPc: xpOf('pc'),
    perRetainer: xpOf('retainer'),
    ...unpaid(rules, divisions, members),
    rolled: [...lootLines, ...foeLines].flatMap(({ line }, n) => (line === typed[n] ? [] : line)),
    notValued: finds.filter((find) => findValue(rules, find) === null).map((find) => find.name),
    notRated: foes.filter((foe) => foesXp(rules, foe) === null).map((foe) => foe.name),
  }
}
