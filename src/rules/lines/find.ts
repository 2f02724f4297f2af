import { fraction } from '../exact.ts'
import { changeCoins, toCoins, scaleMoney } from '../money.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { coinAhead } from './coin-words.ts'
import { askAbout, askWhich } from './doubt.ts'
import { isCoins, isWhere } from './heaps.ts'
import { soundsMagic } from './magic.ts'
import { nameFrom } from './names.ts'
import { isArticle } from './numbers.ts'
import { has, indexIn, only, spanOf, type Clause, type Phrase, type Priced } from './phrases.ts'
import { isForOne, strayPrice, theSum, UNCOUNTED } from './pricing.ts'
import { leadToThings, quantityOf } from './quantity.ts'
import type { Find } from './readings.ts'
import { checked } from './sums.ts'
import { Cursor, spanning, tokenize, type Span } from './tokens.ts'
import { isHolding, isLead } from './vocabulary.ts'

/** What one clause of a treasure line names. */
export function findOf(rules: Ruleset, line: string, phrases: Phrase[]): Find {
  const span = spanOf(phrases)
  const clause = { rules, line, span, phrases: withCoinsAsThings(phrases) }
  const quantity = quantityOf(line, clause.phrases)
  const count = quantity.count ?? 1
  const sums = [...only(clause.phrases, 'sum'), ...strayPrice(clause, quantity)]
  const sum = theSum(clause, sums, count)
  const marks = [...only(phrases, 'magic'), ...only(phrases, 'mundane')]
  const name = nameFrom(line, span, [...quantity.understood, ...marks, ...priceWords(clause, sums)])
  const magic = marks[0] ? marks[0].kind === 'magic' : soundsMagic(name)
  refuseLooseCoin(clause)
  if (!sum) {
    refuseUnpriced(clause, name, count)
    return { kind: 'item', name, quantity: count, price: null, magic }
  }

  const times = sums.length > 1 || isForOne(clause, sum, quantity) ? count : 1
  const lot = checked(line, span, scaleMoney(sum.money, fraction(times)))
  if (name && !isCoins(clause, sum, name)) {
    const price = checked(line, sum, scaleMoney(lot, fraction(1).div(count)))
    return { kind: 'item', name, quantity: count, price, magic }
  }
  if (quantity.count === null && has(phrases, 'each', 'per')) askAbout(line, span, UNCOUNTED)
  if (toCoins(rules, lot).short.gt(0)) {
    const smallest = changeCoins(rules).at(-1)?.id ?? rules.money.standard
    askAbout(line, sum, `cannot be counted out in coins. Round it to a whole ${smallest}.`)
  }
  return { kind: 'coins', coins: lot, name }
}

/** In "3 gold coins worth 10 gp each", the first sum is the things and the second their price. */
function withCoinsAsThings(phrases: Phrase[]): Phrase[] {
  const [first, ...rest] = phrases
  if (first?.kind !== 'sum' || !has(rest, 'sum') || !has(rest, 'each')) return phrases
  const [, digits, words] = /^([\d,]+) (\D{4,})$/.exec(first.text) ?? []
  const [amount] = Object.values(first.money)
  if (!digits || !words || !amount) return phrases
  const end = first.start + digits.length
  return [
    { kind: 'number', value: fraction(amount), text: digits, start: first.start, end },
    { kind: 'word', text: words, start: end + 1, end: first.end },
    ...rest,
  ]
}

/** The sums, and the words that only tie them to the name. */
function priceWords({ phrases }: Clause, sums: Priced[]): Span[] {
  if (sums.length === 0) return []
  const words = phrases.filter((phrase) => has([phrase], 'each', 'per', 'total', 'worth'))
  const ties = (phrase: Phrase): boolean =>
    words.includes(phrase) || phrase.kind === 'roughly' || isLead(phrase) || isHolding(phrase)
  const beside = sums.flatMap((sum) => {
    const at = indexIn(phrases, sum)
    const lead = phrases.slice(0, at)
    const from = lead.findLastIndex((phrase) => !ties(phrase) && !isArticle(phrase)) + 1
    const next = phrases[at + 1]
    const inKind = at === 0 && next?.text === 'in' && !isWhere(phrases)
    return [
      ...lead.slice(from),
      sum,
      ...(next && (inKind || /^(of|\?)$/.test(next.text)) ? [next] : []),
    ]
  })
  return [...words, ...beside, ...leadToThings(phrases)]
}

/** A coin cut off from its number, as in "50+ gp", must not pass for part of a name. */
function refuseLooseCoin({ rules, line, phrases }: Clause): void {
  const number = only(phrases, 'number')[0] ?? only(phrases, 'count')[0]
  const coin = only(phrases, 'word').find(({ text }) => {
    return (
      text.length > 1 && coinAhead(rules, new Cursor(text))?.loose === false && !text.includes(' ')
    )
  })
  if (number && coin && number.start < coin.start) {
    const trouble = `is not a plain sum. Write a number and then its coin, as in 50 ${coin.text}.`
    askAbout(line, spanning(number, coin), trouble)
  }
}

/** Asks about an unpriced thing that looks like money after all. */
function refuseUnpriced({ rules, line, phrases, span }: Clause, name: string, count: number): void {
  if (!name) {
    askAbout(line, span, `is neither a sum nor a thing. Add its coin or its name.`)
  }
  if (phrases[0]?.kind !== 'number') return
  if (/^(coins|pieces)$/i.test(name)) {
    const sums = changeCoins(rules).map(({ id }) => `${count} ${id}`)
    askWhich(line, span, 'does not say which coin', sums)
  }
  const cursor = new Cursor(name)
  const coin = coinAhead(rules, cursor)
  // Nobody finds "500 gold necklace" by the hundred.
  if (coin && count >= 20 && !tokenize(name).some(({ text }) => text.endsWith('s'))) {
    const priced = `${count} ${coin.id}${name.slice(cursor.peek()?.end)}`
    askWhich(line, span, 'could be a price or a quantity', [priced, `${count}x ${name}`])
  }
}
