// The words that a sure line may be made of. A word that is missing costs the GM one key, so these
// lists say only what is safe. No line is ever doubted for having a word on one of them.
import lists from '../../../resources/lexicon.json' with { type: 'json' }
import { singularsOf } from '../../wording/plurals.ts'

export type WordClass = keyof typeof lists

const sets = new Map<WordClass, Set<string>>()

/** `goods` are the valuables that are never magic, and `art` those that may be "of" anything. */
function setOf(name: WordClass): Set<string> {
  const lines = name === 'valuables' ? [lists.valuables, lists.goods, lists.art] : [lists[name]]
  const set = sets.get(name) ?? new Set(lines.flat().join(' ').split(' '))
  sets.set(name, set)
  return set
}

/** Whether a word, in lower case, is of one of these classes. It may be plural or possessive. */
export function isOf(word: string | undefined, ...classes: WordClass[]): boolean {
  const bare = word?.replace(/['’]s$/, '')
  if (!bare) return false
  const forms = [bare, ...singularsOf(bare)]
  return classes.some((name) => forms.some((form) => setOf(name).has(form)))
}

/** The same, or each part of one such as "gold-rimmed". */
export function isMadeOf(word: string, ...classes: WordClass[]): boolean {
  return isOf(word, ...classes) || word.split('-').every((part) => isOf(part, ...classes))
}

/** The closed classes of English, which make a sentence of a name: pronouns, auxiliaries and so on. */
export function isFunctionWord(word: string): boolean {
  return setOf('functionWords').has(word.replace('’', "'"))
}

export function isPlural(word: string | undefined): boolean {
  return /\p{L}[^sui'’\d]s$|[^o]men$|^(men|teeth|mice|geese|dice|people|children)$/u.test(
    word ?? '',
  )
}
