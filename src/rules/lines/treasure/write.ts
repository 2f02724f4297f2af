import type { Ruleset } from '../../ruleset/schema.ts'
import { hasDice } from '../dice.ts'
import { quoted } from '../names.ts'
import { tidyLine } from '../paste.ts'
import { readMoney, writeMoney } from '../price.ts'
import type { Find, Written } from '../readings.ts'
import type { Context, Handed } from './context.ts'
import { meaningOf, readCount, type FindFields } from './fields.ts'
import { parse } from './sure.ts'

/** Whether a heap's name reads on from its sum, as "in a chest" does, rather than leading to it. */
export function trailsSum(name: string): boolean {
  return /^(in|inside|within|from|on|under|beneath|behind|at|among|for|by|near|beside|below|atop|to|hidden|buried|stashed|scattered|found|stolen|looted|taken|loose) \S/.test(
    name,
  )
}

function coinLines(name: string, sum: string): string[] {
  if (!name) return [sum]
  const plain = trailsSum(name) ? [`${sum} ${name}`] : [`${name} of ${sum}`, `${name}: ${sum}`]
  return [...plain, `${sum} (${name})`, `${sum} (${quoted(name)})`]
}

/** The plainest first. The last is sure whatever the name. */
function itemLines(name: string, count: string, worth: string, magic: boolean): string[] {
  const marked = hasDice(count)
    ? [`${quoted(name)} x ${count}`]
    : [`${name} x${count}`, `${count}x ${quoted(name)}`]
  // Someone by that name may yet join the party.
  const mayNameTaker = /(\b(to|for) |\()\p{Lu}/u.test(name)
  const named = mayNameTaker
    ? marked.slice(-1)
    : [count === '1' ? name : `${count} ${name}`, ...marked]
  return named.flatMap((start) =>
    ['', magic ? ' (magic)' : ' (not magic)'].map((mark) => `${start}${mark}${worth}`),
  )
}

function gistOf(rules: Ruleset, { find, befell, taker }: Handed): string {
  const money = find.kind === 'coins' ? find.coins : find.price
  const thing = find.kind === 'item' && [find.quantity, find.magic]
  return JSON.stringify([find.name, thing, money && writeMoney(rules, money), befell, taker?.id])
}

/** The plainest line that is sure and means this. Dice and a price for the lot are kept `asTyped`. */
function lineFor(context: Context, handed: Handed, asTyped: Partial<FindFields> = {}): string {
  const { rules } = context
  const { find, befell, taker } = handed
  const money = find.kind === 'coins' ? find.coins : find.price
  const sum = asTyped.price ?? (money ? writeMoney(rules, money) : '')
  const count = asTyped.count ?? String(find.kind === 'item' ? find.quantity : 1)
  const per = count === '1' ? '' : asTyped.per === 'all' ? ' in all' : ' each'
  const lines =
    find.kind === 'coins'
      ? coinLines(find.name, sum)
      : itemLines(find.name, count, sum && ` worth ${sum}${per}`, find.magic)
  const remarks = `${befell ? `, ${befell}` : ''}${taker ? `${befell ? ',' : ''} to ${taker.name}` : ''}`
  // It must stay sure in a campaign that knows no item by its name.
  const readsBack = (line: string): boolean =>
    [context, { ...context, isMagic: undefined }].every((known) => {
      const [read, another] = parse(known, tidyLine(line)).sure?.meaning ?? []
      return read && !another && gistOf(rules, read) === gistOf(rules, handed)
    })
  const whole = lines.map((line) => line + remarks)
  return whole.find(readsBack) ?? whole.at(-1) ?? ''
}

/** A line that reads back as the same find. The name is put in quotation marks only if it must be. */
export function writeTreasure(context: Context, find: Find): string {
  return lineFor(context, { find })
}

export function writeFields(context: Context, fields: FindFields): Written<FindFields> {
  const meant = meaningOf(context, fields)
  if ('field' in meant) return { field: meant.field, problem: meant.question }
  const { kind, count, price, per } = fields
  if (!meant.unrolled && (kind === 'coins' || per === 'each'))
    return { line: lineFor(context, meant) }
  if (kind === 'coins' && count !== '1' && per === 'each') {
    return { field: 'count', problem: 'Write the dice in the sum, as in 2d6x100 gp.' }
  }
  const { rules } = context
  const [sum, number] = [readMoney(rules, price), readCount(count)]
  const withCoin = /\p{L}$/u.test(price) ? price : `${price} ${rules.money.standard}`
  const asTyped = {
    count: hasDice(count) || !number.sure ? count : String(number.meaning),
    price: !sum.sure ? '' : sum.dice ? withCoin : writeMoney(rules, sum.meaning),
    per,
  }
  return { line: lineFor(context, meant, asTyped) }
}
