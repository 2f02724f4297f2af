import { OUTCOMES, type ProposedKind } from './readings.ts'

/** One thing in a proposal, by the names of its kind's fields. */
export type Fields = Record<string, string | boolean>

export interface Column {
  field: string
  label: string
  /** In pixels. Without one, it takes the room that is left. */
  width?: number
  placeholder?: string
  /** Makes it a list, of labels by value. */
  options?: Record<string, string>
  /** Where there is no room, these go together on a line of their own. */
  aside?: boolean
  applies?: (row: Fields) => boolean
}

const isItem = ({ kind }: Fields): boolean => kind === 'item'
const isSeveral = ({ count }: Fields): boolean => count !== '1'

const count: Column = { field: 'count', label: 'Count', width: 52 }
const name: Column = { field: 'name', label: 'Name' }
const kind: Column = {
  field: 'kind',
  label: 'Kind',
  width: 66,
  options: { coins: 'Coins', item: 'Item' },
}
const price: Column = { field: 'price', label: 'Value', width: 80, placeholder: 'None yet' }
const per: Column = {
  field: 'per',
  label: 'For',
  width: 64,
  options: { each: 'each', all: 'in all' },
  applies: isSeveral,
}
const magic: Column = { field: 'magic', label: 'Magic', width: 50, applies: isItem }

const FIND: Column[] = [
  kind,
  { ...count, applies: (row) => isItem(row) || isSeveral(row) },
  name,
  price,
  per,
  magic,
  { field: 'taker', label: 'Taker', width: 84, placeholder: 'The party', aside: true },
  {
    field: 'fate',
    label: 'Fate',
    width: 112,
    aside: true,
    options: { home: 'Brought home', 'left behind': 'Left behind', lost: 'Lost' },
  },
]

const FOE: Column[] = [
  count,
  name,
  { field: 'rating', label: 'Rating', width: 90, placeholder: 'None yet' },
]

const stats: Column = { field: 'stats', label: 'Stats', width: 120, placeholder: 'AC, HP' }
const outcome: Column = { field: 'outcome', label: 'Outcome', width: 100, options: OUTCOMES }

export const COLUMNS: Record<ProposedKind, Column[]> = {
  loot: FIND,
  plannedLoot: FIND,
  purchase: [{ ...kind, applies: (row) => !isItem(row) }, count, name, price, per, magic],
  foes: [...FOE, { ...stats, applies: (row) => row.stats !== '' }, outcome],
  plannedFoes: [...FOE, stats, { ...outcome, applies: (row) => row.outcome !== 'slain' }],
}
