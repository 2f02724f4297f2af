import Papa from 'papaparse'
import { refuse } from '../../../rules/refusal.ts'
import type { Ruleset } from '../../../rules/ruleset/schema.ts'
import { LIMITS } from '../source.ts'
import { refuseTooLarge, type Grid } from './grid.ts'
import { headingsFit } from './sheet.ts'

export function gridOfText(rules: Ruleset, name: string, written: string): Grid {
  if (written.includes('\0'))
    refuse('It holds NUL characters, so is not text. Save it as UTF-8 CSV or as xlsx.')
  const text = written.replace(/\r\n?/g, '\n')
  // Title rows mislead a count of separators, so the one that gives the best headings is taken.
  const fits = [',', '\t', ';', '|'].map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: 50 })
    return { delimiter, fit: headingsFit(rules, data) }
  })
  const best = fits.reduce((a, b) => (b.fit > a.fit ? b : a))
  const delimiter = best.fit > 1 ? best.delimiter : text.includes('\t') ? '\t' : undefined
  const isSpaced =
    delimiter && new RegExp(`^[^"\n]*[${delimiter}] +"|^"[^"\n]*"[${delimiter}] +"`, 'm').test(text)
  const tight = isSpaced
    ? text.replace(new RegExp(`(?<=[${delimiter}]) +(?="(?!"))`, 'g'), '')
    : text
  const { data: rows, errors } = Papa.parse<string[]>(tight, {
    // One column under a known heading has no separator to find.
    delimiter: delimiter ?? (best.fit === 1 ? best.delimiter : ''),
    preview: LIMITS.rows + 1,
    // An apostrophe before "+1 sword" only keeps a spreadsheet from running it.
    transform: (cell) => cell.replace(/^'(?=[=+@-])/, ''),
  })
  const quotes = errors.find(({ type }) => type === 'Quotes')
  if (quotes)
    refuse(
      `Row ${(quotes.row ?? 0) + 1} opens a quotation mark that is not properly closed. Close it or take it out.`,
    )
  refuseTooLarge(
    rows.length,
    rows.reduce((most, row) => Math.max(most, row.length), 0),
  )
  while (rows.at(-1)?.join('').trim() === '') rows.pop()
  return { name, rows }
}
