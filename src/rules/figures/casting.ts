import { signed } from '../../wording/words.ts'
import { fraction, sumOf } from '../exact.ts'
import { slotsAt } from '../ruleset/lookup.ts'
import { atLevel, type Character } from './character.ts'
import type { Figure, MakeFigure } from './figure.ts'

/** Slots that are ticked off together. */
export interface SlotPool {
  /** A class's id, or `combined`. */
  id: string
  name: string
  /** Only the tiers that it has. */
  tiers: { tier: number; slots: Figure }[]
}

export interface Caster {
  classId: string
  className: string
  /** The library's list of its spells. */
  list: string
  poolId: string
  knows: 'list' | 'book'
  /** With `slots`, each slot holds one spell, and a spell may be prepared more than once. */
  prepares: 'slots' | 'some' | 'nothing'
  topTier: number
  /** Those that the game has. */
  limits: { prepared?: Figure; known?: Figure; cantrips?: Figure }
  save: Figure | null
  attack: Figure | null
}

type Class = Character['classes'][number]

const COMBINED = 'combined'

const slotsOf = (own: Class): number[] => slotsAt(own, own.levels)

function poolOf(make: MakeFigure, id: string, name: string, row: number[], why: string): SlotPool {
  const tiers = row.map((amount, at) => ({
    tier: at + 1,
    slots: make(`slots:${id}:${at + 1}`, `${name} slots`, [{ amount, why }]),
  }))
  return { id, name, tiers: tiers.filter(({ slots }) => slots.value > 0 || slots.overruled) }
}

function limitsOf(character: Character, make: MakeFigure, own: Class): Caster['limits'] {
  const { id, name, levels, spells } = own
  const why = `${name} ${levels}`
  const tabled = (key: 'known' | 'cantrips', label: string): Figure | undefined => {
    const amount = atLevel(spells?.[key], levels)
    return amount ? make(`${key}:${id}`, label, [{ amount, why }]) : undefined
  }
  const known = { known: tabled('known', 'Spells known'), cantrips: tabled('cantrips', 'Cantrips') }
  if (spells?.prepares !== 'level' && spells?.prepares !== 'half-level') return known
  const byLevel =
    spells.prepares === 'level'
      ? { amount: levels, why }
      : { amount: Math.floor(levels / 2), why: `Half of ${why}` }
  const modifier = character.modifier(spells.ability)
  const least = { amount: Math.max(0, 1 - byLevel.amount - modifier.amount), why: 'At least 1' }
  return { ...known, prepared: make(`prepared:${id}`, 'Prepares', [byLevel, modifier, least]) }
}

function casterOf(character: Character, make: MakeFigure, own: Class, poolId: string): Caster {
  const { id, name, spells } = own
  const base = character.rules.sheet?.spells?.saveBase
  const lines = [character.proficiency, character.modifier(spells?.ability)]
  const { prepares = 'nothing' } = spells ?? {}
  const swapped = character.options.find(({ spellLists }) => spellLists?.[id])?.spellLists?.[id]
  return {
    classId: id,
    className: name,
    list: swapped ?? spells?.list ?? id,
    poolId,
    knows: spells?.knows ?? 'book',
    prepares: prepares === 'slots' || prepares === 'nothing' ? prepares : 'some',
    topTier: slotsOf(own).length,
    limits: limitsOf(character, make, own),
    save:
      base === undefined
        ? null
        : make(`spell-save:${id}`, 'Save DC', [{ amount: base, why: 'Any spell' }, ...lines]),
    attack: base === undefined ? null : make(`spell-attack:${id}`, 'Spell attack', lines, signed),
  }
}

export function castingOf(
  character: Character,
  make: MakeFigure,
): { casters: Caster[]; pools: SlotPool[] } {
  const casting = character.classes.filter((each) => slotsOf(each).length > 0)
  const fullCaster = character.rules.classes.find(({ spells }) => spells?.share === '1')
  const sharing = casting.filter(({ spells }) => spells?.share !== undefined)
  const combined = fullCaster && sharing.length > 1 ? sharing : []
  const pools = casting
    .filter((each) => !combined.includes(each))
    .map((each) => poolOf(make, each.id, each.name, slotsOf(each), `${each.name} ${each.levels}`))
  if (fullCaster && combined.length > 0) {
    const level = sumOf(combined, ({ spells, levels }) =>
      fraction(spells?.share ?? 0)
        .mul(levels)
        .floor()
        .valueOf(),
    )
    const row = slotsAt(fullCaster, level)
    const name = combined.map((each) => each.name).join(' and ')
    pools.unshift(poolOf(make, COMBINED, name, row, `A caster of level ${level}`))
  }
  const casters = casting.map((each) =>
    casterOf(character, make, each, combined.includes(each) ? COMBINED : each.id),
  )
  return { casters, pools }
}
