import { DATA_PICTURE, withPicturesKept } from '../../markdown/data-pictures.ts'
import type { Campaign } from '../campaign.ts'
import type { RowChange } from '../database/changes.ts'
import { sources } from '../search/sources.ts'
import { dataPicture, keepPicture } from './pictures.ts'

const PROSE = Object.values(sources).flatMap(
  ({ prose }) => prose?.columns.map((column) => ({ table: prose.table, column })) ?? [],
)

/**
 * Moves `data:` pictures out of the texts that have changed, or of every text, and in among the
 * campaign's pictures. It says whether there were any.
 */
export function keepDataPictures(campaign: Campaign, changes?: RowChange[]): boolean {
  const { store } = campaign
  const suspects = changes?.filter(({ after }) => after?.includes(DATA_PICTURE))
  let foundAny = false
  for (const { table, column } of PROSE) {
    const ids =
      suspects?.filter((change) => change.table === table).map(({ rowId }) => rowId) ??
      store.column(`SELECT id FROM ${table} WHERE instr(${column}, ?)`, DATA_PICTURE)
    for (const id of ids) {
      const was = store.value<string>(`SELECT ${column} FROM ${table} WHERE id = ?`, id) ?? ''
      const text = withPicturesKept(was, (base64) => {
        const picture = dataPicture(base64)
        return picture && keepPicture(campaign, picture.bytes)
      })
      if (text === was) continue
      store.update(table, id, { [column]: text })
      foundAny = true
    }
  }
  return foundAny
}
