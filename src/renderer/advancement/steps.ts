import type { Output } from '../../api/table.ts'
import type { RollQuestion } from '../../rules/advancement/questions.ts'

export type Draft = Output<'levels.draft'>
export type Step = Draft['pages'][number]

/** A new draft opens on its first decision, and a resumed one on its first unanswered step. */
export function firstStep({ pages, begun }: Draft): Step | undefined {
  return pages.find((page) => (begun ? !page.done : page.decisive))
}

/** In these functions, undefined stands for the Review step. */
export function stepAfter({ pages }: Draft, step: Step): Step | undefined {
  return pages.slice(pages.indexOf(step) + 1).find((page) => page.decisive)
}

export function stepBefore({ pages }: Draft, step: Step | undefined): Step | undefined {
  return pages.slice(0, step && pages.indexOf(step)).findLast((page) => page.decisive)
}

/** The steps with nothing to decide that come just before this one, and have something to tell. */
export function passedOver(draft: Draft, step: Step): Step[] {
  const before = stepBefore(draft, step)
  return draft.pages
    .slice(before ? draft.pages.indexOf(before) + 1 : 0, draft.pages.indexOf(step))
    .filter(({ notes, gains }) => step.decisive && notes.length + gains.length > 0)
}

/**
 * The rolls of a step that asks only for rolls with outcomes of their own, which go in one table.
 */
export function rollsOf({ questions }: Step): RollQuestion[] | undefined {
  const rolls = questions.flatMap((question) =>
    question.kind === 'roll' && question.judged ? question : [],
  )
  return rolls.length > 0 && rolls.length === questions.length ? rolls : undefined
}

/** A finished step's gains, a line each, or the choices made if it has no gains. */
export function outcome({ gains, questions, done }: Step): string[] {
  if (!done) return []
  if (gains.length > 0) return gains
  return questions.flatMap((question) =>
    question.kind === 'choice'
      ? (question.choices.find(({ id }) => id === question.answer)?.label ?? [])
      : [],
  )
}
