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
export function spacedWords(text: string): string {
  const plain = folded(text)
  return ASCII.test(plain) ? plain : plain.replace(TO_SPACE, ' $1 ')
}

/** Words that must follow one another. The last may be only the start of one. */
export type Phrase = string[]

/** Splits a search at its spaces. Each piece is a phrase: "half-elf" is one of two words. */
export function phrasesIn(typed: string): Phrase[] {
  return [...new Set(typed.split(/\s+/))]
    .map((stretch) => spacedWords(stretch).match(/[a-z\d\P{ASCII}]+/gu) ?? [])
    .filter((phrase) => phrase.length > 0)
}

/** Where the phrases are in a text, as whole words. */
export function placesOf(phrases: Phrase[], text: string): { from: number; to: number }[] {
  const plain = folded(text)
  if (!phrases.some((phrase) => phrase.every((part) => plain.includes(part)))) return []
  const words = Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    word: folded(word),
    from: index,
    to: index + word.length,
  }))
  return words.flatMap(({ from }, at) => {
    const fit = phrases.find((phrase) =>
      phrase.every((part, n) => {
        const word = words[at + n]?.word
        return n === phrase.length - 1 ? word?.startsWith(part) : word === part
      }),
    )
    const last = fit && words[at + fit.length - 1]
    return last ? [{ from, to: last.to }] : []
  })
}
