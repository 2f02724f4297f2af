import type { Page } from '../../rules/advancement/questions.ts'
import type { StoryEvent } from '../records/events.ts'
import type { Career, Episode } from './career.ts'

/** Flags the recorded answers that no longer fit, and sums up what the pages brought. */
export function reviewPages(
  career: Career,
  event: StoryEvent,
  pages: Page[],
  when: string,
): Pick<Episode, 'details' | 'overrules'> {
  const questions = pages.flatMap((page) => page.questions)
  for (const { problem } of questions) {
    if (problem)
      career.flag(event, 'unfit-choice', `has a choice ${when} that does not fit: ${problem}`)
  }
  return {
    details: pages.flatMap((page) => page.gains),
    overrules: questions.flatMap((question) => question.overruled ?? []),
  }
}
