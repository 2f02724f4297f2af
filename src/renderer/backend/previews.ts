import type { Input } from '../../api/table.ts'
import type { Consequences } from '../../campaign/corrections/consequences.ts'

/** A correction that the core has held back, and what it would do. */
export interface Proposal {
  command: Input<'campaign.rehearse'>
  consequences: Consequences
}

type Show = (proposal: Proposal) => Promise<boolean>

let show: Show = async () => false

/** The dialog is handed in, since it is drawn with parts that themselves call the core. */
export function showPreviewsWith(dialog: Show): void {
  show = dialog
}

/** Shows a correction to the GM, and says whether they applied it. */
export function isConfirmed(proposal: Proposal): Promise<boolean> {
  return show(proposal)
}

let waiting: Promise<unknown> | undefined

/** Runs one correction at a time. `isLate` tells one that others have gone ahead of it. */
export function inTurn<Result>(correct: (isLate: boolean) => Promise<Result>): Promise<Result> {
  const late = (): Promise<Result> => correct(true)
  const outcome = waiting ? waiting.then(late, late) : correct(false)
  waiting = outcome
  return outcome.finally(() => waiting === outcome && (waiting = undefined))
}
