import { tally } from '../../campaign/imports/adding.ts'
import type { Candidate, Line } from '../../campaign/imports/entries.ts'
import { taken } from '../../campaign/imports/filtering.ts'
import { haulValue } from '../../rules/awards/worth.ts'
import { sum } from '../../rules/exact.ts'
import { amountOf, valueOf, type Amount } from '../../rules/money.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Part, Plan, Questions } from './plan.ts'

export interface Preview {
  /** How many things it adds, and the same in words. */
  added: number
  summary: string
  /** How many rows and files are here already, hold nothing to add, or cannot be read. */
  known: number
  skipped: number
  unread: number
  /** How many rows are proposals, which are not added until they are confirmed. */
  inDoubt: number
  /** How many rows of loot seem to have been edited since they were imported. */
  edited: number
  treasure: { in: Amount; out: Amount; notValued: string[] } | null
  parts: Part<Line>[]
  questions: Questions
}

/** Checking a plan against the campaign changes its lines, and the original is cached for reuse. */
export function copyOfPlan(plan: Plan): Plan & { candidates: Candidate[] } {
  const parts = plan.parts.map((part) => ({
    ...part,
    lines: part.lines.map((line) => ({ ...line, cautions: [...line.cautions] })),
  }))
  return { ...plan, parts, candidates: parts.flatMap((part) => part.lines) }
}

function treasureIn(rules: Ruleset, candidates: Candidate[]): Preview['treasure'] {
  const loot = taken(candidates, 'loot').map(({ entry }) => entry)
  if (loot.length === 0) return null
  return {
    in: amountOf(
      rules,
      haulValue(
        rules,
        loot.flatMap(({ find }) => find ?? []),
      ),
    ),
    out: amountOf(rules, sum(loot.map(({ spent }) => valueOf(rules, spent ?? {})))),
    notValued: loot.flatMap(({ find }) => (find?.kind === 'item' && !find.price ? find.name : [])),
  }
}

export function previewOf(rules: Ruleset, draft: ReturnType<typeof copyOfPlan>): Preview {
  const { parts, candidates, questions } = draft
  const count = (fate: Line['fate']): number => candidates.filter((one) => one.fate === fate).length
  const bare = ({ place, fate, label, detail, cautions, choice, doubts }: Line): Line => ({
    place,
    fate,
    label,
    detail,
    cautions,
    ...(choice && { choice }),
    ...(doubts && { doubts }),
  })
  return {
    added: count('new'),
    summary: tally(candidates),
    known: count('known'),
    skipped: count('skipped'),
    unread: count('unread'),
    inDoubt: count('doubt'),
    edited: candidates.filter(({ isEdited }) => isEdited).length,
    treasure: treasureIn(rules, candidates),
    parts: parts.map((part) => ({ ...part, lines: part.lines.map(bare) })),
    questions,
  }
}
