// What each column of a grid is for. This is told from its cells, since a heading can say anything.
import { dieIn, isDie } from './die.ts'
import { columnOf, mostly, widthOf, type Doubt, type Role } from './layout.ts'
import { rangesIn, runOf } from './ranges.ts'
import { areShares, weightOf } from './weights.ts'

export interface Roles {
  roles: Role[]
  doubt?: Doubt
}

/** A way to read some columns as the chances. The greater its strength, the likelier it is meant. */
interface Candidate {
  column: number
  roles: Role[]
  strength: number
  /** How many rows it speaks for. */
  count: number
}

const [POSSIBLE, LIKELY, PLAIN, NAMED] = [1, 2, 3, 4]

export const isEmpty = (cell: string): boolean => /^[-–—]?$/.test(cell)

export function numberColumns(cells: string[][]): number[] {
  return Array.from({ length: widthOf(cells) }, (_, column) => column).filter((column) => {
    const filled = columnOf(cells, column).filter((cell) => !isEmpty(cell))
    const numbers = filled.filter((cell) => weightOf(cell) ?? rangesIn([cell])[0])
    return numbers.length > 0 && numbers.length * 2 >= filled.length - (column === 0 ? 1 : 0)
  })
}

export const joinEnds = (from: string, to: string): string =>
  isEmpty(to) ? from : isEmpty(from) ? to : `${from} to ${to}`

function candidatesIn(body: string[][], heading: string[]): Candidate[] {
  const columns = numberColumns(body)
  const found: Candidate[] = []
  for (const column of columns) {
    if (found.at(-1)?.roles[column - (found.at(-1)?.column ?? 0)]) continue
    const add = (strength: number, ...roles: Role[]): number =>
      found.push({ column, roles, strength, count: cells.length })
    const cells = columnOf(body, column).filter((cell) => !isEmpty(cell))
    const title = heading[column] ?? ''
    const run = runOf(cells)
    const ends = body.map((row) => joinEnds(row[column] ?? '', row[column + 1] ?? ''))
    const pair = columns.includes(column + 1) && !run.wide ? runOf(ends) : undefined
    const isPair =
      pair?.orderly &&
      rangesIn(ends).every((ranges) => ranges?.every(({ from, to }) => from <= to) ?? true)
    const areRolls = run.count * 2 > cells.length && (run.whole || run.orderly)
    const isFirst = column === 0
    if (/^weights?$/i.test(title)) add(NAMED, 'weight')
    else if (isPair && pair.whole) add(pair.wide ? NAMED : LIKELY, 'from', 'to')
    else if (isPair && pair.wide && !run.whole) add(LIKELY, 'from', 'to')
    else if (areRolls && (isDie(title) || (dieIn(title) && run.whole))) add(NAMED, 'range')
    else if (areRolls && run.wide && (run.whole || isFirst)) add(PLAIN, 'range')
    else if (areShares(cells)) add(PLAIN, 'weight')
    else if (run.whole && areRolls && run.orderly && (isFirst || run.count > 2))
      add(LIKELY, 'range')
    else if (isDie(title) || (run.wide && (isFirst || areRolls))) add(POSSIBLE, 'range')
    else if (isFirst && areRolls && (run.whole || run.count > 4)) add(POSSIBLE, 'range')
    else if (mostly(cells, weightOf)) add(POSSIBLE, 'weight')
  }
  return found
}

function rolesOfOne(body: string[][], heading: string[]): Roles {
  const roles = Array.from({ length: widthOf(body) }, (): Role => 'result')
  const [best, ...others] = candidatesIn(body, heading).sort(
    (a, b) => b.strength - a.strength || b.count - a.count,
  )
  if (roles.length < 2) return { roles }
  if (!best) {
    const question =
      'No column gives a roll or a weight. Is each row one result, as likely as the next?'
    return { roles, doubt: { about: 'roles', question } }
  }
  const { column, strength } = best
  const isWeight = best.roles[0] === 'weight'
  const isRoll = (other: Candidate): boolean =>
    other.strength >= PLAIN || (other.column === 0 && other.strength === LIKELY)
  for (const other of others.filter(isRoll))
    roles.fill('ignored', other.column, other.column + other.roles.length)
  roles.splice(column, best.roles.length, ...best.roles)
  // Rows that count from the first column are rolls, unless other numbers may be their weights.
  const isCounted = strength === LIKELY && column === 0 && best.roles.length === 1
  const isSure = isCounted
    ? others.length === 0
    : strength >= PLAIN &&
      !others.some((other) => isRoll(other) || (other.roles[0] === 'range' && strength < NAMED))
  if (isSure && roles.includes('result')) return { roles }
  const name = heading[column] ? `“${heading[column]}”` : `column ${column + 1}`
  const question = isWeight ? `Does ${name} say how likely each row is?` : `Is ${name} the roll?`
  return { roles, doubt: { about: 'roles', column, question } }
}

/** Columns side by side are one table if, set one below another, they have each roll once. */
function rolesOfSeveral(body: string[][], heading: string[]): Roles | undefined {
  const width = widthOf(body)
  for (let each = 2; each * 2 <= width; each++) {
    if (width % each !== 0) continue
    const starts = Array.from({ length: width / each }, (_, n) => n * each)
    const stacked = starts
      .flatMap((start) => body.map((row) => row.slice(start, start + each)))
      .filter((row) => row.some(Boolean))
    const { roles, doubt } = rolesOfOne(stacked, heading)
    const keys = columnOf(
      stacked,
      roles.findIndex((role) => role !== 'result'),
    )
    const repeats =
      heading.length === width && heading.every((cell, n) => cell && cell === heading[n % each])
    const run = runOf(keys)
    const isOne = !doubt && run.count >= stacked.length && (run.whole || run.orderly)
    if (!repeats && !isOne && !areShares(keys)) continue
    const question = 'Are these columns one table, side by side?'
    const isSure = !doubt && (run.whole || !roles.includes('range'))
    return {
      roles: starts.flatMap(() => roles),
      ...(!isSure && { doubt: { about: 'roles', column: each, question } }),
    }
  }
  return undefined
}

export function rolesOf(body: string[][], heading: string[]): Roles {
  const found = rolesOfSeveral(body, heading) ?? rolesOfOne(body, heading)
  if (found.doubt || !runOf(heading).whole || runOf(heading).count < 2) return found
  const question = 'The headings are numbers too. Is each row one result?'
  return { ...found, doubt: { about: 'roles', row: 0, question } }
}
