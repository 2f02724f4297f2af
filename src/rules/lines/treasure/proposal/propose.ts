import type { Doubt, Proposal } from '../../readings.ts'
import type { Context } from '../context.ts'
import { meaningOf, type FindFields } from '../fields.ts'
import type { Objection } from '../objections.ts'
import { fieldsOf, type Parsed } from '../sure.ts'
import { writeFields } from '../write.ts'
import { brokenDown } from './breakdown.ts'
import { guessFields } from './guess.ts'
import { guessAcross, sharedOut } from './neighbours.ts'

const NOTHING = /^(no|none|nil|n\/a)\b(?!\.)|\bnothing\b|\b(is|are|was|were) empty/i

type Doubted = Objection & { row: number }

/** The field's other values, which are worth offering as whole lines. */
function alternatives(row: FindFields, { field, others = [] }: Doubted): FindFields[] {
  if (field === 'per') return [{ ...row, per: row.per === 'each' ? 'all' : 'each' }]
  if (field === 'magic') return [{ ...row, magic: !row.magic }]
  if (field === 'kind') return [{ ...row, kind: row.kind === 'item' ? 'coins' : 'item' }]
  if (field === 'taker' && row.taker && others.length === 0) return [{ ...row, taker: '' }]
  return others.map((other) => ({ ...row, [field]: other }))
}

/** Where the words that were not understood have been taken to mean something, that is in doubt. */
function hintedField(
  row: FindFields,
  { remarks, price }: Parsed['clauses'][number],
): keyof FindFields {
  if (row.fate !== (remarks.fate ?? 'home')) return 'fate'
  if (row.taker && !remarks.takers) return 'taker'
  if (row.kind === 'coins') return 'kind'
  return row.price !== (price?.text ?? '') ? 'price' : 'name'
}

export function propose(context: Context, line: string, parsed: Parsed): Doubt<FindFields> {
  if (NOTHING.test(line) && !parsed.clauses.some(({ price }) => price)) {
    return { question: 'This seems to say that nothing was found.', readings: [] }
  }
  const { clauses, verdicts } = brokenDown(line, parsed.clauses) ?? parsed
  const guessed = clauses.map((clause, at) => {
    const verdict = verdicts[at]
    return verdict && 'kind' in verdict
      ? fieldsOf(clause, verdict)
      : guessFields(context, line, clause)
  })
  const rows = sharedOut(context, line, guessAcross(clauses, guessed))
  const doubts: Doubted[] = []
  for (const [row, clause] of clauses.entries()) {
    const [verdict, fields] = [verdicts[row], rows[row]]
    if (!verdict || !fields) continue
    const meant = meaningOf(context, fields)
    if ('field' in meant) {
      const [likeliest, ...others] = meant.readings
      if (likeliest) rows[row] = { ...fields, [meant.field]: likeliest.trim() }
      doubts.push({ ...meant, row, others })
    }
    if (!('field' in verdict)) continue
    const hinted = hintedField(fields, clause)
    const isVague = verdict.field === 'name' || (verdict.field === 'magic' && hinted !== 'name')
    if (hinted === 'fate' || hinted === 'price' || isVague)
      doubts.push({
        ...verdict,
        row,
        field: hinted,
        ...(hinted === 'fate' && { question: 'The party may not have gained this.' }),
        ...(hinted === 'kind' && { question: 'This seems to be coins.' }),
      })
    if (!isVague) doubts.push({ ...verdict, row })
  }
  const [first] = doubts
  const doubted = first && rows[first.row]
  const versions = [
    rows,
    ...(doubted ? alternatives(doubted, first).map((row) => rows.with(first.row, row)) : []),
  ]
  const readings = versions.flatMap((version) => {
    const lines = version.map((row) => writeFields(context, row))
    return lines.every((written) => 'line' in written)
      ? lines.map(({ line }) => line).join('\n')
      : []
  })
  const doubtful: Proposal<FindFields>['doubtful'] = [
    ...new Map(doubts.map(({ row, field }) => [`${row} ${field}`, { row, field }])).values(),
  ]
  return {
    question: first?.question ?? '',
    readings: [...new Set(readings)],
    proposal: { rows, doubtful },
  }
}
