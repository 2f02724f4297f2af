import { z } from 'zod'
import { faultsOf } from '../../rules/tables/faults.ts'
import { rangeText, readTable } from '../../rules/tables/table.ts'
import { alphabetically } from '../../wording/matching.ts'
import type { Campaign } from '../campaign.ts'
import { label, rowId } from '../inputs.ts'
import { Roller, tableOf, type TableRef } from './rolling.ts'

const body = z.string().max(200_000, 'A table holds at most 200,000 characters')

export const newTable = z.object({ name: label, body: body.default('') })
export const tableEdit = z.object({ id: rowId, name: label.optional(), body: body.optional() })

export interface TableView extends TableRef {
  body: string
  die: string
  rows: { range: string; result: string }[]
  /** Gaps, overlaps and links that roll nothing. */
  faults: string[]
  /** Why it cannot be rolled at all. */
  refusal: string | null
}

export function listTables({ store }: Campaign): TableRef[] {
  return store
    .all<TableRef>('SELECT id, name FROM random_table')
    .sort((a, b) => alphabetically(a.name, b.name))
}

export function viewTable(campaign: Campaign, { id }: { id: number }): TableView {
  const stored = tableOf(campaign, id)
  const table = readTable(stored.body)
  const book = new Roller(campaign)
  return {
    ...stored,
    die: table.die,
    rows: table.rows.map((row) => ({ range: rangeText(row), result: row.result })),
    faults: [...faultsOf(table), ...book.strayLinks(id)],
    refusal: book.refusalOf(id),
  }
}

export function addTable(campaign: Campaign, table: z.output<typeof newTable>): { id: number } {
  campaign.describe(`Added the table “${table.name}”`)
  return { id: campaign.store.insert('random_table', table) }
}

export function editTable(campaign: Campaign, { id, ...edit }: z.output<typeof tableEdit>): void {
  const { name } = tableOf(campaign, id)
  campaign.store.update('random_table', id, edit)
  if (edit.name) campaign.describe(`Renamed the table “${name}” to “${edit.name}”`)
  else campaign.describe(`Changed the table “${name}”`, `table ${id}`)
}

export function removeTable(campaign: Campaign, { id }: { id: number }): void {
  campaign.describe(`Deleted the table “${tableOf(campaign, id).name}”`)
  campaign.store.remove('random_table', id)
}
