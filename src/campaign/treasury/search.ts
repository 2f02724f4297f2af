import { folded } from '../../wording/folding.ts'

const LATIN = Array.from({ length: 0x250 - 0x41 }, (_, n) => String.fromCodePoint(0x41 + n))
const ALIKE = Map.groupBy(LATIN, folded)

function anyForm(letter: string): string {
  if (!/\p{L}/u.test(letter)) return /[*?[]/.test(letter) ? `[${letter}]` : letter
  const forms = [letter.toLowerCase(), letter.toUpperCase(), ...(ALIKE.get(folded(letter)) ?? [])]
  return `[${[...new Set(forms)].join('')}]`
}

/** A GLOB pattern for each typed word, blind to case and accents, which LIKE is not beyond ASCII. */
export function patternsFor(text: string): string[] {
  const words = text.normalize().match(/\S+/g) ?? []
  return words.map((word) => `*${Array.from(word, anyForm).join('')}*`)
}
