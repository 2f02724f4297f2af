// A sheet's spells and slots, as a page or a PDF shows them.
import { sumOf } from '../../rules/exact.ts'
import type { Caster, SlotPool } from '../../rules/figures/casting.ts'
import type { Figure } from '../../rules/figures/figure.ts'
import type { Figures } from '../../rules/figures/figures.ts'
import type { Entry } from '../../rules/library/schema.ts'
import type { Campaign } from '../campaign.ts'
import { libraryOf } from '../library/lookup.ts'
import { spellsOf, type KnownSpell } from './spellbook.ts'

/** Its range, duration and dice are empty if the library lacks it. */
export type SpellView = KnownSpell & Pick<Entry<'spells'>, 'range' | 'duration' | 'dice'>

export interface CasterView extends Caster {
  spells: SpellView[]
  /** How many they have, to set beside each of their limits. */
  counts: Record<keyof Caster['limits'], number>
}

export interface PoolView extends Omit<SlotPool, 'tiers'> {
  tiers: { tier: number; slots: Figure; spent: number }[]
}

export interface Casting {
  /** The game's word for a spell's tier. */
  tierName: string
  casters: CasterView[]
  pools: PoolView[]
  /** From no class, or from one that now casts nothing. */
  otherSpells: SpellView[]
}

function viewSpell(campaign: Campaign, spell: KnownSpell): SpellView {
  const entry = libraryOf(campaign)('spells').named(spell.name)
  const { range = '', duration = '', dice = '' } = entry ?? {}
  return { ...spell, range, duration, dice }
}

function viewCaster(caster: Caster, all: SpellView[]): CasterView {
  const spells = all.filter(({ classId }) => classId === caster.classId)
  const tiered = spells.filter(({ tier }) => tier > 0)
  const counts = {
    known: tiered.length,
    prepared: sumOf(tiered, ({ prepared }) => prepared),
    cantrips: spells.length - tiered.length,
  }
  return { ...caster, spells, counts }
}

export function castingFor(campaign: Campaign, characterId: number, figures: Figures): Casting {
  const spells = spellsOf(campaign, characterId, figures.casters).map((spell) =>
    viewSpell(campaign, spell),
  )
  const casters = figures.casters.map((caster) => viewCaster(caster, spells))
  const ticked = campaign.store.all<{ poolId: string; tier: number; spent: number }>(
    'SELECT pool_id AS poolId, tier, spent FROM spent_slot WHERE character_id = ?',
    characterId,
  )
  const spentSlots = [
    ...ticked,
    ...casters.flatMap(({ poolId, spells }) =>
      spells.map(({ tier, used }) => ({ poolId, tier, spent: used })),
    ),
  ]
  const spentOf = (poolId: string, tier: number): number =>
    sumOf(spentSlots, (each) => (each.poolId === poolId && each.tier === tier ? each.spent : 0))
  return {
    tierName: campaign.rules.sheet?.spells?.tier ?? 'Tier',
    casters,
    pools: figures.pools.map((pool) => ({
      ...pool,
      tiers: pool.tiers.map(({ tier, slots }) => ({
        tier,
        slots,
        spent: Math.max(0, Math.min(slots.value, spentOf(pool.id, tier))),
      })),
    })),
    otherSpells: spells.filter(({ classId }) => !casters.some((each) => each.classId === classId)),
  }
}
