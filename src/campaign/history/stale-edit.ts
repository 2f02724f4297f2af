import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { fromJson } from '../database/store.ts'

/** What a save of typed text says about itself, whichever command makes it. */
export interface Typing {
  /** What the text may be now: as it was last seen, or as a save still on its way leaves it. */
  over: string[]
  /** Makes it an undo step of its own, so that the text it replaces can be had back. */
  apart?: boolean
}

export class StaleEdit extends Refusal {
  /** The newer text, which the campaign still holds. */
  readonly theirs: string

  constructor(theirs: string) {
    super('stale', 'This text was changed elsewhere while you were typing.')
    this.theirs = theirs
  }
}

type Fields = Record<string, unknown>

/** The fields of a row image or of a JSON column. */
function fieldsOf(value: unknown): Fields | undefined {
  if (typeof value === 'object') return (value as Fields | null) ?? undefined
  try {
    return typeof value === 'string' && /^[{[]/.test(value) ? JSON.parse(value) : undefined
  } catch {
    return undefined
  }
}

/** The texts that a change did away with, the innermost first. */
function textsLost(before: unknown, after: unknown): string[] {
  if (before === after) return []
  const [old, fresh] = [fieldsOf(before) ?? {}, fieldsOf(after) ?? {}]
  const within = Object.keys({ ...old, ...fresh }).flatMap((key) => textsLost(old[key], fresh[key]))
  if (typeof before === 'string') return [...within, before]
  return before == null && typeof after === 'string' ? [...within, ''] : within
}

/**
 * Refuses the running command unless it replaced the text that its sender was looking at. It goes
 * by the rows that changed, so no handler has to ask for it.
 */
export function guardTyping(campaign: Campaign, { over, apart }: Typing): void {
  if (apart) campaign.describe(campaign.description)
  const lost = campaign.changes.flatMap(({ before, after }) =>
    before === null ? [] : textsLost(fromJson(before), fromJson(after)),
  )
  // A handler may trim what it is given.
  const expected = new Set(over.map((text) => text.trim()))
  if (lost.length === 0 || lost.some((text) => expected.has(text.trim()))) return
  const prose = lost.filter((text) => !fieldsOf(text))
  throw new StaleEdit(
    (prose.length > 0 ? prose : lost).reduce((a, b) => (b.length > a.length ? b : a)),
  )
}
