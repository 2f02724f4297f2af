import { z } from 'zod'
import type { Dice } from '../dice.ts'

/** A choice's id or some words, a number, the faces of a roll, or how many of each thing is bought. */
export const answer = z.union([
  z.string().max(2000),
  z.int(),
  z.array(z.number()).max(200),
  z.record(z.string(), z.int().min(0).max(1000)),
])
export type Answer = z.output<typeof answer>

/** What the GM decided in a level, by the key of each question. */
export const decisions = z.object({
  answers: z.record(z.string(), answer).default({}),
  /** The GM's reasons for allowing answers that the rules do not. */
  overrules: z.record(z.string(), z.string().trim().min(1).max(2000)).default({}),
})
export type Decisions = z.output<typeof decisions>

export interface Choice {
  id: string
  label: string
  /** What choosing it brings, in a few words. */
  detail?: string
  group?: string
  /** Why the rules do not allow it. */
  illegal?: string
}

/** Something that can be bought several times over, or ticked once where `most` is 1. */
export interface Ware {
  id: string
  label: string
  group?: string
  cost: number
  held: number
  most?: number
}

/** The part of the rules to which the GM can add, when the offer lacks what a player wants. */
export type Extensible = { lists: string[] } | 'skills'

export interface Asked {
  /** Unique within a level, and the same each time that the level is replayed. */
  key: string
  prompt: string
  /** A few words beside the prompt, such as a roll's risk. */
  hint?: string
  /** The level can be taken without an answer. */
  optional: boolean
  /** Why the recorded answer is not accepted. */
  problem?: string
  /** The answer breaks a rule, which the GM may overrule. `overruled` is their reason. */
  illegal?: boolean
  overruled?: string
  extensible?: Extensible
}

export interface ChoiceQuestion extends Asked {
  kind: 'choice'
  choices: Choice[]
  answer?: string
}

export interface RollQuestion extends Asked {
  kind: 'roll'
  dice: Dice
  answer?: number[]
  /** It has an outcome of its own, once it is rolled. */
  judged: boolean
  /** What the roll came to, and whether that is bad news. */
  outcome?: { text: string; grim: boolean }
}

export interface TextQuestion extends Asked {
  kind: 'text'
  answer?: string
}

export interface ColourQuestion extends Asked {
  kind: 'colour'
  /** Names by colour. The answer is one of these colours, or any other written as #rrggbb. */
  swatches: Record<string, string>
  answer?: string
}

export interface NumberQuestion extends Asked {
  kind: 'number'
  min: number
  max: number
  answer?: number
  /** The answer is this score's modifier, which the rules lack and will remember. */
  modifierOf?: number
}

export interface PurchaseQuestion extends Asked {
  kind: 'purchase'
  wares: Ware[]
  /** The points that there are to spend here; null where nothing is paid. */
  budget: number | null
  spent: number
  answer?: Record<string, number>
}

/** Nothing is recorded: the wizard shows the party's and the character's goals, for editing. */
export interface GoalsQuestion extends Asked {
  kind: 'goals'
  answer?: never
}

export type Question =
  | ChoiceQuestion
  | RollQuestion
  | TextQuestion
  | ColourQuestion
  | NumberQuestion
  | PurchaseQuestion
  | GoalsQuestion

/** One step of the wizard: what it asks, and what the answers so far bring. */
export interface Page {
  id: string
  title: string
  /** What the GM should know here, such as a piece of arithmetic. */
  notes: string[]
  questions: Question[]
  gains: string[]
}

export function isAnswered(question: Question): boolean {
  return !question.problem && (question.optional || question.answer !== undefined)
}
