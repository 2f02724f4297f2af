import type { LootEntry } from '../../../../campaign/imports/entries.ts'
import { plain } from '../../../../campaign/names.ts'
import { holdsSecret, NO_SECRETS } from '../../../../campaign/records/secret-names.ts'
import { hasDice } from '../../../../rules/lines/dice.ts'
import { MOST_THINGS } from '../../../../rules/lines/numbers.ts'
import type { Find } from '../../../../rules/lines/readings.ts'
import type { Noun } from '../../../../rules/lines/treasure/noun.ts'
import { hintedFate } from '../../../../rules/lines/treasure/proposal/fate.ts'
import { moneyText, scaleMoney, toCoins, valueOf, type Money } from '../../../../rules/money.ts'
import { refuse } from '../../../../rules/refusal.ts'
import type { Ruleset } from '../../../../rules/ruleset/schema.ts'
import { figure } from '../../../../wording/words.ts'
import { fingerprintOf, hashOf, type ParsedRecord } from '../../plan.ts'
import type { ImportContext } from '../../planning.ts'
import { coinFields } from '../headings.ts'
import { holderWritten } from '../holders.ts'
import type { Row } from '../row.ts'
import type { Importer } from '../sheet.ts'
import { lootFields, rematchLoot } from './columns.ts'
import { coinsOf, isCoinRow, YES } from './kind.ts'
import { findWritten, itemNamed, nounOf } from './name.ts'
import { OPENING, sumsOf, type Sums } from './sums.ts'
import { checkTotals } from './totals.ts'

function isMagic({ choices }: ImportContext, row: Row, noun: Noun, isPriced: boolean): boolean {
  const isMarked = YES.test(row.text('magic')) || /^magic/i.test(row.text('category'))
  const isCleared = /^(false|no|n)$/i.test(row.text('magic'))
  const known = isMarked || (isCleared ? false : noun.magic)
  if (known === undefined && isPriced && choices.earnXp)
    row.doubt('It may be magic, which changes the XP that it earns.', 'magic')
  return row.choice.magic ?? known ?? noun.guess().magic
}

function findOf(context: ImportContext, row: Row, said: Find, quantity: number, sums: Sums): Find {
  const { rules } = context
  const name = row.name('item')
  const inName = said.kind === 'coins' ? said.coins : said.price
  const lot = sums.lot ?? (inName && name ? scaleMoney(inName, quantity) : undefined)
  const coins = coinsOf(rules, row, quantity, { ...sums, lot })
  const isSold = YES.test(row.text('sold'))
  if (!lot && !name) refuse('It names no item and no sum. Add one, or take the row out.')
  if (isSold && !lot && row.choice.as !== 'item')
    refuse('It is marked as sold, but not for how much. Give the sum, or take the row out.')

  const noun = nounOf(context, said.name)
  const isCoin =
    said.kind === 'coins' || (sums.lot ? isCoinRow(rules, row, sums, noun) : isSold || !lot)
  if (coins && (row.choice.as ? row.choice.as === 'coin' : isCoin)) {
    if (said.kind === 'coins') {
      const isSame = valueOf(rules, coins).equals(valueOf(rules, said.coins).mul(quantity))
      if (name && !isSame) row.doubt(`The sum in "${name}" is not the one given for the row.`)
      return { ...said, coins: isSame ? scaleMoney(said.coins, quantity) : coins }
    }
    const sale = `Sold ${quantity > 1 ? `${figure(quantity)} ` : ''}${said.name}`
    return { kind: 'coins', name: isSold ? sale : name, coins }
  }
  if (row.choice.as === 'coin') refuse('It has no sum, so cannot be coin.')
  const price = coins ? scaleMoney(coins, `1/${quantity}`) : null
  const magic = isMagic(context, row, noun, price !== null)
  const isMarked = said.kind === 'item' && said.magic && noun.magic === undefined
  return {
    kind: 'item',
    name: (said.name || name || 'Coins').replace(/ \(magic\)$/i, ''),
    quantity,
    price,
    magic: row.choice.magic ?? (magic || isMarked),
  }
}

function detailOf(rules: Ruleset, { find, spent }: LootEntry): string {
  const parts = spent ? [`${moneyText(rules, spent)} paid out`] : []
  if (find?.kind === 'coins') parts.unshift(`${moneyText(rules, find.coins)} in coin`)
  else if (find) {
    const count = find.quantity > 1 ? `${figure(find.quantity)} × ` : ''
    const worth = find.price ? moneyText(rules, find.price) : 'not yet valued'
    parts.unshift(`${count}${worth}${find.magic ? ', magic' : ''}`)
  }
  return parts.join(' · ')
}

/**
 * The figures that a row is known by, its own first. An earlier import may have taken it as the
 * other of coin and item, or passed over a column or a count in its name.
 */
