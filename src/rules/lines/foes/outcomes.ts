import { z } from 'zod'

/** Every way of overcoming a foe earns the same XP. */
export const outcome = z.enum(['slain', 'outwitted', 'driven off', 'captured', 'won over'])
export type Outcome = z.output<typeof outcome>

const WORDS: Record<Outcome, string> = {
  slain: 'slain,dead,dies,died,killed',
  outwitted: 'outwitted',
  'driven off': 'driven off,fled,flee,flees,ran away,runs away,routed',
  captured: 'captured,surrender,surrenders,surrendered',
  'won over': 'won over',
}

/** The words that surely say what became of a foe, on its line or in a fight. */
export const OUTCOMES = new Map(
  outcome.options.flatMap((one) => WORDS[one].split(',').map((word) => [word, one] as const)),
)
