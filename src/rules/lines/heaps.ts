import { coinAhead } from './coin-words.ts'
import { has, indexIn, only, type Clause, type Phrase, type Priced } from './phrases.ts'
import { Cursor, oneOf, tokenize } from './tokens.ts'
import {
  isCash,
  isContainer,
  isHolding,
  isLead,
  isPlace,
  isPointer,
  isTowards,
} from './vocabulary.ts'

const isYetToBe = oneOf('be if when usually')

/** Whether a named sum is a heap of coins, as in "coffer of 3,000 cp", or else the thing's price. */
export function isCoins({ rules, phrases }: Clause, sum: Priced, name: string): boolean {
  if (has(phrases, 'worth', 'magic', 'mundane')) return false
  const at = indexIn(phrases, sum)
  const [lead, next] = [phrases[at - 1], phrases[at + 1]]
  // What "can be sold for" a sum has not been.
  const sold = phrases.slice(0, at).findIndex(({ text }) => text === 'sold')
  if (lead?.text === 'for' && sold >= 0 && !isYetToBe(phrases[sold - 1])) return true
  if (at === 0) {
    const remark = next?.text === '(' || (next?.text === ',' && isPlace(phrases[2]))
    const handed = isTowards(next?.text === ',' ? phrases[2] : next)
    return remark || handed || isWhere(phrases) || isCash(only(phrases, 'word').at(-1))
  }
  if (isHolding(lead) || (lead?.text === 'of' && isHolding(phrases[at - 2]))) {
    // "Crown with 500 gp rubies" holds no coins.
    return next?.kind !== 'word' || isPlace(next)
  }
  const head = only(phrases.slice(0, at), 'word').findLast((word) => !isLead(word))
  const isCoinName =
    /^\S+$/.test(name) && coinAhead(rules, new Cursor(name))?.id === Object.keys(sum.money)[0]
  if (/^(room|area|hex|level) \d+$/i.test(name)) return true
  if (lead?.text !== 'of' && lead?.text !== ':') return isCash(head) || isCoinName
  const isRoom = /^\D+\d+$/.test(head?.text ?? '')
  return isCash(head) || isContainer(head) || isRoom || isCoinName
}

/** Whether a heap's name reads on from its sum, as "in a chest" does, rather than leading to it. */
export function trailsSum(name: string): boolean {
  const [first, second] = tokenize(name)
  return second !== undefined && /^\p{Ll}/u.test(name) && (isPlace(first) || isTowards(first))
}

/** "300 gp in a chest" says where the coins are, but "300 gp in gems" what they are. */
export function isWhere([, next, ...rest]: Phrase[]): boolean {
  if (next?.text !== 'in') return isPlace(next)
  return isPointer(rest[0]) || rest.some(isContainer)
}
