const ASCII = /^\p{ASCII}*$/u
/** Marks that a writer may leave off. The vowel signs of Indic scripts and the like are letters. */
const ACCENTS = /[[\p{Mn}\p{Cf}\u0640]--[\u0700-\u1aaf\u200b\u3000-\ufdff]]/gv
/** Letters that Unicode does not decompose into a base letter and an accent. */
const PLAIN: Record<string, string> = {
  ...{ ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h', ŧ: 't', ŋ: 'n', ς: 'σ' },
  ...{ æ: 'ae', œ: 'oe', þ: 'th', ß: 'ss', ı: 'i', ʼ: "'", ʻ: "'" },
}
const UNDECOMPOSED = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g')

/** A text without its case and accents, in any script. */
export function folded(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase()
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(UNDECOMPOSED, (letter) => PLAIN[letter] ?? letter)
}

/** Scripts that put no spaces between words. Each of their letters counts as a word. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{sc=${script}}`)
  .join('')
  .concat('ーｰ')
const UNSPACED_LETTER = `[${UNSPACED}][\\p{M}ﾞﾟ]*`
const TO_SPACE = new RegExp(`(${UNSPACED_LETTER})|[^\\p{ASCII}\\p{L}\\p{N}\\p{M}]+`, 'gu')
const WORD = new RegExp(`${UNSPACED_LETTER}|[[\\p{L}\\p{N}\\p{M}\\xad]--[${UNSPACED}ʼʻ]]+`, 'gv')

/** A folded text with only ASCII between its words, so that the search index can split it. */
function spacedWords(text: string): string {
  const plain = folded(text)
  return ASCII.test(plain) ? plain : plain.replace(TO_SPACE, ' $1 ')
}

const JOINER = "['‘’ʼʻ\\-]"
const JOINERS = new RegExp(JOINER, 'g')
const LETTER = `[[\\p{L}\\p{M}]--[${UNSPACED}ʼʻ]]`
/** It starts at the joiner and looks back, which is much quicker than trying every word. */
const COMPOUND = new RegExp(`${JOINER}(?<=(${LETTER}+).)${LETTER}+(?:${JOINER}${LETTER}+)*`, 'gv')

interface Stretch {
  from: number
  to: number
}

/** Where words are joined by apostrophes or hyphens. */
function compoundsIn(text: string): Stretch[] {
  return Array.from(text.matchAll(COMPOUND), ({ 0: rest, 1: first = '', index }) => ({
    from: index - first.length,
    to: index + rest.length,
  }))
}

/** A text without its apostrophes and hyphens, which people leave out when they search. */
export function unjoined(text: string): string {
  return text.replace(JOINERS, '')
}

/** The words that a text is found by: its own, then "darcy" for "d'Arcy". */
export function searchedWords(text: string): string {
  const compounds = compoundsIn(text).map(({ from, to }) => unjoined(text.slice(from, to)))
  return spacedWords([text, ...compounds].join(' '))
}

/** Words that must follow one another. The last may be only the start of one, unless a space ends it. */
export type Phrase = string[]

export function whole(phrase: Phrase): Phrase {
  return phrase.with(-1, `${phrase.at(-1)} `)
}

/** Splits a search at its spaces. Each piece is a phrase: "half-elf" is one of two words. */
export function phrasesIn(typed: string): Phrase[] {
  return [...new Set(typed.split(/\s+/))]
    .map((stretch) => spacedWords(stretch).match(/[a-z\d\P{ASCII}]+/gu) ?? [])
    .filter((phrase) => phrase.length > 0)
}

/** Where the phrases are in a text, as whole words. */
export function placesOf(phrases: Phrase[], text: string): Stretch[] {
  const plain = unjoined(folded(text))
  if (!phrases.some((phrase) => phrase.every((part) => plain.includes(part.trimEnd())))) return []
  const read = ({ from, to }: Stretch): Stretch & { word: string } => ({
    word: `${unjoined(folded(text.slice(from, to)))} `,
    from,
    to,
  })
  const words = Array.from(text.matchAll(WORD), ({ 0: word, index }) =>
    read({ from: index, to: index + word.length }),
  )
  const compounds = new Map(compoundsIn(text).map((compound) => [compound.from, read(compound)]))
  return words.flatMap(({ from }, at) => {
    const fit = phrases.find((phrase) =>
      phrase.every((part, n) =>
        words[at + n]?.word.startsWith(n === phrase.length - 1 ? part : `${part} `),
      ),
    )
    const compound = compounds.get(from)
    const isWanted = phrases.some((phrase) => compound?.word.startsWith(phrase.join(' ')))
    const last = fit ? words[at + fit.length - 1] : isWanted && compound
    return last ? [{ from, to: last.to }] : []
  })
}
