import type { Fraction } from '../exact.ts'
import { ask, askAbout, askWhich, excerpt, rewrite } from './doubt.ts'
import { countOf, isArticle } from './numbers.ts'
import { has, only, type Phrase } from './phrases.ts'
import { spanning, touching, type Span } from './tokens.ts'
import {
  describes,
  isCash,
  isContainer,
  isFinding,
  isMeasure,
  isPlural,
  isVague,
  isWornInPairs,
} from './vocabulary.ts'

export interface Quantity {
  /** Null where the line gives none. */
  count: number | null
  /** A pair is priced as a pair, unless the line says "each". */
  pair: boolean
  understood: Span[]
  /** Numbers that are neither the count nor part of the name. */
  strays: Numbered[]
}

type Numbered = Phrase & { value: Fraction }

/** How many things a clause speaks of. */
export function quantityOf(line: string, clause: Phrase[]): Quantity {
  const said = clause.filter(({ kind }) => kind !== 'mark' && kind !== 'roughly')
  const after = (phrase: Phrase, by = 1): Phrase | undefined => clause[clause.indexOf(phrase) + by]
  const numbers = only(clause, 'number')
  const isSize = (number: Phrase): boolean =>
    isMeasure(after(number)) ||
    (touching(number, after(number)) &&
      after(number)?.text === '-' &&
      after(number, 2)?.kind === 'word')
  const heading = headingOf(clause)
  const [first, second] = said.filter((phrase) => !heading.includes(phrase))
  if (first?.kind === 'number' && second?.kind === 'number' && after(first)?.text === '-') {
    const ends = [first, second].map((end) => excerpt(line, end))
    askAbout(line, spanning(first, second), 'is a range. Write one number.', ends)
  }

  const leading = numbers.filter((number) => number === first && !isSize(number))
  const [given, another] = [...leading, ...only(clause, 'count')]
  if (given && another) {
    const both = `"${excerpt(line, given)}" and "${excerpt(line, another)}"`
    ask(`${both} both say how many. Keep one.`, [
      rewrite(line, another, '').trim(),
      rewrite(line, given, '').trim(),
    ])
  }
  if (!given) refusePaidFor(line, clause)
  const others = numbers.filter((number) => number !== given)
  const inName = (number: Phrase): boolean =>
    isSize(number) || after(number)?.kind === 'word' || !/^[\d.¼-¾]/.test(number.text)
  if (given)
    refuseSecondCount(
      line,
      clause,
      given,
      others.filter((number) => !isSize(number)),
    )
  const strays: Numbered[] = others.filter((number) => !inName(number))
  const counted =
    pricedBy(line, clause, given, others.filter(inName)) ?? given ?? countAmong(clause, strays)
  const understood: Span[] = [
    counted,
    isArticle(first) ? first : undefined,
    ...heading.filter(isFinding),
  ].flatMap((one) => one ?? [])

  const [pair, of] = isArticle(first) ? said.slice(1) : said
  if (!counted && pair?.text === 'pair' && of?.text === 'of' && !said.some(isWornInPairs)) {
    return { count: 2, pair: true, understood: [...understood, pair, of], strays }
  }
  const vague = said.find(isVague)
  if (!counted && vague && has(clause, 'each', 'per')) {
    askAbout(line, vague, 'does not say how many there are at that price. Write the number.')
  }
  return {
    count: counted ? countOf(line, counted) : isArticle(first) ? 1 : null,
    pair: false,
    understood,
    strays: strays.filter((number) => number !== counted),
  }
}

/** The "found" of "found 3 gems" and the "Room 4:" of "Room 4: 2 potions", after which a count still leads. */
function headingOf(clause: Phrase[]): Phrase[] {
  const at = clause.findIndex(({ kind }) => kind === 'number')
  const lead = clause.slice(0, Math.max(0, at))
  if (clause[at + 1]?.kind !== 'word' || isMeasure(clause[at + 1])) return []
  const isPlace = (word: Phrase): boolean =>
    isCash(word) || isContainer(word) || /^(room|area|hex) \d+$/.test(word.text)
  const heads = /^[:-]$/.test(lead.at(-1)?.text ?? '') && lead.slice(0, -1).every(isPlace)
  return heads || lead.every(isFinding) ? lead : []
}

