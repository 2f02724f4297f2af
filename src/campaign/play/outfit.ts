// Gathers what a character's figures are worked out from. For players, each true name reads as
// empty, so the same code gives the figures that they believe in.
import { sumOf } from '../../rules/exact.ts'
import type { Overruling } from '../../rules/figures/figure.ts'
import { figuresOf, type Figures, type Outfitted } from '../../rules/figures/figures.ts'
import { identify, isListed, type KitItem, type Possession } from '../../rules/figures/kit.ts'
import type { Campaign } from '../campaign.ts'
import { libraryOf } from '../library/lookup.ts'
import { coinsHeld, purseOf } from '../records/accounts.ts'
import { sheetOf } from '../records/sheets.ts'

type Held = Required<Possession> & { magic: number; trueName: string; trueCountsAs: string }

export interface Belonging extends KitItem {
  countsAs: string
  magic: boolean
  /** What the players call it, where `name` is a true name that they have yet to learn. */
  knownAs: string | null
  /** It is truly a weapon, armour or a shield, and the players' name for it gives no figures. */
  isBlankToPlayers: boolean
}

function belongingOf(campaign: Campaign, { trueName, trueCountsAs, ...held }: Held): Belonging {
  const library = libraryOf(campaign)
  const own = { countsAs: held.countsAs, magic: Boolean(held.magic) }
  const believed = { ...identify(library, held), ...own, knownAs: null, isBlankToPlayers: false }
  if (!trueName) return believed
  const truth = identify(library, { ...held, name: trueName, countsAs: trueCountsAs })
  // A sword that is truly "Sunfang" is still a sword.
  const item = isListed(truth) ? truth : believed
  const isBlankToPlayers = !isListed(believed) && (truth.gear?.kind ?? 'gear') !== 'gear'
  return {
    ...item,
    ...own,
    name: trueName,
    countsAs: trueCountsAs,
    knownAs: held.name,
    isBlankToPlayers,
  }
}

function kitOf(campaign: Campaign, characterId: number): Belonging[] {
  return campaign.store
    .all<Held>(
      `SELECT i.id, i.name, i.counts_as AS countsAs, i.true_name AS trueName,
              i.true_counts_as AS trueCountsAs, i.magic, g.quantity, coalesce(p.place, 'carried') AS place
       FROM derived_goods g JOIN item i ON i.id = g.item_id
       LEFT JOIN gear_place p ON p.character_id = ? AND p.item_id = i.id
       WHERE g.account_id = ? AND g.quantity > 0 ORDER BY i.id`,
      characterId,
      purseOf(campaign.store, characterId),
    )
    .map((held) => belongingOf(campaign, held))
}

export function outfitOf(
  campaign: Campaign,
  characterId: number,
): Omit<Outfitted, 'kit'> & { kit: Belonging[] } {
  const { store } = campaign
  const counts = Object.values(coinsHeld(store, purseOf(store, characterId)))
  const carried = store.value(
    'SELECT coins_carried FROM play_state WHERE character_id = ?',
    characterId,
  )
  return {
    sheet: sheetOf(campaign, characterId),
    kit: kitOf(campaign, characterId),
    coins: { owned: sumOf(counts, (count) => Math.max(0, count)), carried: carried ?? null },
    overrulings: store.all<Overruling>(
      'SELECT key, how, amount, why FROM overruling WHERE character_id = ? ORDER BY id',
      characterId,
    ),
  }
}

export function figuresFor(campaign: Campaign, characterId: number): Figures {
  return figuresOf(campaign.rules, outfitOf(campaign, characterId))
}
