import type { Ruleset } from '../../ruleset/schema.ts'
import type { Find } from '../readings.ts'

export interface Taker {
  id: number
  name: string
}

/** Those whom some words may name. */
export interface Takers {
  /** The living. `plainly` is set where the words can be nothing but a name. */
  called(words: string, plainly: boolean): Taker[]
  dead(words: string): Taker[]
  /** The living for whom the words may be a slip, likeliest first. */
  near(words: string, where: 'at the table' | 'anywhere'): Taker[]
}

/** What a line of treasure is read against. With only the rules, no name is known. */
export interface Context {
  rules: Ruleset
  takers?: Takers
  /** Whether an item of this name is magic. Undefined if neither the campaign nor its library says. */
  isMagic?(name: string): boolean | undefined
  /** The find that the line is typed over, whose magic outlasts a change of price. */
  was?: Find
}

export const FATES = ['home', 'left behind', 'lost'] as const
export type Fate = (typeof FATES)[number]

/** A find, with what its line says of it. */
export interface Handed {
  find: Find
  /** What became of it, if it did not come home. */
  befell?: Exclude<Fate, 'home'>
  taker?: Taker
  /** Its count and price as they were typed, where either is dice that have yet to be rolled. */
  unrolled?: { count: string; price: string }
}
