import type { Backup, Reason } from './backup.ts'

/** However old they are. */
const NEWEST_KEPT = 5

/** Up to each age, one backup is kept for each span. Both are in days of use. */
const SPANS = [
  { age: 14, span: 1 },
  { age: 84, span: 7 },
  { age: 728, span: 28 },
  { age: Infinity, span: 364 },
]

/** For how many days of use a backup is kept whatever others there are. */
const SPARED: Partial<Record<Reason, number>> = {
  manual: 30,
  import: 30,
  rescued: 30,
  migration: 364,
  replaced: Infinity,
  incoming: Infinity,
}

export function isKeptForGood({ reason }: Backup): boolean {
  return SPARED[reason] === Infinity
}

/** The backups that may go unless the log starts from them, given the latest first. It reads no clock. */
export function surplus<Dated extends Pick<Backup, 'day' | 'reason'>>(backups: Dated[]): Dated[] {
  const today = backups[0]?.day ?? 0
  const rolling = backups.filter(({ reason }) => reason === 'latest')
  const lasting = backups.filter(({ reason }) => reason !== 'latest')
  const covered = new Set<string>()
  const crowded = lasting.filter(({ day, reason }, place) => {
    if (day === undefined) return false
    const age = today - day
    const span = SPANS.find((band) => age < band.age)?.span ?? 1
    const period = `${span} ${Math.floor(day / span)}`
    const isCovered = covered.has(period)
    covered.add(period)
    return isCovered && place >= NEWEST_KEPT && age >= (SPARED[reason] ?? 0)
  })
  return [...rolling, ...crowded]
}
