import type { Goods, LootEntry } from '../../../campaign/imports/entries.ts'
import { plain } from '../../../campaign/names.ts'
import { holdsSecret } from '../../../campaign/records/secret-names.ts'
import { fraction } from '../../../rules/exact.ts'
import { MOST_THINGS } from '../../../rules/lines/numbers.ts'
import type { Find } from '../../../rules/lines/readings.ts'
import { surely } from '../../../rules/lines/sure.ts'
import { fieldsIn, readTreasure } from '../../../rules/lines/treasure/read.ts'
import { moneyText, scaleMoney, toCoins, valueOf, type Money } from '../../../rules/money.ts'
import { refuse } from '../../../rules/refusal.ts'
import type { Ruleset } from '../../../rules/ruleset/schema.ts'
import { figure } from '../../../wording/words.ts'
import { fingerprintOf } from '../plan.ts'
import { coinFields, coinNamed, field } from './headings.ts'
import type { Row } from './row.ts'
import type { Importer } from './sheet.ts'

const PARTY =
  /^(the )?(party|group|all|everyone|shared|company|pool|fund|party (fund|loot|treasury)|unclaimed|nobody)$/
const MONEY =
  /^((loose|mixed|assorted|party) )?(coins|coin$|cash|money|currency)\b|^(reward|bounty|payment|wages|income|sale|refund)($| (from|for|of)\b)|^(sold|(opening|starting) (balance|funds|gold))\b|\b(reward|bounty|wages|of coins)$/
const YES = /^(true|yes|y|x|1|sold|[✓✔☑])$/i

