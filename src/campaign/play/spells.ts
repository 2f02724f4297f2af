import { z } from 'zod'
import type { Caster } from '../../rules/figures/casting.ts'
import { Refusal } from '../../rules/refusal.ts'
import { counted } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { label, shortText } from '../inputs.ts'
import { libraryOf } from '../library/lookup.ts'
import { characterName } from '../records/characters.ts'
import { figuresFor } from './outfit.ts'
import { put, whose } from './rows.ts'
import { isSameSpell, spellName, spellRows, spellsOf, type KnownSpell } from './spellbook.ts'

const tier = z.int('Give a whole number').min(0).max(20)
const count = z.int().min(0).max(100)

export const whichSpell = whose.extend({
  /** Their first class that casts, if absent. Empty for a spell that comes from no class. */
  classId: shortText.optional(),
  name: label,
})
export const newSpell = whichSpell.extend({
  /** The library's, if absent. */
  tier: tier.optional(),
  prepared: count.optional(),
})
export const preparing = whichSpell.extend({ prepared: count.optional(), used: count.optional() })
export const slotsSpent = whose.extend({ poolId: label, tier, spent: count })

interface Sought {
  owner: string
  classId: string
  name: string
  caster: Caster | undefined
  spell: KnownSpell | undefined
  rowId: number | undefined
}

function seek(campaign: Campaign, which: z.output<typeof whichSpell>): Sought {
  const { characterId } = which
  const { casters } = figuresFor(campaign, characterId)
  const classId = which.classId ?? casters[0]?.classId ?? ''
  const spells = spellsOf(campaign, characterId, casters)
  const isAsTyped = spells.some((each) => isSameSpell(each, { classId, name: which.name }))
  const name = isAsTyped ? which.name : spellName(campaign, which.name)
  const isIt = (other: Pick<KnownSpell, 'classId' | 'name'>): boolean =>
    isSameSpell(other, { classId, name })
  return {
    owner: characterName(campaign, characterId),
    classId,
    name,
    caster: casters.find((each) => each.classId === classId),
    spell: spells.find(isIt),
    rowId: spellRows(campaign, characterId).find(isIt)?.id,
  }
}

function known({ owner, name, spell }: Sought): KnownSpell {
  if (spell) return spell
  throw new Refusal('not-found', `${owner} does not know ${name}. Add it first.`, 'name')
}

function listedTier(campaign: Campaign, { name, caster }: Sought): number {
  const tiers = libraryOf(campaign)('spells').named(name)?.tiers ?? {}
  const listed = tiers[caster?.list ?? ''] ?? Object.values(tiers)[0]
  if (listed !== undefined) return listed
  const word = campaign.rules.sheet?.spells?.tier.toLowerCase() ?? 'tier'
  throw new Refusal(
    'invalid',
    `The library has no spell called “${name}”. Give its ${word}.`,
    'tier',
  )
}

/** A spell that they know is never refused for a limit, which the sheet shows and the GM may bend. */
export function learnSpell(campaign: Campaign, input: z.output<typeof newSpell>): void {
  const sought = seek(campaign, input)
  const { owner, classId, name, caster, spell, rowId } = sought
  if (classId && !caster)
    throw new Refusal('invalid', `${owner} has no spells of that class.`, 'classId')
  if (spell) throw new Refusal('invalid', `${owner} already knows ${spell.name}.`, 'name')
  if (rowId) campaign.store.remove('character_spell', rowId)
  campaign.store.insert('character_spell', {
    character_id: input.characterId,
    class_id: classId,
    name,
    tier: input.tier ?? listedTier(campaign, sought),
  })
  if (input.prepared) prepareSpell(campaign, { ...input, classId, name })
  campaign.describe(`Added ${name} to the spells of ${owner}`)
}

export function forgetSpell(campaign: Campaign, input: z.output<typeof whichSpell>): void {
  const sought = seek(campaign, input)
  const { name, taughtBy } = known(sought)
  if (taughtBy || !sought.rowId) {
    const message = `${name} came from “${taughtBy}”. Delete or reopen that job to take it out.`
    throw new Refusal('invalid', message, 'name')
  }
  campaign.store.remove('character_spell', sought.rowId)
  campaign.describe(`Took ${name} from the spells of ${sought.owner}`)
}

export function prepareSpell(campaign: Campaign, input: z.output<typeof preparing>): void {
  const { store } = campaign
  const sought = seek(campaign, input)
  const { owner, caster, rowId } = sought
  const { classId, name, tier, ...was } = known(sought)
  const bySlot = caster?.prepares === 'slots'
  const prepared = Math.min(input.prepared ?? was.prepared, bySlot ? Infinity : 1)
  const used = bySlot ? Math.min(input.used ?? was.used, prepared) : 0
  if (rowId) store.update('character_spell', rowId, { prepared, used })
  else {
    const spell = { character_id: input.characterId, class_id: classId, name, tier }
    store.insert('character_spell', { ...spell, known: false, prepared, used })
  }
  if (prepared !== was.prepared)
    campaign.describe(`Had ${owner} ${prepared > was.prepared ? 'prepare' : 'put aside'} ${name}`)
  else
    campaign.describe(
      used > was.used ? `Had ${owner} cast ${name}` : `Gave ${name} back to ${owner}`,
    )
}

export function spendSlots(
  campaign: Campaign,
  { characterId, poolId, tier, spent }: z.output<typeof slotsSpent>,
): void {
  const owner = characterName(campaign, characterId)
  const pool = figuresFor(campaign, characterId).pools.find(({ id }) => id === poolId)
  const most = pool?.tiers.find((each) => each.tier === tier)?.slots.value ?? 0
  if (spent > most)
    throw new Refusal('invalid', `${owner} has ${counted(most, 'such slot')} to spend.`, 'spent')
  put(campaign.store, 'spent_slot', { character_id: characterId, pool_id: poolId, tier }, { spent })
  campaign.describe(`Marked ${spent} of ${counted(most, 'slot')} as spent for ${owner}`)
}
