import { z } from 'zod'
import { byId, nothing } from '../../campaign/inputs.ts'
import { tablesInNote } from '../../campaign/tables/in-notes.ts'
import { rollTable } from '../../campaign/tables/rolling.ts'
import * as random from '../../campaign/tables/tables.ts'
import { roll } from '../../rules/dice-expression.ts'
import { command, query } from '../procedure.ts'

export const tables = {
  'dice.roll': query(
    'Roll dice such as 2d6+1',
    z.object({ text: z.string() }),
    ({ environment }, { text }) => roll(text, environment.random),
  ),
  'tables.list': query('The random tables', nothing, random.listTables),
  'tables.get': query('A random table, with its gaps and overlaps', byId, random.viewTable),
  'tables.read': query(
    'How some text would be read as a table, and what is in doubt',
    random.tableText,
    (_, text) => random.previewTable(text),
  ),
  'tables.inNote': query(
    "A note's tables, as random tables could be made of them",
    byId,
    tablesInNote,
  ),
  'tables.roll': query('Roll on a table', byId, rollTable),
  'tables.add': command('Make a random table from a list', random.newTable, random.addTable),
  'tables.edit': command(
    'Rename or rewrite a random table, or confirm how it is read',
    random.tableEdit,
    random.editTable,
  ),
  'tables.remove': command('Delete a random table', byId, random.removeTable),
}
