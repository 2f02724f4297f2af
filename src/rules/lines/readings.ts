import { z } from 'zod'
import { exact } from '../exact.ts'
import type { Money } from '../money.ts'
import type { Span } from './tokens.ts'

/** A heap of coins, or some number of one thing. */
export type Find =
  | { kind: 'coins'; coins: Money; /** Such as "Coffer"; empty for bare coins. */ name: string }
  | {
      kind: 'item'
      name: string
      quantity: number
      /** Of one; null until valued. */ price: Money | null
      magic: boolean
    }

/** What a foe's XP is worked out from. */
export const rating = z.discriminatedUnion('by', [
  z.object({
    by: z.literal('hit-dice'),
    dice: exact,
    modifier: z.int().default(0),
    specials: z.int().min(0).default(0),
  }),
  z.object({ by: z.literal('challenge'), challenge: exact }),
  z.object({ by: z.literal('xp'), xp: z.int().min(0) }),
])
export type Rating = z.output<typeof rating>

export interface Foe {
  name: string
  count: number
  /** Of one; null until rated. */
  rating: Rating | null
}

/** The best reading of a line that is not sure: a row of fields for each thing on it. */
export interface Proposal<Fields> {
  rows: Fields[]
  doubtful: { row: number; field: string }[]
}

/** Nothing is made of a line that is not sure until the GM confirms it. */
export interface Doubt<Fields = never> {
  /** The cause, quoting the words in doubt. */
  question: string
  /** What to write so that it is sure, the proposal's own first. Each may be several lines. */
  readings: string[]
  proposal?: Proposal<Fields>
}

export interface Sure<Meaning> {
  sure: true
  meaning: Meaning
  /** Dice on the line that have yet to be rolled. The meaning has their average meanwhile. */
  dice?: Span[]
}

export type Reading<Meaning, Fields = never> = Sure<Meaning> | ({ sure: false } & Doubt<Fields>)

/** A row of fields as a line that is sure, or else the field that prevents it. */
export type Written<Fields> = { line: string } | { field: keyof Fields & string; problem: string }
