import { z } from 'zod'
import { takeLevel } from '../../rules/advancement/level.ts'
import {
  answer,
  isAnswered,
  type Answer,
  type Page,
  type Question,
} from '../../rules/advancement/questions.ts'
import { viewSheet, type SheetView } from '../../rules/advancement/sheet-view.ts'
import { rollDice } from '../../rules/dice.ts'
import { Refusal } from '../../rules/refusal.ts'
import { modifierOf } from '../../rules/ruleset/lookup.ts'
import { listed } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { label } from '../inputs.ts'
import { memberOf } from '../party/roster.ts'
import { record } from '../records/events.ts'
import { reviseRules } from '../rulebook/revise.ts'
import {
  draftOf,
  dropDraft,
  keepRoll,
  saveDraft,
  whichLevel,
  type Draft,
  type WhichLevel,
} from './draft.ts'
import { occasionsFor, placeFor, type Occasion } from './occasions.ts'

export const byQuestion = whichLevel.extend({ key: z.string() })
export const levelAnswer = byQuestion.extend({
  /** Null takes an answer back. */
  answer: answer.nullable(),
  /** The GM's reason for allowing what the rules do not. */
  overrule: label.optional(),
})

/** `afterSession` is a session's number. If absent, it is the draft's `usualSession`. */
export const levelTaking = whichLevel.extend({ afterSession: z.int().optional() })

function questionsOf({ pages }: { pages: Page[] }): Question[] {
  return pages.flatMap((page) => page.questions)
}

function questionOf(draft: Draft, key: string): Question {
  const question = questionsOf(draft).find((asked) => asked.key === key)
  if (!question)
    throw new Refusal('not-found', `Level ${draft.key.level} does not ask "${key}".`, 'key')
  return question
}

export interface WizardPage extends Page {
  done: boolean
  /** False where the rules leave nothing to decide, unless they are overruled. */
  decisive: boolean
}

function isDecisive(question: Question): boolean {
  if (!isAnswered(question) || question.overruled) return true
  // An offer that has run out can be added to.
  if (question.kind === 'choice' && question.extensible) return true
  if (question.kind === 'purchase') return question.wares.length > 0
  if (question.kind !== 'choice') return true
  const legal = question.choices.filter((choice) => !choice.illegal)
  return legal.length > (question.optional ? 0 : 1)
}

export interface WizardView {
  name: string
  level: number
  waiting: number
  /** Something has been chosen or rolled already. */
  begun: boolean
  pages: WizardPage[]
  before: SheetView
  after: SheetView
  complete: boolean
  /** When it could have been taken, and the session that it goes with unless the GM says. */
  occasions: Occasion[]
  usualSession: number
}

export function viewWizard(campaign: Campaign, which: WhichLevel): WizardView {
  const draft = draftOf(campaign, which)
  const { name, rules, key, waiting, decisions, pages, before, sheet, complete } = draft
  const { occasions, usual } = occasionsFor(campaign, draft)
  return {
    name,
    level: key.level,
    waiting,
    begun: Object.keys(decisions.answers).length > 0,
    pages: pages.map((page) => ({
      ...page,
      done: page.questions.every(isAnswered),
      decisive: page.questions.some(isDecisive),
    })),
    before: viewSheet(rules, before),
    after: viewSheet(rules, sheet),
    complete,
    occasions,
    usualSession: usual,
  }
}

/** An illegal answer is kept, to be shown with its reason. One that makes no sense is refused. */
function putAnswer(
  campaign: Campaign,
  draft: Draft,
  key: string,
  given: Answer | null,
  overrule?: string,
): void {
  const { kind } = questionOf(draft, key)
  if (kind === 'roll' && given === null)
    throw new Refusal('invalid', 'A roll stands. Type over it to change it.', 'answer')
  Object.assign(draft.decisions.answers, { [key]: given ?? undefined })
  Object.assign(draft.decisions.overrules, { [key]: overrule })

  const { problem, illegal } = questionOf(
    { ...draft, ...takeLevel(draft.rules, draft.before, draft.decisions) },
    key,
  )
  if (problem && !illegal) throw new Refusal('invalid', problem, 'answer')
  if (kind === 'roll' && Array.isArray(given)) keepRoll(campaign.store, draft.key, key, given)
  saveDraft(campaign.store, draft.key, draft.decisions)
  campaign.describe(
    `Worked on level ${draft.key.level} for ${draft.name}`,
    `draft ${Object.values(draft.key)}`,
  )
}

