import { withAnn } from '../campaign/play/outfitted.ts'
import { pictureSaying } from '../support/secrets.ts'
import { printingTable } from './abbey.ts'

/** A table with one character, Ann, whose sheet can be printed and read back. */
export function printingAnn(rules?, career = {}) {
  const table = printingTable(withAnn(rules, career))
  const { run, printDocument, id } = table
  return {
    ...table,
    printSheet: (about = {}) => printDocument('sheet', { characterId: id, ...about }),
    /** Keeps a picture of this size, and gives its name. */
    keep: (width, height, comment = 'camera') =>
      run('pictures.add', { base64: pictureSaying(comment, width, height).toString('base64') })
        .name,
  }
}
