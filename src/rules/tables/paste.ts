/** A line of a pasted table, and the numbers that it begins with, if it does. */
export interface PastedLine {
  /** Without its bullet. Cells are separated by tabs. */
  whole: string
  key?: {
    from: string
    /** Empty for "12+". */
    to: string
    /** Whether it takes every lower roll too, as "2 or less" does. */
    under: boolean
    /** Written as only a row's number would be: "1.", "1–3", "01", or a cell of its own. */
    marked: boolean
    rest: string
  }
}

const BULLET = /^(?:[-*+–—]\s+|[•◦▪‣●○·\uf0b7]\s*)/
const KEY =
  /^\(?(?<from>\d{1,6})(?:(?: ?[-‐‑‒–—−] ?| to |\.\.)(?<to>\d{1,6})(?:%|(?![\dd]))|(?<open>\+(?!\d)| or (?:more|higher|above)\b)|(?<under>[-–](?=\s+\D)| or (?:less|lower|below)\b))?(?<mark> ?[.:)=](?!\d)| [-–—](?= )| ?\t|$)?(?:(?<![\d+])|(?=\s|$))/
/** "≤5" and "≥9", which are put into words. */
const BOUND = /^(≤|<=|≥|>=) ?(\d{1,6})/
const EMPHASISED_KEY = /^(\*\*?|`)([\d\s+–—-]{1,16}[.:]?)\1/
/** A bar in a link, as in [[Gems|a gem]], does not separate cells. */
const CELL_BAR = /(?<!\\)\|(?![^[\]]{0,500}\]\])/

function tabbed(line: string): string {
  return line
    .split(CELL_BAR)
    .flatMap((cell) => cell.split('\t'))
    .map((cell) => cell.trim().replaceAll('\\|', '|'))
    .filter(Boolean)
    .join('\t')
}

function readLine(line: string): PastedLine {
  const bulleted = BULLET.test(line)
  const whole = line.replace(BULLET, '').replace(EMPHASISED_KEY, '$2')
  const worded = whole.replace(
    BOUND,
    (_, sign: string, face: string) => `${face} or ${/[≤<]/.test(sign) ? 'less' : 'more'}`,
  )
  const match = KEY.exec(worded)
  const { from, to, open, under, mark } = match?.groups ?? {}
  const marked = Boolean(to ?? open ?? under) || mark !== undefined || /^0\d/.test(whole)
  if (!match || !from || (bulleted && !marked)) return { whole }
  const rest = worded.slice(match[0].length).trim()
  return { whole, key: { from, to: open ? '' : (to ?? from), under: Boolean(under), marked, rest } }
}

/** The lines that say something, from a book, a spreadsheet, a web page or Markdown. */
export function pastedLines(text: string): PastedLine[] {
  return text
    .replace(/[\u200b\ufeff\u00ad]/g, '')
    .split(/[\n\r\u2028\u2029]/)
    .map((line) => tabbed(line.replace(/[^\S\t]+/g, ' ')))
    .filter((line) => /[^\s:=_*-]/.test(line))
    .filter((line, at) => !/^#{1,6} /.test(line) || (at === 0 && /\(\d*d[\d%]+\)/.test(line)))
    .map(readLine)
}
