import { phrasesIn } from '../../wording/folding.ts'

const ARTICLES = new Set(['the', 'a', 'an'])

const PLURALS: [plural: RegExp, singular: string][] = [
  [/s$/, ''],
  [/(?<=[sxzo]|[cs]h)es$/, ''],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
  [/men$/, 'man'],
  [/(?<=[ml])ice$/, 'ouse'],
  [/(?<=..)i$/, 'us'],
  [/ae$/, 'a'],
  [/(?<=ox)en$|(?<=child)ren$/, ''],
]

export function wordsOf(name: string): string[] {
  return phrasesIn(name)
    .flat()
    .filter((word) => !ARTICLES.has(word))
}

export function keyOf(words: string[]): string {
  return words.toSorted().join(' ')
}

/** What a word may be the plural of. */
export function singularsOf(word: string): string[] {
  return PLURALS.flatMap(([plural, singular]) =>
    plural.test(word) ? word.replace(plural, singular) : [],
  ).filter(Boolean)
}

/** The keys of a name with one word in the other number: "men-at-arms" for "man-at-arms". */
export function kindredKeys(words: string[]): string[] {
  return words.flatMap((word, at) =>
    [...singularsOf(word), `${word}s`].map((other) => keyOf(words.with(at, other))),
  )
}

/** Whether two names are one, whatever their case, order and number. */
export function isNamesake(one: string, other: string): boolean {
  const answersTo = (words: string[], others: string[]): boolean =>
    [keyOf(words), ...kindredKeys(words)].includes(keyOf(others))
  const [these, those] = [wordsOf(one), wordsOf(other)]
  return answersTo(these, those) || answersTo(those, these)
}
