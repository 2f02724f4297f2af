import type { Input, Output } from '../../api/table.ts'
import { act, attempt } from '../backend/act.ts'
import { correct } from '../corrections/correct.ts'

/** Takes a level. Where that works later awards out again, it is previewed as a correction. */
export function takeLevel(
  draft: Output<'levels.draft'> | undefined,
  input: Input<'levels.take'>,
): Promise<{ value: Output<'levels.take'> } | undefined> {
  const occasion = draft?.occasions.find(({ chapter }) => chapter === input.afterSession)
  return occasion?.corrects
    ? attempt(() => correct('levels.take', input))
    : act('levels.take', input)
}
