import { completeItem, halfItem } from '../../campaign/records/items.ts'
import { query } from '../procedure.ts'

export const library = {
  'library.complete': query(
    'The lines of treasure, or purchases, that some words may begin',
    halfItem,
    completeItem,
  ),
}