/** "2 potions 1 scroll" is two things, though "2 rings with 3 stones" is one. */
function refuseSecondCount(line: string, clause: Phrase[], given: Span, numbers: Phrase[]): void {
  for (const number of numbers) {
    const at = clause.indexOf(number)
    const [before, after] = [clause[at - 1], clause[at + 1]]
    if (!before || number.start < given.start || after?.kind !== 'word') continue
    if (has([before], 'sum', 'each') || (isPlural(before) && !describes(before))) {
      const written = excerpt(line, spanning(before, number))
      const parted = `${excerpt(line, before)}, ${excerpt(line, number)}`
      ask(`"${written}" may run two things together. Put a comma between them.`, [
        rewrite(line, spanning(before, number), parted),
      ])
    }
  }
}

/** The "for" or "for the" of "20 gp each for the pelts", which is no part of their name. */
export function leadToThings(clause: Phrase[]): Phrase[] {
  const at = clause.findIndex(({ kind }) => kind === 'word')
  const price = clause.slice(0, at)
  if (clause[at]?.text !== 'for' || !has(price, 'sum') || !has(price, 'each', 'per')) return []
  return clause.slice(at, at + (clause[at + 1]?.text === 'the' ? 2 : 1))
}

/** "20 gp each for 3 pelts" may be the pelts, or what they fetched. */
function refusePaidFor(line: string, clause: Phrase[]): void {
  const [sum] = only(clause, 'sum')
  const lead = leadToThings(clause).at(-1)
  const [count, noun] = lead ? clause.slice(clause.indexOf(lead) + 1) : []
  if (!sum || count?.kind !== 'number' || noun?.kind !== 'word' || isMeasure(noun)) return
  const [things, price] = [excerpt(line, spanning(count, clause.at(-1))), excerpt(line, sum)]
  askWhich(
    line,
    spanning(clause[0] ?? sum, clause.at(-1)),
    'could be things, or coins paid for them',
    [`${things} worth ${price} each`, `${count.value} x ${price}`],
  )
}

/** The number within a name that a price goes by: "bag of 12 gems, 10 gp each", "5 lb at 2 gp per lb". */
function pricedBy(
  line: string,
  clause: Phrase[],
  given: Numbered | undefined,
  inner: Numbered[],
): Numbered | undefined {
  const next = (phrase: Phrase): Phrase | undefined => clause[clause.indexOf(phrase) + 1]
  const [per] = only(clause, 'per')
  const named = (word: Phrase | undefined): boolean =>
    per?.kind === 'per' && word?.kind === 'word' && stem(word.text) === stem(per.noun)
  if (per) {
    const measure = inner.find((number) => named(next(number)))
    if (measure ? given : !clause.some(named)) {
      const trouble = 'needs a number to multiply by. Write the whole sum, or how many there are.'
      askAbout(line, per, trouble)
    }
    if (measure) return measure
  }
  if (!has(clause, 'each', 'per')) return undefined
  const number = inner.find((one) => !isMeasure(next(one)) || (!given && one === clause[0]))
  if (!number || (given && given.value.gt(1) && !clause.some(isContainer))) return undefined
  const lead = clause.slice(0, clause.indexOf(number))
  if (!given && (lead.some(isContainer) || lead.at(-1)?.text === ':')) return number
  return askAbout(
    line,
    number,
    'may be how many there are at that price. Put the count first, as in "3 gems, 50 gp each".',
    given ? [] : [`x${excerpt(line, number)}`],
  )
}

function stem(noun: string): string {
  return noun.replace(/^pounds?$/, 'lb').replace(/(ies|ves|es|[sefy])$/, '')
}

/** A bare number is the count if a price follows it, or if it is bracketed after a plural. */
function countAmong(clause: Phrase[], [first, second]: Numbered[]): Numbered | undefined {
  if (!first) return undefined
  const at = clause.indexOf(first)
  const bracketed = clause[at - 1]?.text === '(' && clause[at + 1]?.text === ')'
  const priced = second !== undefined || has(clause.slice(at), 'sum')
  return priced || (bracketed && (isPlural(clause[at - 2]) || has(clause, 'sum')))
    ? first
    : undefined
}
