import { tokenize, type Span } from './tokens.ts'

const LOOSE_MARKS = ' ,;:=|@~*_/-–—'

/** The GM's own words: a stretch of the line less what was understood, and the marks left hanging. */
export function nameFrom(line: string, whole: Span, understood: Span[]): string {
  let kept = ''
  let at = whole.start
  for (const { start, end } of [...understood].sort((a, b) => a.start - b.start)) {
    kept += `${line.slice(at, start)} `
    at = Math.max(at, end)
  }
  const rest = kept + line.slice(at, whole.end)
  const [first, ...others] = tokenize(rest).filter(({ kind }) => kind !== 'mark')
  if (!first) return ''
  if (first.kind === 'quoted' && others.length === 0) {
    return rest.slice(first.start + 1, first.end - 1).replaceAll('""', '"')
  }
  const name = trimMarks(
    rest
      .replace(/[\s|]+/g, ' ')
      .replace(/([([])[ ,;:=~.-]*(?<!-(?=\d))/g, '$1')
      .replace(/(?<![ ,;:=~-])[ ,;:=~-]+(?=[)\]])/g, '')
      .replace(/ ?(\(\)|\[\]|\*\*)/g, '')
      .replace(/ ?([,;:])(?: ?[,;:.])+/g, '$1')
      .replace(/ (?=[,;:.](?: |$))/g, ''),
  )
  return /^\([^()]+\)$/.test(name) ? name.slice(1, -1) : name
}

function trimMarks(name: string): string {
  let [start, end] = [0, name.length]
  const isSign = (): boolean => /^-[\d>]/.test(name.slice(start, start + 2))
  while (start < end && `${LOOSE_MARKS}.`.includes(name.charAt(start)) && !isSign()) start++
  while (end > start && `${LOOSE_MARKS}.`.includes(name.charAt(end - 1))) end--
  return name.slice(start, end)
}

/** A name in quotation marks is taken as it stands, whatever numbers and commas it holds. */
export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`
}

/** A whole line in quotation marks, as a spreadsheet copies a cell, is read without them. */
export function unquoted(line: string): string {
  return /^["“][^"“”]+["”]$/.test(line) ? line.slice(1, -1).trim() : line
}
