// Coin or item. The sheet's structure decides. Where it does not, the row is a proposal.
import { plain } from '../../../../campaign/names.ts'
import { namesCoin } from '../../../../rules/lines/coin-words.ts'
import type { Noun } from '../../../../rules/lines/treasure/noun.ts'
import { scaleMoney, valueOf, type Money } from '../../../../rules/money.ts'
import type { Ruleset } from '../../../../rules/ruleset/schema.ts'
import { coinNamed } from '../headings.ts'
import type { Row } from '../row.ts'
import type { Sums } from './sums.ts'

export const YES = /^(true|yes|y|x|1|sold|[✓✔☑])$/i
const NO = /^(false|no|n|0|unsold|not yet|kept|[☐✗])?$/i
const COIN = /^(coins?|coinage|cash|money|currency)$/

/** "Gold" of "Gold (from the well)". */
const subjectOf = (row: Row): string => row.text('item').replace(/\s*(\(|\bfrom\b|: | [-–] ).*/, '')

/** The first test is quick, and passes over most names. */
function coinCalled(rules: Ruleset, words: string): string | undefined {
  return namesCoin(rules, plain(words)) && coinNamed(rules, words)
}

/** Whether a word is coin and nothing else, as "Cash" is and "Cash box" is not. */
function saysCoin(rules: Ruleset, words: string): boolean {
  return COIN.test(plain(words)) || coinCalled(rules, words) !== undefined
}

function isCredit(row: Row): boolean {
  const isValue = /total|value|worth|price|cost/i.test(row.heading('total') ?? '')
  return !isValue || (!row.heading('value') && Boolean(row.heading('debit')))
}

/** "Arrows, 20" under nothing but Item and Amount. */
function mayBeCount(row: Row): boolean {
  return (
    /^items?$/i.test(row.heading('item') ?? '') &&
    /^amount$/i.test(row.heading('total') ?? '') &&
    /^\d+$/.test(row.text('total')) &&
    !['debit', 'balance', 'date'].some((id) => row.heading(id))
  )
}

/** Whether a row that has a sum is coin. */
export function isCoinRow(rules: Ruleset, row: Row, { from }: Sums, noun: Noun): boolean {
  const propose = (isCoin: boolean, why: string): boolean => {
    row.doubt(`${why}, so it could be coin or an item.`, 'as')
    return isCoin
  }
  const [category, count, sold] = [row.text('category'), row.text('quantity'), row.text('sold')]
  if (YES.test(sold) || saysCoin(rules, subjectOf(row))) return true
  if (!NO.test(sold)) return propose(/\d/.test(sold), `It has "${sold}" under Sold`)
  if (saysCoin(rules, category) || /^income$/i.test(category)) return true
  if (YES.test(row.text('magic')) || /^magic/i.test(category)) return false
  if (from === 'coins') {
    if (!count && !category) return true
    return propose(
      !noun.isThing,
      `It is in a coin column, but has a ${count ? 'quantity' : 'category'}`,
    )
  }
  const listsGoods = ['quantity', 'category', 'sold'].some((id) => row.heading(id))
  if (from === 'total' && isCredit(row) && !listsGoods) {
    if (mayBeCount(row))
      row.doubt('Amount is read as coin. If it is how many, match it to Quantity.', 'as')
    return true
  }
  if (noun.isThing) return false
  const { isCoin } = noun.guess()
  const isCountInName = /^\d|\d$/.test(row.text('item'))
  const holdsCoin =
    (from === 'total' && isCredit(row)) || row.heading('debit') || row.heading('balance')
  const isOpen = !category && (count ? count === '1' && !noun.isName : !isCountInName)
  const why = 'The columns do not say'
  if (isCoin || isOpen) return propose(isCoin || Boolean(holdsCoin && !count), why)
  return false
}

/** The coins of a row such as "Gold, 250, 250", whose value may be of one coin or of them all. */
export function coinsOf(
  rules: Ruleset,
  row: Row,
  quantity: number,
  { lot, from }: Sums,
): Money | undefined {
  const subject = subjectOf(row)
  if (!saysCoin(rules, subject) || from === 'coins') return lot
  const coin = coinCalled(rules, subject)
  const counted = { [coin ?? rules.money.standard]: String(quantity) }
  if (!lot || !from) return coin && row.text('quantity') ? counted : undefined
  if (quantity === 1) {
    const isBare = /^[\d,.]+$/.test(row.text(from)) && !row.coinOf(from)
    if (!coin || coin in lot || !isBare) return lot
    row.doubt(`${row.text(from)} could be the number of coins, or their value.`)
    return { [coin]: Object.values(lot)[0] ?? '0' }
  }
  const worth = valueOf(rules, counted)
  if ([lot, scaleMoney(lot, `1/${quantity}`)].some((sum) => valueOf(rules, sum).equals(worth)))
    return counted
  if (coin || from === 'value') row.doubt('Its value is not what that many coins are worth.')
  return coin ? counted : lot
}
