// A dash hard against a number is a minus sign, and "1.5" is no numbering, so most need a space.
const LIST_MARKER =
  /^(?:(?:[-*+–—>]|\d{1,3}[.)]|\(\d{1,3}\)(?= \d)|[a-z]\)|\[[ x]?\])\s+|[•◦▪▫‣⁃●○■□·☐☑✓\uf0b7]\s*|[-*](?=\p{L})(?!.*\*$)|\d{1,3}[.)](?=\p{L}))/iu

/** Markdown's stars would pass for specials or for "times". A name in quotation marks keeps its own. */
const EMPHASIS = /"[^"]*"|(?<=^|[\s(|])(\*{1,3})(?=[\p{L}\p{N}+])(.{0,300}?\S)\1(?![*\p{L}\p{N}])/gu

/** A line without its list markers or emphasis, and with the spaces of a word processor made plain. */
export function tidyLine(line: string): string {
  let tidy = line
    .replace(/[\u200b\u2060\ufeff\u00ad]/g, '')
    .replace(/(?<=\d)[\u2009\u202f](?=\d{3}(?!\d))/g, ',')
    .replace(/[^\S\t\n]/g, ' ')
    .replace(EMPHASIS, (whole, _, words?: string) => words ?? whole)
    .replaceAll('\\*', '*')
    .trim()
  // Markers nest, as in "> - [ ] rope".
  for (let depth = 0; depth < 3; depth++) tidy = tidy.replace(LIST_MARKER, '')
  return tidy
}

export const LINE_BREAK = /\r\n|[\n\r\v\f\u2028\u2029]/

/** The lines of a pasted list, less blanks, rules and list markers. */
export function splitLines(pasted: string): string[] {
  return pasted
    .split(LINE_BREAK)
    .map(tidyLine)
    .filter((line) => /[\p{L}\p{N}]/u.test(line))
}
