// The words that a sure line may be made of. A word that is missing costs the GM one key, so these
// lists say only what is safe. No line is ever doubted for having a word on one of them.
import lists from '../../../resources/lexicon.json' with { type: 'json' }
import { singularsOf } from '../../wording/plurals.ts'

export type WordClass = keyof typeof lists

const sets = new Map<WordClass, Set<string>>()

/** `goods` are the valuables that are never magic, and `art` those that may be "of" anything. */
const INCLUDED: Partial<Record<WordClass, WordClass[]>> = {
  valuables: ['gems', 'goods', 'art'],
  ordinary: ['materials'],
}

function setOf(name: WordClass): Set<string> {
  const known = sets.get(name)
  if (known) return known
  const lines = [name, ...(INCLUDED[name] ?? [])].flatMap((each) => lists[each])
  const set = new Set(lines.join(' ').split(' '))
  sets.set(name, set)
  return set
}

/** Whether a word, in lower case, is of one of these classes. It may be plural or possessive. */
export function isOf(word: string | undefined, ...classes: WordClass[]): boolean {
  const plain = word?.replaceAll('’', "'")
  const bare = plain?.replace(/'s?$/, '')
  if (!plain || !bare) return false
  const forms = [plain, bare, ...singularsOf(bare)]
  return classes.some((name) => forms.some((form) => setOf(name).has(form)))
}

let termStarts: Set<string> | undefined

/** Whether some words may go on to make a term. */
export function beginsTerm(words: string[]): boolean {
  termStarts ??= new Set(
    Object.values(lists)
      .flatMap((lines) => lines.join(' ').split(' '))
      .flatMap((term) => Array.from(term.matchAll(/-/g), ({ index }) => term.slice(0, index))),
  )
  return termStarts.has(words.join('-').replaceAll('’', "'"))
}

/** Whether some words are one term, such as "crystal ball". The lists join its words with hyphens. */
export function isTerm(words: string[]): boolean {
  return isOf(words.join('-'), ...(Object.keys(lists) as WordClass[]))
}

/** As `isOf`, or each part of one such as "gold-rimmed". */
export function isMadeOf(word: string, ...classes: WordClass[]): boolean {
  return isOf(word, ...classes) || word.split('-').every((part) => isOf(part, ...classes))
}

/** The closed classes of English, which make a sentence of a name: pronouns, auxiliaries and so on. */
export function isFunctionWord(word: string): boolean {
  return setOf('functionWords').has(word.replace('’', "'"))
}

export function isPlural(word: string | undefined): boolean {
  return /\p{L}[^sui'’\d]s$|[^o]men$|^(men|teeth|[ml]ice|geese|dice|people|children)$/u.test(
    word ?? '',
  )
}
