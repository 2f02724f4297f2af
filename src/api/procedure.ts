import type { z } from 'zod'
import type { Campaign } from '../campaign/campaign.ts'
import { mindingSurvivors } from '../campaign/corrections/survival.ts'
import { audienceOf, type Audience, type AudienceName } from '../campaign/players/audience.ts'
import { Refusal } from '../rules/refusal.ts'
import { inPlainWords } from '../wording/input-faults.ts'
import type { App } from './app.ts'

export interface Procedure<Kind, Context, Input extends z.ZodType, Output> {
  kind: Kind
  about: string
  /** Who may call it. The GM may call anything. */
  audience: AudienceName
  input: Input
  /** The tables whose change makes a task's reply stale. A query's are found as it runs. */
  reads?: string[]
  /** Set on a command that the campaign is backed up for first. */
  isImport?: boolean
  /** Set on a command that can change the past. It says whether this call may. */
  changesPast?(context: Context, input: z.output<Input>): boolean
  run(context: Context, input: z.output<Input>): Output
}

type Declare<Kind, Context> = <Input extends z.ZodType, Output>(
  about: string,
  input: Input,
  run: (context: Context, input: z.output<Input>) => Output,
) => Procedure<Kind, Context, Input, Output>

function declarer<const Kind, Context>(kind: Kind): Declare<Kind, Context> {
  return (about, input, run) => ({ kind, about, audience: 'gm', input, run })
}

/** Reads the open campaign. */
export const query = declarer<'query', Campaign>('query')

/** A query that players may call too. Whoever calls it, it is handed only what they know. */
export function playersQuery<Input extends z.ZodType, Output>(
  about: string,
  input: Input,
  run: (players: Audience, input: z.output<Input>) => Output,
): Procedure<'query', Campaign, Input, Output> {
  return {
    ...query(about, input, (campaign, given) => run(audienceOf(campaign, 'players'), given)),
    audience: 'players',
  }
}

/** Changes the open campaign, as one transaction and one undo step. */
export const command = declarer<'command', Campaign>('command')

/**
 * A command that can change the past, and so is previewed in a window, whoever calls it. One that
 * mostly records the present gives `when`, to tell the two apart.
 */
export function correcting<Input extends z.ZodType, Output>(
  about: string,
  input: Input,
  run: (campaign: Campaign, input: z.output<Input>) => Output,
  when: (campaign: Campaign, input: z.output<Input>) => boolean = () => true,
): Procedure<'command', Campaign, Input, Output> {
  const correct: typeof run = (campaign, given) =>
    mindingSurvivors(campaign, () => run(campaign, given))
  return { ...command(about, input, correct), changesPast: when }
}

/** A correction that brings in someone's file, and so runs only once a backup has been made. */
export const importing: typeof correcting = (...declared) => ({
  ...correcting(...declared),
  isImport: true,
})

/** Needs the host or takes time: opening a file, typesetting. It may be asynchronous. */
export const task = declarer<'task', App>('task')

export type AnyProcedure =
  | Procedure<'query' | 'command', Campaign, z.ZodType, unknown>
  | Procedure<'task', App, z.ZodType, unknown>

export function checkedInput(schema: z.ZodType, input: unknown): unknown {
  const parsed = schema.safeParse(input ?? {}, { error: inPlainWords })
  if (parsed.success) return parsed.data
  const { issues } = parsed.error
  const field = issues[0]?.path.join('.') || undefined
  // The first fault's place travels as `field`, so that a form can show it beside the control.
  const lines = issues.map(({ path, message }, n) =>
    n === 0 ? message : `${path.join('.')}: ${message}`,
  )
  throw new Refusal('invalid', lines.join('\n'), field)
}
