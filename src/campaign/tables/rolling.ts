import { leafOf, nameKey } from '../../markdown/links.ts'
import { extremesOf, roll, type Roll } from '../../rules/dice-expression.ts'
import { sumOf } from '../../rules/exact.ts'
import { Refusal, refuse } from '../../rules/refusal.ts'
import { rangeText, readTable, rowFor, type RandomTable } from '../../rules/tables/table.ts'
import { figure } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { found } from '../inputs.ts'
import { bearerOf, resolve } from '../search/links.ts'
import { piecesOf, type Piece } from './results.ts'

const MOST_ROLLS = 500
/** A long result counts as several rolls against the limit, which bounds the output. */
const LETTERS_A_ROLL = 1000

export interface TableRef {
  id: number
  name: string
}

export interface TableRoll {
  /** Markdown. */
  result: string
  /** Every roll that it took, in order. */
  rolls: (Roll & { table: string | null })[]
}

export function tableOf({ store }: Campaign, id: number): TableRef & { body: string } {
  return found(store.get('SELECT id, name, body FROM random_table WHERE id = ?', id), 'table')
}

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, find: () => Value): Value {
  if (!known.has(key)) known.set(key, find())
  return known.get(key) as Value
}

/** Rolls on a campaign's tables, reading each only once. */
export class Roller {
  readonly #campaign: Campaign
  readonly #tables = new Map<number, TableRef & RandomTable>()
  readonly #targets = new Map<string, ReturnType<typeof resolve>>()
  readonly #most = new Map<number, number>()
  readonly #rolls: TableRoll['rolls'] = []

  constructor(campaign: Campaign) {
    this.#campaign = campaign
  }

  roll(id: number): TableRoll {
    this.#mostRolls([id])
    return { result: this.#resultOf(id), rolls: this.#rolls }
  }

  refusalOf(id: number): string | null {
    try {
      this.#mostRolls([id])
      return null
    } catch (error) {
      if (error instanceof Refusal) return error.message
      throw error
    }
  }

  /** Links that look as if they should roll on a table, and do not. */
  strayLinks(id: number): string[] {
    const targets = this.#table(id)
      .rows.flatMap((row) => piecesOf(row.result))
      .flatMap((piece) => (piece.kind === 'link' && !this.#linked(piece) ? piece.target : []))
    return [...new Set(targets)].flatMap((target) => {
      const qualified = `Tables/${leafOf(target)}`
      if (bearerOf(this.#campaign.store, nameKey(qualified)))
        return `[[${target}]] does not lead to the table of that name. Write [[${qualified}]] to roll on it.`
      return this.#targets.get(target) ? [] : `Nothing is called “${target}”, so it is not rolled.`
    })
  }

  #table(id: number): TableRef & RandomTable {
    return remembered(this.#tables, id, () => {
      const { name, body } = tableOf(this.#campaign, id)
      return { id, name, ...readTable(body) }
    })
  }

  #linked({ target }: { target: string }): number | undefined {
    const text = remembered(this.#targets, target, () => resolve(this.#campaign.store, target))
    return text?.source === 'table' ? text.id : undefined
  }

  /** Looks down every row, so that a refusal never depends on how the dice fall. */
  #mostRolls(path: number[]): number {
    const [first = 0, id = 0] = [path[0], path.at(-1)]
    const { name, rows } = this.#table(id)
    const loop = path.slice(path.indexOf(id) + 1, -1)
    if (path.indexOf(id) < path.length - 1) {
      const way = loop.map((each) => `“${this.#table(each).name}”`).join(', then ')
      refuse(`“${name}” rolls on itself${way && `, by way of ${way}`}. Take out one of the links.`)
    }
    if (rows.length === 0) refuse(`“${name}” has no rows yet. Paste or type a list into it.`)
    const mostFor = (piece: Piece, range: string): number => {
      const highest = (dice: string): number => highestOf(dice, `“${name}”, row ${range}`)
      if (piece.kind === 'dice') highest(piece.text)
      if (piece.kind !== 'link')
        return Number(piece.kind === 'dice') + piece.text.length / LETTERS_A_ROLL
      const [linked, times] = [this.#linked(piece), highest(piece.times ?? '1')]
      return linked
        ? times * this.#mostRolls([...path, linked])
        : piece.text.length / LETTERS_A_ROLL
    }
    const most =
      path.length > MOST_ROLLS
        ? Infinity
        : remembered(this.#most, id, () =>
            rows
              .map(
                (row) => 1 + sumOf(piecesOf(row.result), (each) => mostFor(each, rangeText(row))),
              )
              .reduce((a, b) => Math.max(a, b)),
          )
    if (most > MOST_ROLLS) {
      refuse(
        `One roll on “${this.#table(first).name}” could lead to over ${figure(MOST_ROLLS)} more. Roll fewer times on other tables.`,
      )
    }
    return most
  }

  #resultOf(id: number): string {
    const table = this.#table(id)
    const face = this.#throw(table.die, table.name)
    const row =
      rowFor(table, face) ??
      refuse(
        `“${table.name}” has no row for ${face}, which was rolled. Fill the gap, or roll again.`,
      )
    return piecesOf(row.result)
      .map((piece) => this.#spell(piece))
      .join('')
  }

  #spell(piece: Piece): string {
    if (piece.kind !== 'link')
      return piece.kind === 'dice' ? figure(this.#throw(piece.text)) : piece.text
    const linked = this.#linked(piece)
    const times = piece.times?.includes('d') ? this.#throw(piece.times) : Number(piece.times ?? 1)
    if (!linked) return piece.times ? `${figure(times)} × ${piece.link}` : piece.link
    return Array.from({ length: times }, () => this.#resultOf(linked)).join(', ')
  }

  #throw(dice: string, table: string | null = null): number {
    const rolled = roll(dice, this.#campaign.environment.random)
    this.#rolls.push({ ...rolled, table })
    return rolled.total
  }
}

function highestOf(dice: string, place: string): number {
  try {
    return extremesOf(dice)[1]
  } catch (error) {
    if (error instanceof Refusal) refuse(`${place}: ${error.message}`)
    throw error
  }
}

export function rollTable(campaign: Campaign, { id }: { id: number }): TableRoll {
  return new Roller(campaign).roll(id)
}
