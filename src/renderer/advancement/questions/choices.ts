import type { Choice } from '../../../rules/advancement/questions.ts'
import { matches } from '../../../wording/matching.ts'

export function startsWith({ label }: Choice, typed: string): boolean {
  return label.toLowerCase().startsWith(typed.trim().toLowerCase())
}

/** The choices that fit the words, the likeliest first: legal, and beginning as typed. */
export function fitting(choices: Choice[], typed: string): Choice[] {
  const rank = (choice: Choice): number =>
    (startsWith(choice, typed) ? 0 : 2) + (choice.illegal ? 1 : 0)
  return choices.filter(({ label }) => matches(typed, label)).sort((a, b) => rank(a) - rank(b))
}

/** Under their headings, with the illegal ones apart. */
export function grouped(choices: Choice[]): Map<string, Choice[]> {
  return Map.groupBy(choices, ({ illegal, group }) =>
    illegal ? 'Against the rules' : (group ?? 'Choose one'),
  )
}
