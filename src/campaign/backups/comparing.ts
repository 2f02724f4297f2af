import type { Database } from 'better-sqlite3'
import { writersOf } from '../database/lineage.ts'
import { UNDO_REACH } from '../database/undo-log.ts'

/** What one version has and the other lacks, as History words it. */
export interface OwnChanges {
  /** Latest first. */
  changes: { label: string; time: number }[]
  /** Whether there were more before these, beyond the reach of History. */
  hasEarlier: boolean
}

export interface Comparison {
  backup: OwnChanges
  file: OwnChanges
}

interface Step {
  id: number
  label: string
  time: number
  undone: number
}

function stepsOf(db: Database): Step[] {
  return db.prepare<[], Step>('SELECT id, label, time, undone FROM kept_step ORDER BY id').all()
}

/** The id of the last step made before the two parted. Format 1 did not record it. */
function lastSharedStep(one: Database, other: Database): number {
  const others = new Map(writersOf(other).map((writer) => [writer.token, writer]))
  for (const writer of writersOf(one)) {
    const twin = others.get(writer.token)
    if (twin) return (twin.serial < writer.serial ? twin : writer).last_step ?? Infinity
  }
  return 0
}

/** The steps before this id have been dropped from the history. */
function reachOf(steps: Step[]): number {
  return steps.length < UNDO_REACH ? 0 : (steps[0]?.id ?? 0)
}

function ownChanges(steps: Step[], others: Step[], lastShared: number): OwnChanges {
  const key = ({ id, label, time, undone }: Step): string => [id, time, undone, label].join()
  const theirs = new Set(others.map(key))
  const isShared = (step: Step): boolean =>
    theirs.has(key(step)) || (step.id <= lastShared && step.id < reachOf(others))
  return {
    changes: steps
      .filter((step) => !step.undone && !isShared(step))
      .map(({ label, time }) => ({ label, time }))
      .reverse(),
    hasEarlier: reachOf(steps) > lastShared + 1,
  }
}

export function compareVersions(backup: Database, file: Database): Comparison {
  const [ours, theirs] = [stepsOf(backup), stepsOf(file)]
  const lastShared = lastSharedStep(backup, file)
  return {
    backup: ownChanges(ours, theirs, lastShared),
    file: ownChanges(theirs, ours, lastShared),
  }
}