export function answerQuestion(campaign: Campaign, input: z.output<typeof levelAnswer>): void {
  putAnswer(campaign, draftOf(campaign, input), input.key, input.answer, input.overrule)
}

/** Dice that are already cast stay as they fell. */
export function rollQuestion(
  campaign: Campaign,
  input: z.output<typeof byQuestion>,
): { faces: number[] } {
  const draft = draftOf(campaign, input)
  const question = questionOf(draft, input.key)
  if (question.kind !== 'roll') throw new Refusal('invalid', 'That question is not a roll.', 'key')
  const faces = question.answer ?? rollDice(question.dice, campaign.environment.random)
  putAnswer(campaign, draft, input.key, faces)
  return { faces }
}

/**
 * Adds the modifiers that the GM looked up to the rules' table, so that none is asked for twice.
 * One that is put right in a reopened level is put right in the table.
 */
function rememberModifiers(campaign: Campaign, draft: Draft): void {
  const rows = questionsOf(draft).flatMap((question) => {
    if (question.kind !== 'number') return []
    const { modifierOf: score, answer: modifier, key } = question
    if (score === undefined || modifier === undefined) return []
    const known = modifierOf(campaign.rules, score)
    const ranged = campaign.rules.abilities.modifiers.some(
      ({ from, to }) => from < to && from <= score && score <= to,
    )
    const ours = known === undefined || (known === draft.taken?.answers[key] && !ranged)
    return ours ? [{ from: score, to: score, modifier }] : []
  })
  if (rows.length === 0) return
  reviseRules(campaign, ({ abilities }) => {
    const others = abilities.modifiers.filter((row) => !rows.some(({ from }) => from === row.from))
    abilities.modifiers = [...others, ...rows].sort((a, b) => a.from - b.from)
    return 'Added to the table of bonuses, while taking a level'
  })
}

/** Whether taking it is a correction: it has been reopened, or goes before an award of theirs. */
export function isPastLevel(
  campaign: Campaign,
  { afterSession, ...which }: z.output<typeof levelTaking>,
): boolean {
  if (which.eventId !== null) return true
  const { occasions, usual } = occasionsFor(campaign, draftOf(campaign, which))
  return occasions.some(({ chapter, corrects }) => corrects && chapter === (afterSession ?? usual))
}

export function finishLevel(
  campaign: Campaign,
  { afterSession, ...which }: z.output<typeof levelTaking>,
): { level: number; waiting: number } {
  const draft = draftOf(campaign, which)
  const { key, name, decisions } = draft
  const open = draft.pages.filter((page) => !page.questions.every(isAnswered))
  if (open.length > 0) {
    const problems = questionsOf({ pages: open }).flatMap((question) => question.problem ?? [])
    throw new Refusal(
      'against-rules',
      [`Still to answer: ${listed(open.map((page) => page.title))}.`, ...problems].join(' '),
    )
  }
  const { characterId } = key
  const at = placeFor(campaign, draft, afterSession)
  if (key.eventId) campaign.store.update('event', key.eventId, { detail: decisions, at })
  else record(campaign, 'level', decisions, { characterId, at })
  dropDraft(campaign.store, key)
  rememberModifiers(campaign, draft)
  campaign.describe(
    key.eventId ? `Changed level ${key.level} of ${name}` : `${name} took level ${key.level}`,
  )
  // Where a level uses up XP or expeditions, what is left for the next depends on when it was taken.
  campaign.refold()
  return {
    level: key.level,
    waiting: key.eventId ? 0 : memberOf(campaign, characterId).levelsWaiting,
  }
}

/** Drops what has been decided, but not the dice. A reopened level goes back to how it was taken. */
export function abandonDraft(campaign: Campaign, which: WhichLevel): void {
  const { key, name } = draftOf(campaign, which)
  dropDraft(campaign.store, key)
  campaign.describe(`Discarded the choices for level ${key.level} of ${name}`)
}
