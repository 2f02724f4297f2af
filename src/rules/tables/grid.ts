// Turns text from a book, a spreadsheet, a web page or Markdown into rows of cells.
import Papa from 'papaparse'
import { isDie } from './die.ts'
import { columnOf, mostly, widthOf, type Grid, type Split } from './layout.ts'
import { otherNumbers, rollsFirst } from './numbered.ts'
import { keyOf, rangesIn, runOf, undated } from './ranges.ts'
import { weightOf } from './weights.ts'

const BULLET = /^\s*(?:[-*+–—] +(?:\[[ x]\] )?|[•◦▪‣●○·\uf0b7]\s*)/
/** A bar in a link or in code, as in [[Gems|a gem]], does not separate cells. */
const BAR = /\\\||\[\[[^[\]]{0,500}\]\]|`[^`]{0,500}`|(\|)/g
const RULE = /^(?=.*[-=_*─])[\s|:+=_*─-]+$/
const TITLE = /^\s*#{1,6} +(?![ |])/
const BLOCK_ID = /^[\s|]*\^[\w-]+[\s|]*$/
/** Two spaces after a sentence are no column. */
const GAP = / {3,}|(?<!\p{L}[.!?]) {2}/u
const DELIMITERS = { commas: ',', semicolons: ';' }

const isBlank = (line: string): boolean => !/[^\s|]/.test(line)
const tidy = (cell: string): string => cell.replace(/\s+/g, ' ').trim()
const isNumber = (cell: string): boolean => Boolean(weightOf(cell) ?? rangesIn([cell])[0])

function barred(line: string): string[] {
  const inner = line.trim().replace(/^\||(?<!\\)\|$/g, '')
  return inner.replace(BAR, (text, bar) => (bar ? '\n' : text.replaceAll('\\|', '|'))).split('\n')
}

/** Quotation marks are a spreadsheet's only if they are well formed. Otherwise they are speech. */
function delimited(lines: string[], delimiter: string): string[][] {
  const text = lines.join('\n')
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' })
  // Between tabs, a spreadsheet quotes only a cell that holds a quotation mark or a line break.
  const isNeeded = delimiter !== '\t' || text.includes('""') || data.length < lines.length
  return errors.length === 0 && isNeeded ? data : lines.map((line) => line.split(delimiter))
}

/** Cells beyond those that every row has belong to the last, whose commas were not quoted. */
function separated(lines: string[], delimiter: string): string[][] {
  const rows = delimited(lines, delimiter)
  const width = rows.find((row) => row.length > 1)?.length ?? 1
  return rows.map((row) =>
    row.length > width ? [...row.slice(0, width - 1), row.slice(width - 1).join(delimiter)] : row,
  )
}

function isSeparated(lines: string[], delimiter: string): boolean {
  const rows = separated(lines, delimiter)
  if (rows.length < 2 || !mostly(rows, (row) => row.length > 1)) return false
  const unpunctuated = lines.map((line) => line.replace(/(?<=\d),(?=\d{3}(?![\d,]))/g, ''))
  if (!unpunctuated.some((line) => line.includes(delimiter))) return false
  // Prose puts a space after its commas.
  const isTight = mostly(rows, (row) => /^\S/.test(row[1] ?? ''))
  const hasNumbers = (column: number): boolean =>
    columnOf(rows.slice(1), column).every((cell) => isNumber(tidy(cell)))
  const isRegular = rows.every(
    (row) => row.length > 2 && row.every((cell) => !/\S [^]* /.test(cell)),
  )
  return isTight || isRegular || Array.from({ length: widthOf(rows) }, (_, n) => n).some(hasNumbers)
}

function splitOf(lines: string[]): Split {
  if (mostly(lines, (line) => barred(line).length > 1 || /^\s*\|/.test(line))) return 'bars'
  if (mostly(lines, (line) => /\S *\t/.test(line))) return 'tabs'
  const spaced = lines.map((line) => line.trim().split(GAP))
  if (lines.length > 1 && mostly(spaced, (row) => row.length > 2)) return 'spaces'
  const numbered = rollsFirst(lines.map(tidy))?.cells ?? []
  const { whole, count } = runOf(columnOf(numbered, 0))
  if (whole && count * 2 >= lines.length) return 'numbers'
  if (isSeparated(lines, ';')) return 'semicolons'
  if (isSeparated(lines, ',')) return 'commas'
  const isAligned = lines.length > 1 && mostly(spaced, (row) => row.length > 1)
  return isAligned && !runOf(columnOf(numbered, 0)).orderly ? 'spaces' : 'numbers'
}

/** "d4: rats, bats, cats, gnats". */
function listedOnOneLine(line: string): Omit<Grid, 'split'> | undefined {
  const [, title, list = line] = /^([^:,;]+:) (.*)/.exec(line) ?? []
  const items = list.split(list.includes('; ') ? '; ' : /,(?!\d{3})| \/ /).map(tidy)
  if (items.length < 3) return undefined
  const cells = [...(title ? [title] : []), ...items].map((item) => [item])
  return { cells, doubt: 'Is each of these a result of its own?' }
}

function unseparated(lines: string[]): Omit<Grid, 'split'> {
  // Markdown lets every item of a numbered list be "1."
  const isLazy =
    lines.length > 1 &&
    lines.every((line, n) => line.startsWith('1. ') || (n === 0 && lines.length > 2))
  const items = isLazy ? lines.map((line) => line.replace(/^1\. /, '')) : lines
  const numbered = isLazy ? undefined : rollsFirst(items)
  const isRanged = numbered && widthOf(numbered.cells) > 1 && !numbered.doubt
  return (
    (isRanged ? numbered : otherNumbers(items)) ??
    numbered ??
    (items.length === 1 ? listedOnOneLine(items[0] ?? '') : undefined) ?? {
      cells: items.map((item) => [item]),
      ...(isLazy && lines[0]?.startsWith('1. ') && { headingRows: 0 }),
    }
  )
}

/** Puts right a grid that lies on its side, or whose rolls share a cell with their results. */
function upright(rows: string[][]): string[][] {
  const used = Array.from({ length: widthOf(rows) }, (_, n) => columnOf(rows, n)).filter((column) =>
    column.some(Boolean),
  )
  const [top = [], left = []] = [rows[0], used[0]]
  const across = runOf(top)
  if (across.whole && across.count >= Math.max(3, top.length - 1) && !left.slice(1).some(isNumber))
    return used
  const isKeyed = mostly(left.filter(Boolean), isNumber)
  const columns = used.flatMap((column) => {
    const keys = column.map(keyOf)
    const { whole, count } = runOf(keys.map((key) => (key?.rest ? key.text : '')))
    if (isKeyed || !whole || mostly(column, isNumber) || count < Math.max(2, column.length - 2))
      return [column]
    return [keys.map((key) => key?.text ?? ''), keys.map((key, n) => key?.rest ?? column[n] ?? '')]
  })
  const first = left.findIndex(isNumber)
  return rows.map((_, n) => {
    const row = columns.map((column) => column[n] ?? '')
    const [cell = '', ...others] = row
    if (!isKeyed || n < first || isNumber(cell) || others.some(Boolean)) return row
    // A line that lost its tab, or that wrapped.
    const key = keyOf(cell)
    return key?.marked || key?.ranges[0]?.from === Number(left[n - 1]) + 1
      ? [key.text, key.rest]
      : ['', cell]
  })
}

function cellsOf(lines: string[], split: Split): string[][] {
  if (split === 'bars') return lines.map(barred)
  if (split === 'spaces') return lines.map((line) => line.trim().split(GAP))
  if (split === 'commas' || split === 'semicolons') return separated(lines, DELIMITERS[split])
  const rows = delimited(lines, '\t')
  if (split === 'tabs') return rows
  return rows
    .map((row) => row.join(' '))
    .map((line) => [/^\s*\|/.test(line) ? barred(line).join(' ') : line])
}

/** How many lines stand above a rule, or above the bullets. */
function markedHeading(lines: string[]): number | undefined {
  const said = lines.filter((line) => !isBlank(line))
  const start = Number(RULE.test(said[0] ?? ''))
  const rule = said.slice(start).findIndex((line) => RULE.test(line))
  const isBarred = said[start + rule]?.includes('|') ?? false
  const rules = said.filter((line) => RULE.test(line)).length
  if (rule < 0 && start && said[0]?.includes('|')) return 0
  if (rule > 0 && (isBarred || (rule === 1 && rules <= 1 + 2 * start))) return rule
  const bullet = said.findIndex((line) => BULLET.test(line))
  const isListed = said.slice(bullet).every((line) => BULLET.test(line))
  return bullet >= 0 && bullet <= 2 && isListed && said.length > bullet * 2 ? bullet : undefined
}

/** A Markdown quotation or callout, as the text within it. */
function unquoted(text: string): string {
  if (/^[^>\r\n]/m.test(text) || !text.trim().includes('\n')) return text
  return text.replace(/^> ?/gm, '').replace(/^\[![\w-]+\][-+]?.*/, '# $&')
}

/** A list lettered "a)", "b)", "c)", as one that is numbered. */
function unlettered(lines: string[]): string[] {
  const start = lines.findIndex((line) => /^a[.)]\s/.test(line))
  const numbered = lines.map((line, n) =>
    line.replace(/^[a-z](?=[.)]\s)/, (letter) =>
      parseInt(letter, 36) - 10 === n - start ? String(n - start + 1) : letter,
    ),
  )
  return start >= 0 && numbered.slice(start).every((line) => keyOf(line)) ? numbered : lines
}

/** Each bullet with those that are indented below it. */
function nested(lines: string[]): string[] {
  if (!lines.every((line) => BULLET.test(line))) return lines
  const items: string[] = []
  const top = lines[0]?.search(/\S/) ?? 0
  for (const line of lines) {
    const isBelow = line.search(/\S/) > top + Number(!line.startsWith('\t'))
    items.push(isBelow ? `${items.pop()} ${line.replace(BULLET, '')}` : line)
  }
  return items.length > 1 ? items : lines
}

/** Turns dates back into ranges, in a column whose rolls then run without a break. */
function withoutDates(rows: string[][]): string[][] | undefined {
  const column = Array.from({ length: widthOf(rows) }, (_, n) => columnOf(rows, n)).findIndex(
    (cells) => {
      const { whole, count } = runOf(cells.map(undated))
      return whole && count > Math.max(1, runOf(cells).count)
    },
  )
  if (column < 0) return undefined
  return rows.map((row) => row.map((cell, n) => (n === column ? undated(cell) : cell)))
}

export interface TextGrid extends Grid {
  /** Markdown headings, which may name the die. */
  titles: string[]
  /** Whether a blank line sets the first line apart, and no other. */
  isFirstApart: boolean
}

export function gridOf(text: string, chosen?: Split): TextGrid {
  const all = unquoted(text)
    .replace(/[\u200b\ufeff\u00ad]|&#x200b;/gi, '')
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line) => line.replace(/[^\S\t]/g, ' '))
    .filter((line) => !BLOCK_ID.test(line) && !/^\s*```/.test(line))
  const titles = all.filter((line) => TITLE.test(line))
  const body = all.filter((line) => !TITLE.test(line))
  const said = body.filter((line) => !isBlank(line) && !RULE.test(line))
  const items = chosen === 'none' ? said : unlettered(nested(said))
  const lines = items.map((line) => line.replace(BULLET, ''))
  const blocks = body
    .join('\n')
    .trim()
    .split(/\n\s*\n/)
  const split = chosen ?? splitOf(lines)
  const rows = cellsOf(lines, split)
    .map((row) => row.map(tidy))
    .filter((row) => row.some(Boolean))
  const mended = widthOf(rows) > 1 ? withoutDates(rows) : undefined
  const cells = widthOf(rows) > 1 ? upright(mended ?? rows) : rows
  const isRagged =
    split === 'spaces' &&
    new Set(
      rows
        .slice(1)
        .map((row) => row.length)
        .filter((n) => n > 1),
    ).size > 1
  const headingRows = cells.length === rows.length ? markedHeading(body) : undefined
  const found: Omit<Grid, 'split'> =
    widthOf(cells) > 1 || split === 'none' ? { cells } : unseparated(columnOf(cells, 0))
  if (found.unlikely && !chosen) return { ...gridOf(text, 'none'), doubt: found.doubt }
  return {
    split,
    titles,
    isFirstApart: blocks.length === 2 && !blocks[0]?.includes('\n') && lines.length > 2,
    ...(headingRows !== undefined && found.cells.length === cells.length && { headingRows }),
    ...(isRagged &&
      !rows.some(([cell = '']) => isDie(cell)) && {
        doubt: 'Are the cells in the right columns? Some rows have fewer.',
      }),
    ...(mended && { doubt: 'Are the dates ranges that a spreadsheet has changed?' }),
    ...(items.length < said.length && { doubt: 'Is an indented line part of the row above it?' }),
    ...found,
  }
}
