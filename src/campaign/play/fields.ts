// Fields of the GM's own, such as an alignment. Every sheet has each, and players see the shared.
import { z } from 'zod'
import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { found, label, rowId, shortText } from '../inputs.ts'
import { characterName } from '../records/characters.ts'
import { put, whose } from './rows.ts'

export const newField = z.object({
  name: label,
  onRoster: z.boolean().optional(),
  shared: z.boolean().optional(),
})
export const fieldEdit = newField.partial().extend({ id: rowId })
export const fieldValue = whose.extend({ fieldId: rowId, value: shortText })

export interface SheetField {
  id: number
  name: string
  onRoster: boolean
  shared: boolean
}

export function listFields({ store }: Campaign): SheetField[] {
  return store
    .all<SheetField>('SELECT id, name, on_roster AS onRoster, shared FROM sheet_field ORDER BY id')
    .map((row) => ({ ...row, onRoster: Boolean(row.onRoster), shared: Boolean(row.shared) }))
}

/** Every field, with what it says of one character, which may be nothing. */
export function fieldsOf(
  campaign: Campaign,
  characterId: number,
): (SheetField & { value: string })[] {
  const sql = 'SELECT value FROM sheet_field_value WHERE character_id = ? AND field_id = ?'
  return listFields(campaign).map((field) => ({
    ...field,
    value: campaign.store.value<string>(sql, characterId, field.id) ?? '',
  }))
}

/** The roster's further columns, each with its values by character. */
export function rosterFields(
  campaign: Campaign,
): (SheetField & { values: Record<number, string> })[] {
  return listFields(campaign)
    .filter(({ onRoster }) => onRoster)
    .map((field) => {
      const rows = campaign.store.all<{ id: number; value: string }>(
        'SELECT character_id AS id, value FROM sheet_field_value WHERE field_id = ?',
        field.id,
      )
      return { ...field, values: Object.fromEntries(rows.map(({ id, value }) => [id, value])) }
    })
}

function fieldName({ store }: Campaign, id: number): string {
  return found(store.value<string>('SELECT name FROM sheet_field WHERE id = ?', id), 'field')
}

function refuseNamesake(campaign: Campaign, name: string, id?: number): void {
  const namesake = listFields(campaign).find(
    (field) => field.id !== id && field.name.toLowerCase() === name.toLowerCase(),
  )
  if (namesake) throw new Refusal('invalid', `Every sheet already has “${namesake.name}”.`, 'name')
}

export function addField(
  campaign: Campaign,
  { name, onRoster, shared }: z.output<typeof newField>,
): { id: number } {
  refuseNamesake(campaign, name)
  campaign.describe(`Added “${name}” to every sheet`)
  return { id: campaign.store.insert('sheet_field', { name, on_roster: onRoster, shared }) }
}

export function editField(
  campaign: Campaign,
  { id, name, onRoster, shared }: z.output<typeof fieldEdit>,
): void {
  campaign.describe(`Changed the field “${fieldName(campaign, id)}”`)
  if (name) refuseNamesake(campaign, name, id)
  campaign.store.update('sheet_field', id, { name, on_roster: onRoster, shared })
}

export function removeField(campaign: Campaign, { id }: { id: number }): void {
  campaign.describe(`Took “${fieldName(campaign, id)}” off every sheet`)
  campaign.store.remove('sheet_field', id)
}

export function fillField(
  campaign: Campaign,
  { characterId, fieldId, value }: z.output<typeof fieldValue>,
): void {
  campaign.describe(
    `Filled in “${fieldName(campaign, fieldId)}” for ${characterName(campaign, characterId)}`,
    `field ${fieldId} ${characterId}`,
  )
  const keys = { character_id: characterId, field_id: fieldId }
  put(campaign.store, 'sheet_field_value', keys, { value })
}
