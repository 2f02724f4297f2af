import { coinage, type Coin } from '../money.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { Cursor, tokenize } from './tokens.ts'

export interface CoinWords {
  id: string
  /** Words such as "silver" or "crown" may instead describe a thing. */
  loose: boolean
}

const METALS = new Map(
  Object.entries({ pp: 'platinum', gp: 'gold', ep: 'electrum', sp: 'silver', cp: 'copper' }),
)
const SHORT = new Map(Object.entries({ g: 'gp', s: 'sp', c: 'cp', plat: 'pp' }))
const LONGEST_SPELLING = 5

const known = new WeakMap<Ruleset, Map<string, CoinWords>>()

function plurals(words: string): string[] {
  return [words, `${words}s`, words.replace(/y$/, 'ies'), words.replace(/penny$/, 'pence')]
}

function nameOf({ name }: Coin): string {
  const words = tokenize(name).map(({ text }) => text)
  return words.join(' ').replace(/ (piece|coin)s?$/, '')
}

/** Every way to write each coin. Where two coins could claim a spelling, the first to ask has it. */
function spellings(rules: Ruleset): Map<string, CoinWords> {
  const table = new Map<string, CoinWords>()
  const claim = (id: string, loose: boolean, ...written: string[]): void => {
    for (const words of written) if (!table.has(words)) table.set(words, { id, loose })
  }
  const claimName = (id: string, name: string): void => {
    claim(id, false, ...plurals(`${name} coin`), ...plurals(`${name} piece`))
    claim(id, true, ...plurals(name))
  }
  const { standard } = rules.money
  const coins = coinage(rules).toSorted(
    (a, b) => Number(b.id === standard) - Number(a.id === standard) || +a.foreign - +b.foreign,
  )
  for (const { id } of coins) claim(id, false, id)
  for (const [id, metal] of METALS) {
    claim(id, false, `${id}s`, `${id}'s`, ...plurals(`${metal} piece`), `${metal} pcs`)
    claim(id, true, `pieces of ${metal}`)
  }
  for (const coin of coins) claimName(coin.id, nameOf(coin))
  for (const coin of coins) claimName(coin.id, nameOf(coin).split(' ').at(-1) ?? coin.id)
  for (const [id, metal] of METALS) claimName(id, metal)
  for (const [short, id] of SHORT) claim(id, true, short)
  for (const { id } of coins) claim(id, true, `${id}s`)
  if (!METALS.has(standard)) claim(standard, true, 'coin', 'coins')
  return table
}

/** The longest run of words that names a coin: "gp", "gold pieces", "crowns". */
export function takeCoin(rules: Ruleset, cursor: Cursor): CoinWords | undefined {
  const table = known.get(rules) ?? spellings(rules)
  known.set(rules, table)
  const words = cursor.tokens.slice(cursor.at, cursor.at + LONGEST_SPELLING).map(({ text }) => text)
  for (let length = words.length; length > 0; length--) {
    const coin = table.get(words.slice(0, length).join(' '))
    if (coin) {
      cursor.at += length
      return coin
    }
  }
  return undefined
}

/** Whether a coin is named some tokens ahead. */
export function coinAhead(rules: Ruleset, cursor: Cursor, ahead = 0): CoinWords | undefined {
  const from = cursor.at
  cursor.at += ahead
  const coin = takeCoin(rules, cursor)
  cursor.at = from
  return coin
}

/** The coin that some words name, as "gold pieces" does. */
export function namesCoin(rules: Ruleset, words: string): string | undefined {
  const cursor = new Cursor(words)
  const last = cursor.tokens.findLastIndex((_, at) => coinAhead(rules, cursor, at))
  const isEnd = last >= cursor.tokens.length - 1 - Number(/(coin|piece)s?$/i.test(words))
  return last >= 0 && isEnd ? coinAhead(rules, cursor, last)?.id : undefined
}
