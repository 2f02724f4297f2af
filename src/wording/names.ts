import { phrasesIn } from './folding.ts'
import { singularsOf } from './plurals.ts'

const ARTICLES = new Set(['the', 'a', 'an'])

/** The first that fits is the singular. An ending that cannot be told from one is kept. */
const ENDINGS: [plural: RegExp, singular: string][] = [
  [/(ss|us|is|os|uses|oes|cyclops|species|specimen)$/i, '$1'],
  [/(zomb|[np]ix|brown|faer|gen|valkyr|kelp|selk|magp|^.)(ie)s$/i, '$1$2'],
  [/ies$/, 'y'],
  [/(l|ar|thie)ves$/i, '$1f'],
  [/(ss|[^a]x|[cs]h)es$/i, '$1'],
  [/(m)en$/i, '$1an'],
  [/^([ml])ice$/i, '$1ouse'],
  [/(?<=\p{L}{2})s$/u, ''],
]

/** The word that is counted: the last, or the one before "of", "at", a comma or a bracket. */
const HEAD = /\p{L}+(?=[ -](?:of|at|in|on|with|from)[ -]|,| \(|$)/u

/** One of "orcs" is an "orc", and one of "men-at-arms" a "man-at-arms". */
export function nameOfOne(many: string): string {
  return many.replace(HEAD, (word) => {
    const ending = ENDINGS.find(([plural]) => plural.test(word))
    return ending ? word.replace(...ending) : word
  })
}

/** What a name is one of, in lower case: "gem" for "3 Gems of the Deep". */
export function headOf(name: string): string {
  return HEAD.exec(nameOfOne(name.toLowerCase()))?.[0] ?? ''
}

export function wordsOf(name: string): string[] {
  return phrasesIn(name)
    .flat()
    .filter((word) => !ARTICLES.has(word))
}

export function keyOf(words: string[]): string {
  return words.toSorted().join(' ')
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

/** Tells whether a name's key has a word that begins with each word typed, or is its singular. */
export function begins(typed: string): (key: string) => boolean {
  const wanted = wordsOf(typed).map((word) => [
    ` ${word}`,
    ...singularsOf(word).map((one) => ` ${one} `),
  ])
  return (key) => wanted.every((forms) => forms.some((form) => ` ${key} `.includes(form)))
}

/** Letters that a name has in either number. No plural changes more than a word's last three. */
export function stemOf(name: string): string {
  const stems = wordsOf(name).map((word) => word.slice(0, -3))
  return stems.reduce((longest, stem) => (stem.length > longest.length ? stem : longest), '')
}
