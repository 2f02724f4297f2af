import { toReading } from '../doubt.ts'
import { unquoted } from '../names.ts'
import { tidyLine } from '../paste.ts'
import type { Reading } from '../readings.ts'
import type { Context, Handed } from './context.ts'
import type { FindFields } from './fields.ts'
import { propose } from './proposal/propose.ts'
import { parse } from './sure.ts'

export type TreasureReading = Reading<Handed[], FindFields>

/** A spreadsheet copies a cell in quotation marks. Round words alone, they keep a name whole. */
function lineIn(tidy: string): string {
  return unquoted(tidy) !== tidy && /\d/.test(tidy) ? ` ${unquoted(tidy)}` : tidy
}

/** Reads a line of treasure, wherever it is typed. Usually it is one find, but it may list several. */
export function readTreasure(context: Context, written: string): TreasureReading {
  const tidy = toReading(written, (line) => line)
  if (!tidy.sure) return tidy
  if (!/[\p{L}\p{N}]/u.test(tidy.meaning)) {
    return {
      sure: false,
      question: 'There is no treasure here. Write a sum or the name of a thing.',
      readings: [],
    }
  }
  const line = lineIn(tidy.meaning)
  const parsed = parse(context, line)
  if (!parsed.sure) return { sure: false, ...propose(context, line, parsed) }
  const { meaning, dice } = parsed.sure
  return { sure: true, meaning, ...(dice && { dice }) }
}

/** The fields of a line that is sure, or else of its proposal. */
export function fieldsIn(context: Context, written: string): FindFields[] {
  const line = lineIn(tidyLine(written))
  const parsed = parse(context, line)
  return parsed.sure?.rows ?? propose(context, line, parsed).proposal?.rows ?? []
}
