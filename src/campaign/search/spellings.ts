// What else a typed word may stand for. The indexes are asked only about words, never read through,
// so the cost does not grow with the campaign.
import { whole, type Phrase } from '../../wording/folding.ts'
import { pluralsOf, singularsOf } from '../../wording/plurals.ts'
import type { Store } from '../database/store.ts'
import { beginsAWord, wordsAmong, type Wanted } from './matching.ts'

/** "Is" is not the plural of "I". */
const SHORTEST_NOUN = 3
/** A shorter word is one slip from too many others, and a longer one costs too much to try. */
const WORTH_RESPELLING = /^\p{L}{4,24}$/u
const MOST_RESPELT = 3

/** The phrase, and its other forms: "potions" as "potion", and "d'arcy" as "darcy". */
export function formsOf(phrase: Phrase): Wanted {
  const last = phrase.at(-1) ?? ''
  const otherNumber = [...singularsOf(last), ...pluralsOf(last)]
    .filter((word) => word.length >= SHORTEST_NOUN)
    .map((word) => whole(phrase.with(-1, word)))
  return [phrase, ...otherNumber, ...(phrase.length > 1 ? [[phrase.join('')]] : [])]
}

/** The small letters of a word's own script, which Unicode keeps together in blocks of 128. */
function alphabetOf(word: string): string[] {
  const first = (word.codePointAt(0) ?? 0) & ~127
  const block = Array.from({ length: 128 }, (_, n) => String.fromCodePoint(first + n))
  return block.filter((letter) => /[\p{Ll}\p{Lo}]/u.test(letter))
}

/** Every word that is one slip away: a letter left out, added, changed, or swapped with the next. */
function slipsOf(word: string): string[] {
  const letters = [...word]
  const alphabet = alphabetOf(word)
  const slips = [...letters, ''].flatMap((letter, at) => [
    letters.toSpliced(at, 1),
    letters.toSpliced(at, 2, letters[at + 1] ?? '', letter),
    ...alphabet.flatMap((other) => [0, 1].map((lost) => letters.toSpliced(at, lost, other))),
  ])
  return [...new Set(slips.map((slip) => slip.join('')))]
}

/** The search with each word that no text has put right, if there is any such and all can be. */
export function respelt(store: Store, search: Wanted[]): Wanted[] | undefined {
  const unknown = search.filter((forms) => !forms.some((form) => beginsAWord(store, form.join(''))))
  if (unknown.length === 0 || unknown.length > MOST_RESPELT) return undefined
  const mended = search.map((forms) => {
    if (!unknown.includes(forms)) return forms
    const typed = forms[0]?.join('') ?? ''
    const near = WORTH_RESPELLING.test(typed) ? wordsAmong(store, slipsOf(typed)) : []
    return near.map((word) => whole([word]))
  })
  return mended.every((forms) => forms.length > 0) ? mended : undefined
}
