import { z } from 'zod'
import { extremesOf } from '../../rules/dice-expression.ts'
import { Refusal } from '../../rules/refusal.ts'
import { faultsOf } from '../../rules/tables/faults.ts'
import { choicesSchema, type Choices, type Doubt, type Layout } from '../../rules/tables/layout.ts'
import { rangeText } from '../../rules/tables/ranges.ts'
import { readTable, type ReadTable } from '../../rules/tables/table.ts'
import { alphabetically } from '../../wording/matching.ts'
import type { Campaign } from '../campaign.ts'
import { label, rowId } from '../inputs.ts'
import { Roller } from './rolling.ts'
import {
  questionsOf,
  readStored,
  tableOf,
  UNASKED,
  type TableRef,
  type TableText,
} from './stored.ts'

const body = z.string().max(1_000_000, 'A table holds at most 1,000,000 characters')
const layout = choicesSchema.optional()
/** Accepts our best reading of whatever `layout` does not settle. */
const confirm = z.boolean().optional()

export const tableText = z.object({ body, layout })
export const newTable = z.object({ name: label, body: body.default(''), layout, confirm })
export const tableEdit = z.object({
  id: rowId,
  name: label.optional(),
  body: body.optional(),
  layout,
  confirm,
})

export interface TablePreview {
  die: string
  rows: { range: string; result: string }[]
  /** Gaps, overlaps and links that roll nothing. */
  faults: string[]
  cells: string[][]
  layout: Layout
  /** What the GM has yet to confirm. */
  doubts: Doubt[]
}

export interface TableView extends TableRef, TablePreview {
  body: string
  /** Why it cannot be rolled at all. */
  refusal: string | null
}

export function listTables({ store }: Campaign): TableRef[] {
  return store
    .all<TableRef>('SELECT id, name FROM random_table')
    .sort((a, b) => alphabetically(a.name, b.name))
}

function previewOf(table: ReadTable): TablePreview {
  const { die, cells, layout, doubts } = table
  const rows = table.rows.map((row) => ({ range: rangeText(row), result: row.result }))
  return { die, rows, faults: faultsOf(table), cells, layout, doubts }
}

export function previewTable({ body, layout }: z.output<typeof tableText>): TablePreview {
  return previewOf(readTable(body, layout))
}

export function viewTable(campaign: Campaign, { id }: { id: number }): TableView {
  const { name, body } = tableOf(campaign, id)
  const roller = new Roller(campaign)
  const preview = previewOf(roller.table(id))
  const faults = [...preview.faults, ...roller.strayLinks(id)]
  return { id, name, body, ...preview, faults, refusal: roller.refusalOf(id) }
}

/** The layout to keep, or null if the text needs none. It refuses what is still in doubt. */
function settledLayout(body: string, chosen: Choices = {}, isConfirmed = false): string | null {
  if (chosen.die) extremesOf(chosen.die)
  const table = readTable(body, chosen)
  if (table.doubts.length > 0 && !isConfirmed) {
    throw new Refusal(
      'ambiguous',
      `${questionsOf(table)} If so, pass "confirm": true. If not, pass a "layout" changed from this one: ${JSON.stringify({ ...table.layout, ...(table.doubts.some(({ about }) => about === 'die') && { die: table.die }) })}`,
      'body',
    )
  }
  const isNeeded = table.doubts.length > 0 || Object.keys(chosen).length > 0
  return isNeeded ? JSON.stringify(table.layout) : null
}

/** A layout outlasts changes to the rows, but not a new column, or another table in their place. */
function layoutAfter(before: TableText, body: string): string | null {
  if (before.layout === null) return null
  const { layout, cells } = readStored(before)
  if (before.layout === UNASKED && readTable(before.body).doubts.length === 0) return null
  const {
    cells: now,
    layout: { roles },
  } = readTable(body, layout)
  const isSame = (row: number): boolean => String(cells[row]) === String(now[row] ?? '')
  return roles.length === layout.roles.length && (isSame(0) || isSame(1))
    ? JSON.stringify(layout)
    : null
}

export function addTable(campaign: Campaign, input: z.output<typeof newTable>): { id: number } {
  const { name, body } = input
  const layout = settledLayout(body, input.layout, input.confirm)
  campaign.describe(`Added the table “${name}”`)
  return { id: campaign.store.insert('random_table', { name, body, layout }) }
}

/** Text is saved as it is typed, even while it is in doubt. It is not rolled on until confirmed. */
export function editTable(campaign: Campaign, input: z.output<typeof tableEdit>): void {
  const { id, layout: chosen, confirm, ...edit } = input
  const before = tableOf(campaign, id)
  const { name } = before
  const kept = edit.body === undefined ? before.layout : layoutAfter(before, edit.body)
  const isSettling = chosen !== undefined || (confirm && kept === null)
  const layout = isSettling ? settledLayout(edit.body ?? before.body, chosen, confirm) : kept
  campaign.store.update('random_table', id, { ...edit, layout })
  if (edit.name) campaign.describe(`Renamed the table “${name}” to “${edit.name}”`)
  else if (isSettling) campaign.describe(`Set how the table “${name}” is read`)
  else campaign.describe(`Changed the table “${name}”`, `table ${id}`)
}

export function removeTable(campaign: Campaign, { id }: { id: number }): void {
  campaign.describe(`Deleted the table “${tableOf(campaign, id).name}”`)
  campaign.store.remove('random_table', id)
}
