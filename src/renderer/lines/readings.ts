import type { Output } from '../../api/table.ts'
import type { FindView } from '../../campaign/records/finds.ts'
import type { FoeView, LoggedFoe } from '../../campaign/records/foes.ts'
import type { Earnings } from '../../rules/awards/earnings.ts'
import { figure } from '../../wording/words.ts'

/** The kinds of line. Each is also the prefix of its commands, as in `loot.add`. */
export type LineKind = 'loot' | 'foes' | 'plannedLoot' | 'plannedFoes'
export type ProposedKind = LineKind | 'purchase'
/** Where lines go: a session's log, or a part of the plan. */
export type Destination = { sessionId: number } | { partId: number }
export type LineReading = Output<`${LineKind}.read`>[number]

export const OUTCOMES: Record<LoggedFoe['outcome'], string> = {
  slain: 'Slain',
  outwitted: 'Outwitted',
  'driven off': 'Driven off',
  captured: 'Captured',
  'won over': 'Won over',
}

/** A row's value or, when `incomplete`, a label such as "not yet valued". */
interface Figure {
  figure: string
  incomplete: boolean
}

export function findFigure({ value, magic }: Omit<FindView, 'kind'>, earns: Earnings): Figure {
  const figure = value?.text ?? (magic ? '–' : 'not yet valued')
  return { figure, incomplete: earns.treasure && !value && !magic }
}

export function foeFigure(xp: number | null, earns: Earnings): Figure {
  if (!earns.foes) return { figure: '', incomplete: false }
  return { figure: xp === null ? 'not yet rated' : `${figure(xp)} XP`, incomplete: xp === null }
}

function findReading({ quantity, each, value, magic, rates }: FindView): string {
  const count = quantity > 1 ? `${figure(quantity)} × ` : ''
  if (!value) return count + (magic ? 'magic item' : 'not yet valued')
  return `${magic ? 'magic, ' : ''}${each ? `${count}${each} = ` : ''}${value.text}${rates ? `, at ${rates}` : ''}`
}

function foeReading({ text, rating, xp }: FoeView): string {
  if (xp === null) return `${text}, not yet rated`
  return [text, rating].filter(Boolean).join(', ') + (xp > 0 ? ` = ${figure(xp)} XP` : '')
}

export function readingText(reading: LineReading): string {
  if ('rolls' in reading && reading.rolls) return reading.rolls
  if (reading.sure) return meaningText(reading.meaning)
  return reading.proposal ? 'to confirm' : 'unclear'
}

/** What a line would add, in a few words: "2 × 75 gp = 150 gp". */
export function meaningText(meaning: FindView[] | FoeView): string {
  if (!Array.isArray(meaning)) return foeReading(meaning)
  return meaning
    .map((find) =>
      [findReading(find), find.befell, find.taker && `to ${find.taker}`].filter(Boolean).join(', '),
    )
    .join(' + ')
}

/** Whether a line has dice with their result, as in "2d6=7x100 gp". */
export function hasRoll(line: string): boolean {
  return /d[\d%]\S*=\d/i.test(line)
}
