// Makes rows of a grid's cells, by the roles of its columns.
import type { Role } from './layout.ts'
import { rangesIn } from './ranges.ts'
import { isEmpty, joinEnds } from './roles.ts'
import { weightOf } from './weights.ts'

export interface Entry {
  /** Its roll or its weight, as written. */
  key: string
  result: string
}

export interface Entries {
  kind: 'range' | 'weight'
  entries: Entry[]
  /** The text of each row that has no roll or weight that can be read. */
  leftOut: string[]
  /** The first row that was joined to the one above, but may be something else. */
  joined: number | undefined
}

/** The columns of each table that stands side by side. A roll comes before its results, or after. */
function groupsOf(roles: Role[], keyRoles: Role[]): number[][] {
  const used = [...roles.keys()].filter((n) => ['result', ...keyRoles].includes(roles[n] ?? ''))
  const isKey = (column: number | undefined): boolean => roles[column ?? -1] !== 'result'
  const keys = used.filter((column, n) => isKey(column) && (n === 0 || !isKey(used[n - 1])))
  if (keys.length < 2) return [used]
  const groups: number[][] = []
  for (const [n, column] of used.entries()) {
    const leads = isKey(column) === isKey(used[0]) && isKey(column) !== isKey(used[n - 1])
    if (n === 0 || leads) groups.push([])
    groups.at(-1)?.push(column)
  }
  return groups
}

const BROKEN_WORD = /\p{Ll}-$/u

/** Whether a line is plainly the rest of a sentence. Below the last row, it may be a footer. */
function carriesOn(above: string, line: string, isLast: boolean): boolean {
  return !/[.!?-]$/.test(above) && /^\p{Ll}/u.test(line) && (!isLast || /[.!?]$/.test(line))
}

export function entriesOf(body: string[][], roles: Role[], heading: string[]): Entries {
  const rolls: Role[] = ['range', 'from', 'to']
  const kind = roles.some((role) => rolls.includes(role)) ? 'range' : 'weight'
  const found: Entries = { kind, entries: [], leftOut: [], joined: undefined }
  for (const columns of groupsOf(roles, kind === 'range' ? rolls : ['weight'])) {
    let last: Entry | undefined
    for (const [n, row] of body.entries()) {
      const cells = (role: Role): string[] =>
        columns.flatMap((column) => (roles[column] === role && row[column]) || [])
      const [from = '', to = ''] = [cells('from')[0], cells('to')[0]]
      const key = cells(kind)[0] ?? joinEnds(from, to)
      const result = cells('result').join(' · ')
      // A book repeats its heading over each page.
      const textOf = (line: string[]): string => columns.flatMap((at) => line[at] || []).join(' ')
      const isHeading = columns.length > 1 && textOf(row) === textOf(heading)
      if (isHeading || (isEmpty(key) && isEmpty(result))) continue
      const isWrapped = !key && !row.some((cell, at) => cell && roles[at] === 'ignored')
      // A number alone on its line is a page's.
      if (kind === 'range' && isWrapped && last && !(last.result && /^\d+$/.test(result))) {
        if (last.result && !carriesOn(last.result, result, n === body.length - 1))
          found.joined ??= n
        last.result =
          BROKEN_WORD.test(last.result) && /^\p{Ll}/u.test(result)
            ? last.result.slice(0, -1) + result
            : `${last.result} ${result}`.trim()
      } else if (
        kind === 'range' ? rangesIn([key])[0] : key ? weightOf(key) : !result.endsWith(':')
      )
        found.entries.push((last = { key, result }))
      else found.leftOut.push(`${key} ${result}`.trim())
    }
  }
  return found
}
