// One backup: an ordinary campaign file, whose name says when and why it was made.
import type { Database } from 'better-sqlite3'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { troubleOf } from '../database/faults.ts'
import { EXTENSION } from '../file/file.ts'
import { peek } from '../file/inspection.ts'

export const DAY = 86_400_000

const REASONS = [
  'opening',
  'closing',
  'daily',
  'manual',
  // Only a starting point for the replay log, which goes once there is a later one.
  'latest',
  'migration',
  'import',
  // This computer's version of a file that vanished or was spoilt.
  'rescued',
  // Two versions that went different ways: this computer's, and the one found in the file.
  'replaced',
  'incoming',
] as const

export type Reason = (typeof REASONS)[number]

const NAME = new RegExp(
  `^(\\d{4}-\\d\\d-\\d\\dT[\\d.-]{12}Z) (${REASONS.join('|')})(?: \\(no (\\d+), day (\\d+)\\))?\\.${EXTENSION}$`,
)

export interface Backup {
  /** Its file's name. */
  id: string
  path: string
  reason: Reason
  /** What the clock said. It may have been wrong, so order and age go by the next two. */
  time: number
  /** Counts the campaign's backups on this computer. Those that format 1 made are all 0. */
  number: number
  /** Counts the days on which the file was backed up. Without it, a backup is never thinned. */
  day: number | undefined
}

export function backupName({ time, reason, number, day }: Omit<Backup, 'id' | 'path'>): string {
  const moment = new Date(time).toISOString().replaceAll(':', '-')
  return `${moment} ${reason} (no ${number}, day ${day}).${EXTENSION}`
}

/** Empty if there is no such folder. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

export function latestFirst(a: Backup, b: Backup): number {
  return b.number - a.number || b.time - a.time
}

/** Latest first. */
export function backupsIn(folder: string): Backup[] {
  return namesIn(folder)
    .flatMap((id): Backup | [] => {
      const [, moment, reason, number = 0, day] = NAME.exec(id) ?? []
      if (!moment) return []
      return {
        id,
        path: join(folder, id),
        reason: reason as Reason,
        time: Date.parse(moment.replace(/T(\d\d)-(\d\d)-/, 'T$1:$2:')),
        number: Number(number),
        day: day === undefined ? undefined : Number(day),
      }
    })
    .sort(latestFirst)
}

/** What `work` finds in a campaign file, or undefined if the file cannot be read. */
export function readBackup<Seen>(
  { path }: { path: string },
  work: (db: Database) => Seen,
): Seen | undefined {
  try {
    return peek(path, work)
  } catch (error) {
    if (troubleOf(error)) return undefined
    throw error
  }
}
