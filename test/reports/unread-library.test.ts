import { expect, test, vi } from 'vitest'
import { libraryOf } from '../../src/campaign/library/lookup.ts'
import { printingAnn } from './sheets.ts'

vi.mock('../../src/campaign/library/lookup.ts', { spy: true })

test('of the documents for players, only a sheet looks in the library', async () => {
  const { give, join, play, printDocument, printSheet, id } = printingAnn()
  give('Shield', 'worn')
  const sessionId = play({ loot: ['Dagger 2 gp'], foes: ['3 orcs 1 HD'] })
  play({ attendees: [join('Bo')] })
  libraryOf.mockClear()
  for (const document of ['summary', 'missed', 'roster', 'statement', 'chronicle'])
    await printDocument(document, { sessionId, characterId: id })
  expect(libraryOf).not.toHaveBeenCalled()
  await printSheet()
  expect(libraryOf).toHaveBeenCalled()
})
