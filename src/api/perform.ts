import type { Campaign } from '../campaign/campaign.ts'
import { refuseIfUnsettling } from '../campaign/corrections/consequences.ts'
import { guardTyping } from '../campaign/history/stale-edit.ts'
import type { AudienceName } from '../campaign/players/audience.ts'
import { Refusal } from '../rules/refusal.ts'
import { checkedInput, type AnyProcedure } from './procedure.ts'
import type { Sender } from './protocol.ts'

/** The whole table, or some of its features. */
export type Procedures = Record<string, AnyProcedure>

/** Finds a procedure, and refuses one that the caller may not use. */
export function procedureIn(
  procedures: Procedures,
  name: string,
  caller: AudienceName = 'gm',
): AnyProcedure {
  const procedure = Object.hasOwn(procedures, name) && procedures[name]
  if (!procedure) throw new Refusal('not-found', `There is no command called "${name}".`)
  if (caller === 'gm' || procedure.audience === caller) return procedure
  throw new Refusal('invalid', `"${name}" is for the GM alone.`)
}

/** Runs a query or a command on a campaign. It throws what it refuses. */
export function perform(
  campaign: Campaign,
  procedures: Procedures,
  name: string,
  input: unknown,
  { typing, previews }: Sender = {},
): unknown {
  const procedure = procedureIn(procedures, name)
  if (procedure.kind === 'task') throw new Refusal('invalid', `"${name}" needs the app to run in.`)
  const checked = checkedInput(procedure.input, input)
  if (previews && procedure.changesPast?.(campaign, checked)) {
    refuseIfUnsettling(campaign, () => procedure.run(campaign, checked))
  }
  const work = (): unknown => {
    const result = procedure.run(campaign, checked)
    if (typing && procedure.kind === 'command') guardTyping(campaign, typing)
    return result
  }
  // A query is a transaction too, so that it sees one state of a file that others may write.
  return procedure.kind === 'command' ? campaign.change(work) : campaign.read(work)
}
