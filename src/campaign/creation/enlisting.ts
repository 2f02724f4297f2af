// Adds a character with all that they start with, and seats them.
import { z } from 'zod'
import { wornOf } from '../../rules/creation/kits.ts'
import { shoppingList, spellNames } from '../../rules/creation/roll.ts'
import { placeSpells, repertoiresOf } from '../../rules/creation/spells.ts'
import type { Campaign } from '../campaign.ts'
import { rowId } from '../inputs.ts'
import { libraryOf } from '../library/lookup.ts'
import { addCharacter, arrivalOf, newCharacter } from '../party/joining.ts'
import { placeItem } from '../play/gear.ts'
import { learnSpell } from '../play/spells.ts'
import { placeAfter } from '../records/order.ts'
import { sessionOf } from '../records/sessions.ts'
import { sheetOf } from '../records/sheets.ts'
import { setAttendance } from '../sessions/attendance.ts'
import { meaningsOf } from '../sessions/lines.ts'
import { buy, checkAffordable, readList, shopOf } from './shopping.ts'
import { isSettled } from './vacancy.ts'

export const recruit = newCharacter.extend({
  gear: shoppingList.default(''),
  /** Whether the gear is paid for out of their coin. By the rules, if absent. */
  buysGear: z.boolean().optional(),
  spells: spellNames,
  /** A session that they take part in. */
  sessionId: rowId.optional(),
})
type Recruit = z.output<typeof recruit>

/** The gear is theirs from the moment that they join, and goes with them if they are removed. */
function equip(campaign: Campaign, characterId: number, { gear, buysGear }: Recruit): void {
  const shop = shopOf(campaign, !(buysGear ?? campaign.rules.creation?.buysGear))
  const purchases = meaningsOf(readList(shop, gear), 'gear').flat()
  checkAffordable(campaign, characterId, purchases, 'gear')
  const worn = wornOf(shop, purchases)
  const joinedAt = arrivalOf(campaign, characterId).at
  for (const purchase of purchases) {
    const placing = { characterId, at: placeAfter(campaign, joinedAt), memo: 'Starting gear' }
    const itemId = buy(campaign, characterId, purchase, placing)
    if (worn.includes(purchase)) placeItem(campaign, { characterId, itemId, place: 'worn' })
  }
}

function teach(campaign: Campaign, characterId: number, spells: string[]): void {
  const sheet = sheetOf(campaign, characterId)
  const repertoires = repertoiresOf(campaign.rules, libraryOf(campaign), sheet)
  for (const spell of placeSpells(repertoires, spells))
    learnSpell(campaign, { characterId, ...spell })
}

/** A seat in a session that is settled changes its award. */
export function isSeatedLate(campaign: Campaign, { sessionId }: Recruit): boolean {
  return sessionId !== undefined && isSettled(campaign, sessionOf(campaign, sessionId))
}

export function enlist(campaign: Campaign, input: Recruit): { id: number } {
  const { gear, spells, sessionId } = input
  const { id } = addCharacter(campaign, input)
  const { description } = campaign
  if (sessionId) setAttendance(campaign, { sessionId, characterId: id, attended: true })
  if (spells.length > 0) teach(campaign, id, spells)
  if (gear.trim()) equip(campaign, id, input)
  campaign.describe(description)
  return { id }
}
