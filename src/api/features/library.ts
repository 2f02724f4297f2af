import { entrySearch, listEntries, spellLists } from '../../campaign/entries/browsing.ts'
import { cardSubject, viewCard, viewEntry, whichEntry } from '../../campaign/entries/cards.ts'
import * as files from '../../campaign/entries/files.ts'
import * as own from '../../campaign/entries/own-entries.ts'
import { nothing } from '../../campaign/inputs.ts'
import { completeItem, halfItem } from '../../campaign/records/items.ts'
import { fileNameFor } from '../../exchange/file-name.ts'
import { command, query, task } from '../procedure.ts'

export const library = {
  'library.list': query('Monsters, gear, spells and magic items', entrySearch, listEntries),
  'library.get': query('An entry, with its stat block and its note', whichEntry, viewEntry),
  'library.card': query('What to show of a link, an entry or a feat', cardSubject, viewCard),
  'library.spellLists': query('The lists that a spell can be on', nothing, spellLists),
  'library.complete': query(
    'The lines of treasure, or purchases, that some words may begin',
    halfItem,
    completeItem,
  ),
  'library.add': command('Add an entry of your own', own.newEntry, own.addEntry),
  'library.edit': command('Replace an entry of your own', own.entryEdit, own.editEntry),
  'library.remove': command('Remove an entry of your own', own.whichOwn, own.removeEntry),
  'library.export': task('Save your own entries as YAML', nothing, async ({ campaign, shell }) => {
    const yaml = campaign.read(() => files.exportEntries(campaign))
    const fileName = fileNameFor(`${campaign.name} library`, 'yaml')
    return (await shell.deliver(fileName, Buffer.from(yaml))) ?? null
  }),
  'library.preview': query(
    'What a file of entries would add',
    files.entriesFile,
    files.previewEntries,
  ),
  'library.import': {
    ...command('Add the entries of a file', files.entriesImport, files.importEntries),
    isImport: true,
  },
}
