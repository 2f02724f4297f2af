// The words that name a find, out of a sentence about it.
import { isFunctionWord, isOf } from '../../lexicon.ts'
import type { Clause } from '../clauses.ts'
import { headOf, isPlain } from '../names.ts'
import { asidesOf, type Piece } from '../pieces.ts'
import { THINGS } from './kind.ts'

export const VERB_HINT =
  /^(is|are|has|have|had|holds?|contains?|carries|carry|carrying|wears?|wearing|wields?|lies?|sits?|stands?|hides?|conceals?|looks?)$/

const isJoin = ({ text }: Piece): boolean => /^(an?|the|of|with|and|in|on|to|at|up)$/.test(text)

/** A word that leads the name or follows an article, as in "the lost crown", is part of it. */
function isOfSentence({ text }: Piece, at: number, name: Piece[]): boolean {
  const describes = /^(an?|the|)$/.test(name[at - 1]?.text ?? '')
  return text === '?' || VERB_HINT.test(text) || (isFunctionWord(text) && !describes)
}

/** The stretches between a name's marks and the words that make a sentence of it. */
function phrasesOf(name: Piece[]): Piece[][] {
  const cut = name.map((piece, at): Piece =>
    isOfSentence(piece, at, name) ? { ...piece, kind: 'mark' } : piece,
  )
  return asidesOf(cut).map((phrase) => {
    const isOwn = (piece: Piece): boolean => !isJoin(piece)
    return phrase.slice(phrase.findIndex(isOwn), phrase.findLastIndex(isOwn) + 1)
  })
}

/** "Tapestries" of "two of the tapestries are still intact". What was typed is kept beside it. */
export function guessName(line: string, { name, text, count }: Clause, isItem: boolean): string {
  // Of coins, the name is a memo, which only loses the verb that led to the sum.
  if (!isItem) return VERB_HINT.test(name.at(-1)?.text ?? '') ? text.replace(/ ?\S+$/, '') : text
  const isSentence = name.some(isOfSentence) || (name[0] && isJoin(name[0]))
  if (!isSentence || isPlain(line, name)) return text
  // What is counted comes after its count.
  const counted = count ? name.filter(({ start }) => start > count.start) : []
  const phrases = phrasesOf(counted.length > 0 && count?.kind === 'number' ? counted : name)
  const chosen = phrases.find((each) => isOf(headOf(each), ...THINGS)) ?? phrases[0]
  const words = (chosen ?? []).map(({ start, end }) => line.slice(start, end))
  return words.join(' ') || text
}
