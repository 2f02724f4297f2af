const MOST_NAMED = 8

/** Includes each code point, since the screen cannot draw the character either. */
export function missingText(missing: string[]): string {
  const named = missing.slice(0, MOST_NAMED).map((character) => {
    const number = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')
    return `${character} (U+${number})`
  })
  const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : ''
  return `No font on this computer can draw ${named.join(', ')}${more}. Install one that can and restart Hoardbook, or the PDF shows a box in its place.`
}