/** The row's figures. `lot` is what all of it is worth, whichever column said so. */
function sumsOf(
  rules: Ruleset,
  row: Row,
  quantity: number,
  cautions: string[],
): { lot?: Money; spent?: Money } {
  const sumIn = (field: string): ReturnType<Row['money']> => {
    const text = row.text(field)
    if (!text || /[\p{N}#]|^(nan|-?inf)/iu.test(text)) return row.money(field)
    cautions.push(`"${text}" is not a sum, so it is not yet valued.`)
    return undefined
  }
  const each = sumIn('value')
  const worked = each && { ...each, sum: scaleMoney(each.sum, fraction(quantity)) }
  const [stated, debit] = [sumIn('total'), row.money('debit')]
  const isNil = (one: typeof stated): boolean => !one || valueOf(rules, one.sum).equals(0)
  const total = isNil(stated) && (worked || !isNil(debit)) ? undefined : stated
  if (
    worked &&
    total &&
    valueOf(rules, worked.sum).sub(valueOf(rules, total.sum)).abs().gt(fraction(quantity).div(100))
  ) {
    refuse(
      `${figure(quantity)} at ${row.text('value')} is not the ${row.text('total')} given for the row. Change one of them.`,
    )
  }
  const sum = total ?? worked
  if (debit?.negative && !isNil(debit))
    cautions.push(`"${row.text('debit')}" is read as money going out.`)
  if (sum?.negative && !isNil(debit)) refuse('It has both a sum below 0 and a debit. Keep one.')
  if (sum && (row.coins() || row.coins(true)))
    cautions.push('Its columns of single coins are left out, since it has a value.')
  return {
    lot: sum ? (sum.negative ? undefined : sum.sum) : row.coins(),
    spent: isNil(debit) ? (sum?.negative ? sum.sum : row.coins(true)) : debit?.sum,
  }
}

/** The find in the Item cell alone: "Chain mail x2", "300 sp", "3 gems worth 50 gp each". */
function written(rules: Ruleset, name: string, isPriced: boolean): Find {
  const asNamed: Goods = {
    kind: 'item',
    name,
    quantity: 1,
    price: null,
    magic: fieldsIn({ rules }, name)[0]?.magic ?? false,
  }
  if (!name) return { kind: 'coins', name, coins: {} }
  // A name with a secret in it is passed on unparsed, so that the campaign can refuse it.
  if (holdsSecret(name)) return asNamed
  const reading = readTreasure({ rules }, name)
  if (!reading.sure && (isPriced || !/\d/.test(name))) return asNamed
  const finds = surely(reading).map((handed) => handed.find)
  const [find, another] = finds
  if (another && !isPriced && finds.some((one) => one.kind === 'coins' || one.price)) {
    refuse(`"${name}" lists several finds. Give each a row of its own.`)
  }
  if (!find || another) return asNamed
  return find.kind === 'coins' || find.price || find.quantity > 1 ? find : asNamed
}

function findOf(
  rules: Ruleset,
  row: Row,
  said: Find,
  quantity: number,
  lot: Money | undefined,
): Find {
  const name = row.name('item')
  const coin = coinNamed(rules, name)
  if (coin && !lot && row.text('quantity'))
    return { kind: 'coins', name: '', coins: { [coin]: String(quantity) } }
  if (said.kind === 'coins') {
    const coins = scaleMoney(said.coins, fraction(quantity))
    if (!lot && !name) refuse('It names no item and no sum. Add one, or take the row out.')
    return {
      ...said,
      coins: lot && !valueOf(rules, lot).equals(valueOf(rules, coins)) ? lot : coins,
    }
  }
  const isSold = YES.test(row.text('sold'))
  const isMoney =
    coin ||
    MONEY.test(plain(name)) ||
    /^(coins?|cash|money|currency|income)$/.test(plain(row.text('category')))
  const price = lot ? scaleMoney(lot, fraction(1).div(quantity)) : said.price
  if (isSold && !price)
    refuse('It is marked as sold, but not for how much. Give the sum, or take the row out.')
  if (price && (isSold || isMoney)) {
    const label = isSold ? `Sold ${quantity > 1 ? `${figure(quantity)} ` : ''}${said.name}` : name
    return { kind: 'coins', name: label, coins: scaleMoney(price, fraction(quantity)) }
  }
  const magic = said.magic || /^magic/i.test(row.text('category')) || YES.test(row.text('magic'))
  return { ...said, quantity, price, magic }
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

export const loot: Importer = {
  second: 'value',
  fields: (rules) => [
    field('item', 'Item', 'item name,items,loot,treasure,name,description,what,find,thing'),
    field('quantity', 'Quantity', 'qty,count,quant,how many,number of items', true),
    field(
      'value',
      'Value of one',
      'value,unit value,value each,each,unit price,price each,value per item,price,worth,cost',
      true,
    ),
    field(
      'total',
      'Total or credit',
      'total,total value,credit,credits,total worth,total price,total cost,in,income,money in,received,amount',
      true,
    ),
    field('debit', 'Debit', 'debits,out,spent,expense,expenses,money out,paid', true),
    field(
      'holder',
      'Who holds it',
      'who,holder,held by,owner,carried by,carrier,who has it,claimed by,given to,character',
    ),
    field('session', 'Session', 'session no,session number,sess'),
    field('date', 'Date', 'game date,when,date found,day'),
    field('category', 'Category', 'type,kind'),
    field('sold', 'Sold', ''),
    field('magic', 'Magic', 'magical'),
    ...coinFields(rules),
  ],
  rematch(columns) {
    // Beside a value, an "Amount" is how many.
    const has = (id: string): boolean => columns.some(({ field }) => field === id)
    const amount = columns.find(({ heading }) => /^(amount|amt)$/i.test(heading))
    if (amount && has('value') && !has('quantity')) amount.field = 'quantity'
  },
  readings({ rules, choices }, headingOf) {
    const coin = coinFields(rules)
      .map(({ id }) => headingOf(id))
      .find(Boolean)
    const [value, total, sold] = [headingOf('value'), headingOf('total') ?? coin, headingOf('sold')]
    return [
      value && `${value} is read as the value of one item.`,
      total && `${total} is read as the value of the whole row.`,
      sold && `What is marked ${sold} comes in as coin.`,
      choices.earnXp
        ? 'It is logged in a new session, and earns XP when you settle that.'
        : "It earns no XP, since a roster's XP already counts it.",
    ].filter((sentence) => typeof sentence === 'string')
  },
  read({ rules }, row, cautions) {
    const name = row.name('item')
    const isPriced = ['value', 'total', 'debit', ...coinFields(rules).map(({ id }) => id)].some(
      (id) => row.text(id),
    )
    const said = written(rules, name, isPriced)
    const [inName, inColumn] = [
      said.kind === 'item' ? said.quantity : 1,
      row.whole('quantity', /^[x×]|[x×]$/gi),
    ]
    // "20 arrows" with a quantity of 2 is two such bundles, and keeps its name.
    const isBundle =
      said.kind === 'item' && inName > 1 && inColumn !== undefined && inColumn !== inName
    const quantity = inColumn ?? inName
    if (quantity < 1 || quantity > MOST_THINGS)
      row.refuse('quantity', `"${row.text('quantity')}" is not from 1 to a million.`)

    const { lot, spent = null } = sumsOf(rules, row, quantity, cautions)
    const find =
      spent && !lot
        ? null
        : findOf(rules, row, isBundle ? { ...said, name, price: null } : said, quantity, lot)
    for (const coins of [spent, find?.kind === 'coins' && find.coins]) {
      if (coins && toCoins(rules, coins).short.gt(0))
        refuse(`No coin is small enough to make up ${moneyText(rules, coins)}. Round it.`)
    }
    if (find?.kind === 'coins' && !spent && valueOf(rules, find.coins).equals(0))
      refuse('It comes to no coin at all. Give a sum, or take the row out.')
    if (!name && !spent) cautions.push('It names no item, so is taken as coin.')
    const coin = coinNamed(rules, name)
    if (coin && lot && !(coin in lot))
      cautions.push(
        `Its value is read as ${moneyText(rules, lot)}. If that is a count of coins, write ${coin} after it.`,
      )
    const session = row.text('session').replace(/^(\d+)(\.0+)?$/, 'Session $1')
    const holder = row.name('holder')
    const entry: LootEntry = {
      kind: 'loot',
      name,
      find,
      spent,
      holder: PARTY.test(plain(holder)) || !plain(holder) ? '' : holder,
      when: [session, row.text('date')].filter(Boolean).join(', '),
    }
    const detail = detailOf(rules, entry)
    const figures = [find?.kind === 'coins' ? find.coins : [find?.quantity, find?.price], spent]
    // Who holds it is no part of the fingerprint: an item that has changed hands is the same item.
    return {
      entry,
      label: find?.name || name || 'Coins',
      detail,
      fingerprint: fingerprintOf('loot', plain(name), session || entry.when, figures),
    }
  },
}
