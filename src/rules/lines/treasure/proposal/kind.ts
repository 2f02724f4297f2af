// Whether the sum in a clause is more likely coins or the price of a thing.
import { namesCoin } from '../../coin-words.ts'
import { isFunctionWord, isOf, isPlural, type WordClass } from '../../lexicon.ts'
import { oneOf } from '../../tokens.ts'
import type { Clause } from '../clauses.ts'
import type { Context } from '../context.ts'
import type { FindFields } from '../fields.ts'
import { headOf, headPhrase } from '../names.ts'
import { only, type Piece } from '../pieces.ts'

const HOLDS_HINT =
  /\b(is|are|has|have|had|holds?|holding|contains?|containing|carries|carrying|inside|under|behind|beneath|hidden|sold|reward|paid|pays?|earned|won|owed?|debt|spent|bribe|fee|tax|toll|wages|ransom|payment|tribute|stolen|total)\b/i

export const THINGS = ['valuables', 'gear', 'magicNouns'] as const

const isHaving = oneOf('with containing holding holds contains has had carries carrying are is')

const hasWordOf = (words: Piece[], ...classes: WordClass[]): boolean =>
  words.some(({ text }) => isOf(text, ...classes))

/** The words that name a thing, other than one that coins are kept in. */
const thingsIn = (name: Piece[]): Piece[] =>
  name.filter(({ text }) => isOf(text, ...THINGS) && !isOf(text, 'containers', 'cash', 'places'))

/** The "silver ring" of "silver ring that glows". */
function subjectOf(words: Piece[]): Piece[] {
  const end = words.findIndex(({ text }) => /^(that|which)$/.test(text))
  return end < 0 ? words : words.slice(0, end)
}

/** "Pile of old coins worth 300 gp", but not "old coin worth 30 gp". */
function isWorthOfCoins({ name, pieces, price }: Clause): boolean {
  return (
    name.every(({ text }) => text === 'of' || isOf(text, 'cash', 'ordinary', 'precious')) &&
    hasWordOf(name, 'cash') &&
    (headOf(name) !== 'coin' || pieces[0] === price) &&
    only(pieces, 'each').length === 0
  )
}

/** "50 gp ruby" and "50 gp of silk", but not "50 gp under the statue". */
function isPriceFirst(name: Piece[], next: string): boolean {
  const leadsToName =
    /^(of|\p{L}{4,})$/u.test(next) && !/^(from|under|inside|behind|each)$/.test(next)
  return leadsToName && isOf(headOf(name), ...THINGS)
}

/** "Strongbox 800 sp", but not "urn 80 gp", "ivory box 80 gp" or "bag of pearls 80 gp". */
function holdsCoins(name: Piece[], lead: string): boolean {
  const contents = name.slice(name.findIndex(({ text }) => text === 'of') + 1)
  if (isOf(headOf(contents), 'gems', 'goods')) return false
  const isVessel =
    /^(urn|jar|pot|vase|amphora|case)/.test(headOf(name) ?? '') ||
    hasWordOf(headPhrase(name), 'precious')
  return !isVessel || lead === ':' || lead === 'of'
}

/** Words that name no thing may say where some coins were, or why they were paid. */
function readsAsMemo({ name, text }: Clause, lead: string): boolean {
  return (
    HOLDS_HINT.test(text) ||
    /^(in|on|at|from)\b|ed$/i.test(text) ||
    /^(the|:)$/.test(lead) ||
    name.some((word) => isOf(word.text, 'cash') || isFunctionWord(word.text)) ||
    isOf(headOf(name), 'places', 'creatures') ||
    name[0]?.kind === 'figure'
  )
}

export function seemsCoins(clause: Clause): boolean {
  const { name, pieces, price, text } = clause
  if (!price || !name[0]) return Boolean(price)
  const at = pieces.indexOf(price)
  const [lead = '', next = ''] = [pieces[at - 1]?.text, pieces[at + 1]?.text]
  const [head, things] = [headOf(name), thingsIn(name)]
  if (/^(sold|pawned|fenced)\b/i.test(text) || isHaving(pieces[at - 1])) return true
  if (/\bsold\b/i.test(text) && lead === 'for') return !/\bbe sold/i.test(text)
  if (only(pieces, 'worth').length > 0) return isWorthOfCoins(clause)
  if (price.start < name[0].start) return !isPriceFirst(name, next)
  if (pieces.slice(0, at).every((word) => /^(of|to)$/.test(word.text) || isFunctionWord(word.text)))
    return true
  const isOnlyHolder = things.every((word) => isOf(word.text, 'ordinary', 'precious'))
  if (isOf(head, 'containers', 'cash') && isOnlyHolder) return holdsCoins(name, lead)
  const before = pieces.slice(0, at)
  const isThing =
    things.some((word) => !isOf(word.text, 'ordinary')) ||
    (isOf(headOf(subjectOf(before)), ...THINGS) &&
      !before.some((word) => HOLDS_HINT.test(word.text))) ||
    // As in "jade frog".
    (isOf(head, 'creatures') && hasWordOf(name, 'precious', 'materials'))
  return !isThing && readsAsMemo(clause, lead)
}

/** "500 ancient gold coins". */
export function coinsByCount(
  { rules }: Context,
  { count, price, text, name }: Clause,
): Partial<FindFields> {
  if (!count || price) return {}
  const words = headPhrase(name).map((word) => word.text)
  const isCash = isOf(words.at(-1), 'cash') || words.at(-1) === 'pieces'
  const named = isCash
    ? words.map((word) => namesCoin(rules, word)).findLast(Boolean)
    : namesCoin(rules, words.join(' '))
  const coin = named ?? (isCash ? rules.money.standard : undefined)
  if (coin) return { kind: 'coins', count: '1', price: `${count.text} ${coin}` }
  // "500 gold necklace".
  const metal = !isPlural(words.at(-1)) && namesCoin(rules, words[0] ?? '')
  return metal
    ? { count: '1', name: text.replace(/^\S+ /, ''), price: `${count.text} ${metal}` }
    : {}
}
