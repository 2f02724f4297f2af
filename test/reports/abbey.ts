import { reportRequest } from '../../src/reports/documents.ts'
import { PdfTask } from '../../src/reports/pdf-task.ts'
import { readPdf } from '../support/pdf.ts'
import { newTable } from '../support/table.ts'

/** A table whose documents can be printed and read back. */
export function printingTable(table = newTable()) {
  async function printDocument(document, about = {}) {
    const task = new PdfTask(reportRequest.parse({ document, paper: 'a4', ...about }))
    const printed = await task.run(() => table.campaign)
    return { ...printed, ...(await readPdf(printed.pdf)) }
  }
  return {
    ...table,
    write: (id, recap) => table.run('sessions.writeRecap', { id, recap }),
    printDocument,
    print: (sessionId, edition = 'players', paper = 'a4') =>
      printDocument('summary', { sessionId, edition, paper }),
  }
}

export const FIXED_HP = { 'hp.way': 'fixed' }

/** 2,020 XP of treasure and 400 of foes, for three PCs and a retainer. Tam dies. */
export function abbey(table = printingTable()) {
  const { join, play, run, member } = table
  const party = {
    aldric: join('Aldric', { classId: 'fighter', player: 'Sam', opening: { xp: 1000 } }),
    brenna: join('Brenna', { classId: 'expert', player: 'Priya', opening: { xp: 200 } }),
    osric: join('Osric', { classId: 'cleric', player: 'Jo', opening: { xp: 960 } }),
    tam: join('Tam', { classId: 'fighter', player: 'Lee' }),
    wick: join('Wick', { classId: 'fighter', role: 'retainer' }),
  }
  const sessionId = play({
    loot: ['1200 sp, 850 gp', '3 moonstones 50 gp each', 'Abbot’s chalice 900 gp', 'Sword +1'],
    foes: ['6 drowned monks 2 HD', 'Mother Sedge 4 HD'],
    died: [party.tam],
    settle: false,
  })
  const sword = run('sessions.get', { id: sessionId }).loot.at(-1)
  run('loot.edit', { id: sword.id, holderId: member(party.brenna).accountId })
  run('sessions.edit', { id: sessionId, title: 'The Bell Under the Lake' })
  return { ...table, ...party, sessionId, settle: () => run('awards.settle', { sessionId }) }
}
