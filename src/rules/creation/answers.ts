// Answers the questions that a ruleset's own steps put to a new character.
import { openSheet, type Opening } from '../advancement/opening.ts'
import type { Answer, ChoiceQuestion, Decisions, Question } from '../advancement/questions.ts'
import { rollDice, type Random } from '../dice.ts'
import { classOf } from '../ruleset/lookup.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { oneOf, preferring } from './chance.ts'

interface Answering {
  rules: Ruleset
  opening: Opening
  random: Random
  /** No pick was made beforehand, so an optional one that is empty was not emptied on purpose. */
  isFresh: boolean
}

function choose(
  { rules, opening, random, isFresh }: Answering,
  { choices, optional, extensible }: ChoiceQuestion,
): string | undefined {
  const { favours = [], without = [] } = classOf(rules, opening.classes[0]?.id ?? '').creation ?? {}
  const legal = choices.flatMap(({ id, illegal }) => (illegal || without.includes(id) ? [] : id))
  const isAbility = (id: string): boolean => rules.abilities.list.some((each) => each.id === id)
  if (!extensible && legal.every(isAbility)) {
    // Near the ceiling, it would leave no room for a boost from the class.
    const roomy = preferring(legal, (id) => (opening.abilities[id] ?? 0) < rules.abilities.max - 1)
    return favours.find((id) => roomy.includes(id)) ?? oneOf(roomy, random)
  }

  // A later step may already hold an option, which this one cannot see.
  const held = Object.values(opening.decisions.answers)
  const fresh = preferring(legal, (id) => !held.includes(id))
  if (!optional) return oneOf(fresh, random)
  if (!isFresh) return undefined
  const { grants = [], lists = [] } = rules.creation ?? {}
  const offered = typeof extensible === 'object' ? extensible.lists : []
  return offered.some((id) => lists.includes(id))
    ? oneOf(fresh, random)
    : legal.find((id) => grants.includes(id))
}

/** Words, and what is bought with points, are left to the player. */
function answerTo(answering: Answering, question: Question): Answer | undefined {
  const { random } = answering
  if (question.kind === 'choice') return choose(answering, question)
  if (question.kind === 'roll') return rollDice(question.dice, random)
  return question.kind === 'colour' ? oneOf(Object.keys(question.swatches), random) : undefined
}

/** Keeps each answer that is still asked for, and gives the others, in the order of the steps. */
export function answerAll(rules: Ruleset, given: Opening, random: Random): Decisions {
  const opening = structuredClone(given)
  const { answers, overrules } = opening.decisions
  const isFresh = Object.values(answers).every((answer) => typeof answer !== 'string')
  const met = new Set<string>()
  const ask = (): Question[] => openSheet(rules, opening).pages.flatMap((page) => page.questions)
  const isOpen = ({ key, answer }: Question): boolean => answer === undefined && !met.has(key)

  // An answer may bring further questions, or rule out another's choices.
  let questions = ask()
  for (let next = questions.find(isOpen); next; next = questions.find(isOpen)) {
    met.add(next.key)
    const answer = answerTo({ rules, opening, random, isFresh }, next)
    if (answer === undefined) continue
    answers[next.key] = answer
    questions = ask()
  }
  const answered = questions.flatMap(({ key, answer }) => (answer === undefined ? [] : key))
  const stillAsked = <Value>(record: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(record).filter(([key]) => answered.includes(key)))
  return { answers: stillAsked(answers), overrules: stillAsked(overrules) }
}
