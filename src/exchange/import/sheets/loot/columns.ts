import { plain } from '../../../../campaign/names.ts'
import type { Ruleset } from '../../../../rules/ruleset/schema.ts'
import { coinFields, field, type Field } from '../headings.ts'
import type { MatchedColumn } from '../row.ts'

export const lootFields = (rules: Ruleset): Field[] => [
  field('item', 'Item', 'item name,items,loot,treasure,name,description,what,find,thing,source'),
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
  field('balance', 'Running balance', 'balance,running total,bal'),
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
  field('notes', 'Notes', 'note,comments,comment,remarks,memo'),
  ...coinFields(rules),
]

/** For a field that no heading names outright, the words that a heading of it may have. */
const KEYWORDS: [field: string, words: RegExp][] = [
  ['balance', /\b(balance|running|cumulative)\b/],
  ['total', /\b(sub)?total\b.*\b(value|worth|price)\b|\b(value|worth|price|line|row) total\b/],
  ['total', /^(deposits?|gained|earned|earnings|paid in|change)\b/],
  ['debit', /^(withdrawals?|withdrawn|paid out|spending)\b/],
  ['value', /^(?!.*\b(total|true|real|actual|xp)\b).*\b(value|worth|price)\b/],
  ['quantity', /^(number|num|pcs|units)$/],
  [
    'item',
    /\b(item|description|details?|source|entry|transaction|event|reason|object|encounter|location|place|where)\b/,
  ],
  ['notes', /\b(notes?|description|details?|comments?)\b/],
]

export function rematchLoot(columns: MatchedColumn[], rules: Ruleset): void {
  const has = (id: string): boolean => columns.some(({ field }) => field === id)
  const coins: [string, RegExp] = [`coin:${rules.money.standard}`, /^(coins?|cash|money)\b/]
  for (const [id, words] of [...KEYWORDS, coins]) {
    const column = columns.find(({ field, heading }) => !field && words.test(plain(heading)))
    if (column && !has(id)) Object.assign(column, { field: id, isByKeyword: true })
  }
  // In the first column, "#" only numbers the rows.
  const hash = columns.find(({ heading }) => /^(#|no\.?)$/i.test(heading.trim()))
  if (hash && columns.indexOf(hash) > 0 && !has('quantity')) hash.field = 'quantity'
  // Beside a value, an "Amount" is how many.
  const amount = columns.find(({ heading }) => /^(amount|amt)$/i.test(heading))
  if (amount && has('value') && !has('quantity')) amount.field = 'quantity'
}
