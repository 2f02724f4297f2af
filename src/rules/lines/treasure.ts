import { addMoney, type Money } from '../money.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { refuseHanding } from './addresses.ts'
import { clausesOf } from './clauses.ts'
import { ask, askAbout, askWhich, excerpt, toReading } from './doubt.ts'
import { findOf } from './find.ts'
import { trailsSum } from './heaps.ts'
import { soundsMagic } from './magic.ts'
import { quoted, unquoted } from './names.ts'
import { has, spanOf, type Clause, type Phrase } from './phrases.ts'
import { phrasesOf } from './phrasing.ts'
import { withCoin, writeMoney } from './price.ts'
import type { Find, Reading } from './readings.ts'
import { checked } from './sums.ts'
import { isPlace, isPlural } from './vocabulary.ts'

/** Reads a line of treasure as a GM types it. Usually it is one find, but it may list several. */
export function readTreasure(rules: Ruleset, written: string): Reading<Find[]> {
  return toReading(written, (tidy) => {
    const line = withCoin(rules, unquoted(tidy))
    const finds: Find[] = []
    const clauses = clausesOf(line, phrasesOf(rules, line))
    for (const [at, clause] of clauses.entries()) {
      refuseHanding(line, clause)
      refuseSpacedPrice(line, clause)
      const [last, find] = [finds.at(-1), findOf(rules, line, clause)]
      if (last?.kind === 'item' && find.kind === 'coins' && !find.name) {
        const from = spanOf(clauses[at - 1] ?? []).end
        refuseFurtherPrice(
          { rules, line, span: spanOf(clause), phrases: clause },
          find.coins,
          last,
          from,
        )
      }
      if (last?.kind === 'coins' && find.kind === 'coins' && !find.name) {
        last.coins = checked(line, { start: 0, end: line.length }, addMoney(last.coins, find.coins))
      } else {
        finds.push(find)
      }
    }
    if (finds.length === 0) ask('There is no treasure here. Write a sum or the name of a thing.')
    return finds
  })
}

/** A bare sum after an item, which ended at `from`, may price more of it: "gems: 50 gp, 100 gp". */
function refuseFurtherPrice(
  { rules, line, span, phrases }: Clause,
  coins: Money,
  item: Find & { kind: 'item' },
  from: number,
): void {
  const trouble = 'could be more of the same, or coins'
  const written = excerpt(line, span)
  const same = `${item.name} ${written}`
  if (has(phrases, 'count')) askWhich(line, span, trouble, [same, writeMoney(rules, coins)])
  const joined = { start: from, end: span.end }
  const isListed =
    item.quantity === 1 && isPlural({ text: item.name }) && /^( and|,)/.test(excerpt(line, joined))
  if (isListed && Object.keys(coins).every((coin) => item.price?.[coin])) {
    const remedy = 'Name each thing, or write a semicolon before coins.'
    askAbout(line, joined, `${trouble}. ${remedy}`, [`, ${same}`, `; ${written}`])
  }
}

/** "2 100gp gems" may be two gems, though "2 100 gp" alone is surely 2,100. */
function refuseSpacedPrice(line: string, clause: Phrase[]): void {
  for (const [at, sum] of clause.entries()) {
    if (sum.kind !== 'sum' || !/^\d+ [1-9]\d\d(?! ?\d)/.test(sum.text)) continue
    const [before, after] = [clause[at - 1], clause[at + 1]]
    const beside = at === 0 ? after : before
    if (beside?.kind !== 'word' || isPlace(beside) || /^(of|with|\w+ing)$/.test(beside.text))
      continue
    const written = excerpt(line, sum)
    const others = [written.replace(' ', ','), written.replace(' ', ' x ')]
    askWhich(line, sum, 'could be one sum, or a count and a price', others)
  }
}

/**
 * A line that reads back as the same find. The name is put in quotation marks only if it must be.
 * `findsIn` is how the line will be read, where that is by more than this grammar.
 */
export function writeTreasure(
  rules: Ruleset,
  find: Find,
  findsIn = (line: string): Find[] => {
    const reading = readTreasure(rules, line)
    return reading.sure ? reading.meaning : []
  },
): string {
  const lines = find.kind === 'coins' ? coinLines(rules, find) : itemLines(rules, find)
  const readsBack = (line: string): boolean =>
    gistOf(rules, findsIn(line)) === gistOf(rules, [find])
  return lines.find(readsBack) ?? lines.at(-1) ?? ''
}

function coinLines(rules: Ruleset, { name, coins }: Find & { kind: 'coins' }): string[] {
  const sum = writeMoney(rules, coins)
  if (!name) return [sum]
  return [
    ...(trailsSum(name) ? [] : [`${name} of ${sum}`]),
    `${sum} ${name}`,
    `${sum} (${name})`,
    `${sum} (${quoted(name)})`,
    `${quoted(name)} holding ${sum}`,
  ]
}

function itemLines(rules: Ruleset, item: Find & { kind: 'item' }): string[] {
  const { name, quantity, price, magic } = item
  const mark = magic === soundsMagic(name) ? '' : magic ? ' (magic)' : ' (not magic)'
  const worth = price ? ` worth ${writeMoney(rules, price)}${quantity > 1 ? ' each' : ''}` : ''
  const starts = [quantity > 1 ? `${quantity} ${name}` : name, `${name} x${quantity}`]
  return [...starts, `${quantity}x ${quoted(name)}`].map((start) => start + mark + worth)
}

function gistOf(rules: Ruleset, finds: Find[]): string {
  const gists = finds.map((one) => {
    const money = one.kind === 'coins' ? one.coins : one.price
    const thing = one.kind === 'item' && [one.quantity, one.magic]
    return [one.name, thing, money && writeMoney(rules, money)]
  })
  return JSON.stringify(gists)
}
