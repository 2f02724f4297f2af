import { archivedTables, lastIds, rowsOf } from '../../campaign/archive/tables.ts'
import type { Campaign } from '../../campaign/campaign.ts'
import { fromJson, type Value } from '../../campaign/database/store.ts'
import { FORMAT } from '../../campaign/file/migrations.ts'
import { sumOf } from '../../rules/exact.ts'
import { Refusal } from '../../rules/refusal.ts'
import { ARCHIVE, MOST_MEGABYTES, NESTED } from './format.ts'

function rowText(table: string, row: Record<string, Value>): string {
  const cells = Object.entries(row).map(([column, value]) => {
    if (Buffer.isBuffer(value)) return [column, value.toString('base64')]
    return [column, NESTED[table]?.[column] && typeof value === 'string' ? fromJson(value) : value]
  })
  return JSON.stringify(Object.fromEntries(cells))
}

/** A row to a line, so that two archives can be compared with `diff`. */
function* archiveText({ store }: Campaign): Generator<string> {
  const head = {
    format: ARCHIVE,
    version: FORMAT,
    about: 'A whole Hoardbook campaign, secrets included. For the GM only.',
    lastIds: lastIds(store),
  }
  yield `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "tables": {`
  for (const [t, table] of archivedTables(store).entries()) {
    const rows = rowsOf(store, table)
    yield `${t ? ',' : ''}\n    "${table}": [`
    for (const [r, row] of rows.entries()) yield `${r ? ',' : ''}\n      ${rowText(table, row)}`
    yield rows.length > 0 ? '\n    ]' : ']'
  }
  yield '\n  }\n}\n'
}

/** Every fact of a campaign, and no figure. */
export function writeArchive(campaign: Campaign): Uint8Array {
  const pieces = Array.from(archiveText(campaign), (text) => Buffer.from(text))
  if (sumOf(pieces, ({ length }) => length) > MOST_MEGABYTES * 2 ** 20) {
    const cause = `This campaign's archive would be over ${MOST_MEGABYTES} MB, too large to read back.`
    throw new Refusal('file', `${cause} Copy its .hoard file instead.`)
  }
  return Buffer.concat(pieces)
}