function figuresOf(
  row: Row,
  { find, spent }: LootEntry,
  quantity: number,
  { lot }: Sums,
): unknown[] {
  const own = find?.kind === 'coins' ? find.coins : [find?.quantity, find?.price]
  const worth =
    find?.kind === 'coins' ? find.coins : find?.price && scaleMoney(find.price, quantity)
  const asEither = (sum?: Money | null): unknown[] =>
    sum ? [sum, [quantity, scaleMoney(sum, `1/${quantity}`)]] : []
  const others = [...asEither(worth), ...asEither(lot)]
  if (quantity > 1 && !row.text('quantity') && lot)
    others.push([1, row.text('total') ? lot : scaleMoney(lot, `1/${quantity}`)])
  if (row.doubts.some(({ question }) => question === OPENING)) others.push([quantity, null])
  const figures = [own, ...others].map((one) => [one, spent])
  if (!row.isByKeyword) return figures
  const uncounted = lot
    ? [
        [1, lot],
        [1, scaleMoney(lot, `1/${quantity}`)],
      ]
    : []
  return [...figures, ...[own, [quantity, null], [1, null], ...uncounted].map((one) => [one, null])]
}

function read(context: ImportContext, row: Row, cautions: string[]): ParsedRecord {
  const { rules } = context
  const name = row.name('item')
  if (holdsSecret(name)) refuse(NO_SECRETS)
  const written = findWritten(context, name)
  const inName = written.find.kind === 'item' ? written.find.quantity : 1
  const inColumn = row.count('quantity')
  // "20 arrows" with a quantity of 2 is two such bundles, and keeps its name.
  const isBundle = inName > 1 && inColumn !== undefined && inColumn !== inName
  const said = isBundle ? itemNamed(name) : written.find
  const quantity = inColumn ?? inName
  if (quantity < 1 || quantity > MOST_THINGS)
    row.refuse('quantity', `"${row.text('quantity')}" is not from 1 to a million.`)

  const sums = sumsOf(context, row, quantity, cautions)
  const { spent = null } = sums
  const hasSum = Boolean(sums.lot ?? spent)
  if (written.problem && !hasSum) refuse(written.problem)
  const find = spent && !sums.lot ? null : findOf(context, row, said, quantity, sums)
  // Beside a sum of coin, the name is only a memo.
  if (find && (find.kind === 'item' || !hasSum)) {
    if (written.question && (!isBundle || hasDice(name))) row.doubt(written.question)
    if (written.befell) row.doubtAdding(`It seems to have been ${written.befell}.`)
  }
  const note = row.text('notes')
  if (find?.kind === 'item' && (hintedFate(note, false) ?? /^(sold|given)\b/i.test(note))) {
    row.doubtAdding(`Its note says “${note}”, so the party may not have it.`)
  }
  for (const coins of [spent, find?.kind === 'coins' && find.coins]) {
    if (coins && toCoins(rules, coins).short.gt(0))
      refuse(`No coin is small enough to make up ${moneyText(rules, coins)}. Round it.`)
  }
  if (find?.kind === 'coins' && !spent && valueOf(rules, find.coins).equals(0))
    refuse('It comes to no coin at all. Give a sum, or take the row out.')

  const session = row.text('session').replace(/^(\d+)(\.0+)?$/, 'Session $1')
  const entry: LootEntry = {
    kind: 'loot',
    name,
    find,
    spent,
    holder: holderWritten(row.name('holder')),
    when: [session, row.text('date')].filter(Boolean).join(', '),
    note,
  }
  if (find?.kind !== 'item' && entry.note.length > 400)
    cautions.push("A ledger's note holds 500 characters, so the end of this one may be lost.")
  // Who holds it is no part of the fingerprint: an item that has changed hands is the same item.
  const stem = fingerprintOf('loot', plain(name), session || entry.when)
  const figures = new Map(
    figuresOf(row, entry, quantity, sums).map((one) => [JSON.stringify(one), one]),
  )
  const [fingerprint = '', ...aliases] = [...figures.values()].map(
    (one) => `${stem}:${hashOf(one)}`,
  )
  return {
    entry,
    label: find?.name || name || 'Coins',
    detail: detailOf(rules, entry),
    fingerprint,
    aliases,
  }
}

export const loot: Importer = {
  second: 'value',
  fields: lootFields,
  rematch: rematchLoot,
  readings({ rules, choices }, headingOf) {
    const coin = coinFields(rules)
      .map(({ id }) => headingOf(id))
      .find(Boolean)
    const [value, total, sold] = [headingOf('value'), headingOf('total') ?? coin, headingOf('sold')]
    return [
      value && `${value} is read as the value of one item.`,
      total && `${total} is read as the value of the whole row.`,
      sold && `What is marked ${sold} comes in as coin.`,
      headingOf('notes') && 'Notes are kept from players.',
      choices.earnXp
        ? 'It is logged in a new session, and earns XP when you settle that. What is paid out of its coin is paid then.'
        : "It earns no XP, since a roster's XP already counts it.",
    ].filter((sentence) => typeof sentence === 'string')
  },
  read,
  review: checkTotals,
}
