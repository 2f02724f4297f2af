import type { Candidate } from '../../campaign/imports/entries.ts'
import type { Choices, Part, RowChoice } from './plan.ts'

export function choiceFor({ sheets }: Choices, part: string, place: string): RowChoice {
  const rows = Object.hasOwn(sheets, part) ? sheets[part]?.rows : undefined
  return (rows && Object.hasOwn(rows, place) && rows[place]) || {}
}

function kindOf({ entry }: Candidate): Omit<RowChoice, 'add'> {
  const find = entry?.kind === 'loot' && !entry.isOpening ? entry.find : null
  if (!find) return {}
  if (find.kind === 'coins') return { as: 'coin' }
  return { ...(find.price && { as: 'item' }), magic: find.magic }
}

/** Leaves out the rows that are unticked, and holds back those whose doubts are not answered. */
export function applyChoices(choices: Choices, { name, lines }: Part): void {
  for (const line of lines.filter(({ fate }) => fate === 'new')) {
    const chosen = choiceFor(choices, name, line.place)
    const add = chosen.add ?? !line.isUnwanted
    const isOpen = line.doubts?.some(({ about }) =>
      about === 'magic' ? chosen.magic === undefined : (chosen[about] ?? chosen.add) === undefined,
    )
    line.choice = { add, ...kindOf(line) }
    if (isOpen && chosen.add !== false && !choices.accept) line.fate = 'doubt'
    else if (!add) line.fate = 'skipped'
  }
}
