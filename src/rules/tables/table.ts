import { dieFor, dieIn, dieWith, rollsOf, spanOf } from './die.ts'
import { faultsOf } from './faults.ts'
import { gridOf } from './grid.ts'
import { headingOf } from './heading.ts'
import { widthOf, type Choices, type Doubt, type Layout, type Role } from './layout.ts'
import { rangesIn, type Range } from './ranges.ts'
import { rolesOf } from './roles.ts'
import { entriesOf, type Entry } from './rows.ts'
import { endsInTotal, facesFor, weightOf } from './weights.ts'

export interface Row extends Range {
  result: string
}

export interface RandomTable {
  /** What is rolled on it, such as "2d6". */
  die: string
  rows: Row[]
}

export interface ReadTable extends RandomTable {
  cells: string[][]
  layout: Layout
  /** While there are any, it is a proposal. */
  doubts: Doubt[]
  leftOut: string[]
}

type Rolled = RandomTable & { question: string | false }

function ranged(entries: Entry[], headings: string[], chosen: string | undefined): Rolled {
  const ranges = rangesIn(entries.map(({ key }) => key))
  const rows = entries.flatMap(
    ({ result }, n) => ranges[n]?.map((range) => ({ ...range, result })) ?? [],
  )
  const { die, sure } = chosen ? { die: chosen, sure: true } : dieFor(rows, headings)
  const span = spanOf(die)
  for (const row of rows) {
    if (row.from === -Infinity) row.from = Math.min(row.to, span?.from ?? row.to)
    if (row.to === Infinity) row.to = Math.max(row.from, span?.to ?? row.from)
  }
  // A misreading nearly always leaves a gap, an overlap or an empty row.
  const [fault] = faultsOf({ die, rows })
  const question = fault ? `${fault} Is it right as it is?` : !sure && `Is it rolled with ${die}?`
  return { die, rows, question }
}

function weighed(all: Entry[], headings: string[], chosen: string | undefined): Rolled {
  const total = endsInTotal(all) && all.at(-1)
  const entries = total ? all.slice(0, -1) : all
  // Eleven lines under "2d6" are for 2 to 12.
  const die = chosen ?? headings.map(dieIn).find(Boolean)
  const rolls = die && entries.every(({ key }) => !key) && rollsOf(die, entries.length)
  if (rolls && rolls[0] !== 1) {
    const rows = rolls.map((from, n) => ({ from, to: from, result: entries[n]?.result ?? '' }))
    return { die, rows, question: `Is it rolled with ${die}?` }
  }
  const faces = facesFor(entries.map(({ key }) => weightOf(key) ?? { over: 1, under: 1 }))
  let top = 0
  const rows = entries.flatMap(({ result }, n) =>
    faces[n] ? { from: top + 1, to: (top += faces[n]), result } : [],
  )
  const question = total ? `Is “${total.result}” the sum of the rows, and no result?` : false
  return { die: dieWith(Math.max(1, top)), rows, question }
}

/** Reads text as a grid, then its columns by their roles. What the GM has not chosen is worked out. */
export function readTable(text: string, chosen: Choices = {}): ReadTable {
  const grid = gridOf(text, chosen.split)
  const { cells, split } = grid
  const heading = headingOf(grid)
  const headingRows = chosen.headingRows ?? heading.headingRows
  const [above, body] = [cells.slice(0, headingRows), cells.slice(headingRows)]
  const names = above.at(-1) ?? []
  const given = chosen.roles ?? grid.roles
  const columns = given ? { roles: given, doubt: undefined } : rolesOf(body, names)
  const roles = Array.from({ length: widthOf(cells) }, (_, n): Role => columns.roles[n] ?? 'result')
  const { kind, entries, leftOut, joined } = entriesOf(body, roles, names)
  // The dice in a result column's heading, as in "Number (2d6)", are the last to be believed.
  const headings = [
    ...names.filter((_, n) => roles[n] !== 'result' && roles[n] !== 'ignored'),
    ...above.slice(0, -1).flat(),
    ...grid.titles,
    ...(names.filter(Boolean).length <= 2 ? names : []),
  ]
  const { question, ...table } = (kind === 'range' ? ranged : weighed)(
    entries,
    headings,
    chosen.die,
  )
  const doubts: (Doubt | false | undefined)[] = [
    grid.doubt !== undefined && { about: 'split', question: grid.doubt },
    heading.doubt,
    columns.doubt,
    joined !== undefined && {
      about: 'roles',
      row: headingRows + joined,
      question: 'Does a line with no roll carry on the row above it?',
    },
    leftOut.length > 0 && {
      about: 'roles',
      question: `Should “${leftOut[0]}” be left out? It has no ${kind === 'range' ? 'roll' : 'weight'}.`,
    },
    question !== false && { about: 'die', question },
  ]
  return {
    ...table,
    cells,
    leftOut,
    layout: { split, headingRows, roles, ...(chosen.die && { die: chosen.die }) },
    doubts: doubts.flatMap((doubt) => (doubt && chosen[doubt.about] === undefined ? doubt : [])),
  }
}

/** Where rows overlap, the first has the roll. */
export function rowFor({ rows }: RandomTable, face: number): Row | undefined {
  return rows.find(({ from, to }) => from <= face && face <= to)
}
