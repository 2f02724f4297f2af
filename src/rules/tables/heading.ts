// How many of a grid's first rows are headings.
import { dieIn, isDie, isUsual, rollsOf } from './die.ts'
import type { TextGrid } from './grid.ts'
import { columnOf, widthOf, type Doubt } from './layout.ts'
import { rangesIn, runOf } from './ranges.ts'
import { numberColumns } from './roles.ts'
import { areShares, weightOf } from './weights.ts'

export interface Heading {
  headingRows: number
  doubt?: Doubt
}

/** Ways in which a line may stand out from those below it. */
const STYLES = [/^(\*\*|__).*\1$/, /^(?!.*\p{Ll}).*\p{Lu}{3}/u, /\?$/, /\.$/, /^\d+ \p{Lu}/u]
/** These only raise the question. A heading with none of them is told by its form. */
const ABOUT_A_TABLE =
  /^(?:random|roll)\b|^(?:result|name|item|encounter|entry)s?$|\w (?:names|encounters|events|results)$|^\p{Lu}\S* .*Table\b|^table\b.*\d/iu

/** A few words that are not a sentence, nor "a something". */
const MAY_BE_TITLE = /^(?![Aa]n? \p{Ll})\p{L}\S*(?: \S+){0,7}(?<![.!])$/u

const asked = (headingRows: number): Heading => ({
  headingRows,
  doubt: {
    about: 'headingRows',
    row: 0,
    question: headingRows
      ? 'Is the first row a heading?'
      : 'Is the first row a result, and no heading?',
  },
})

function ofList([first = '', ...rest]: string[], isApart: boolean): Heading {
  if (rest.length === 0) return { headingRows: Number(isDie(first)) }
  const isOnly = (test: (line: string) => unknown): boolean =>
    Boolean(test(first)) && !rest.some(test)
  if (first.endsWith(':') || isOnly(isDie)) return { headingRows: 1 }
  // "d6 Weather" is a title, but "d6 rats" is a result.
  if (isOnly(dieIn) && /^\d*d\S+ \p{Lu}|\(\d*d\S+\)$|^\p{Lu}.* \d*d\d+$/u.test(first)) {
    const fits = rollsOf(dieIn(first) ?? '', rest.length)
    return fits ? { headingRows: 1 } : asked(Number(/^d|\(d/.test(first)))
  }
  const isTitleCase = (line: string): boolean => !/(?:^| )\p{Ll}\p{L}{3}/u.test(line)
  const standsOut =
    isApart ||
    (rest.length > 2 &&
      (STYLES.some((style) => isOnly((line) => style.test(line))) ||
        isOnly((line) => /^\p{Lu}/u.test(line) && !/^An? /.test(line)) ||
        (/ \p{Lu}/u.test(first) && isOnly(isTitleCase)) ||
        (rest.every((line) => line.includes(', ')) && isOnly((line) => /, \p{Lu}/u.test(line))) ||
        (isOnly(dieIn) && rollsOf(dieIn(first) ?? '', rest.length)))) ||
    isOnly((line) => ABOUT_A_TABLE.test(line))
  if (standsOut) return asked(1)
  // Nothing tells "Weather" from "Rain", except that the rest may then fit a die.
  const isCounted = dieIn(first) ?? [first, ...rest].every((line) => /\d/.test(line))
  const fitsWithout = rest.length > 3 && isUsual(rest.length) && MAY_BE_TITLE.test(first)
  return fitsWithout && !isCounted ? asked(1) : { headingRows: 0 }
}

export function headingOf({ cells, headingRows, roles, isFirstApart }: TextGrid): Heading {
  const [top = []] = cells
  if (widthOf(cells) === 1 || roles) {
    if (headingRows !== undefined) return { headingRows }
    if (roles && top[0]) return { headingRows: 0 }
    const isOnlyUnweighted =
      roles !== undefined && cells.length > 2 && cells.slice(1).every(([weight]) => weight)
    return ofList(columnOf(cells, roles ? 1 : 0), isFirstApart || isOnlyUnweighted)
  }
  const columns = numberColumns(cells).map((column) => columnOf(cells, column))
  const [numbers] = columns
  if (!numbers) {
    if (headingRows !== undefined || cells.length < 2) return { headingRows: headingRows ?? 0 }
    if (top.some(isDie)) return { headingRows: 1 }
    return asked(Number(top.every((cell) => /^(?:\p{L}\S* ?){0,3}$/u.test(cell))))
  }
  const firstIn = (column: string[]): number =>
    column.findIndex((cell) => weightOf(cell) ?? rangesIn([cell])[0])
  const above = firstIn(numbers)
  // Markdown needs a header row, so a table with none puts its first row there.
  if (headingRows) return above === 0 ? asked(0) : { headingRows }
  // A row that has a number in another column, and none in this, may be a result.
  const isPlain = columns.every((column) => firstIn(column) >= above)
  const isComplete = columns.some(
    (column) => runOf(column).orderly || areShares(column.slice(above)),
  )
  const isNamed = cells
    .slice(0, above)
    .some((row) => row.some((cell) => isDie(cell) || /^weights?$/i.test(cell)))
  return above === 0 || isNamed || (isPlain && isComplete) ? { headingRows: above } : asked(above)
}
