// Follows a file from one path to the next, to know which version was last closed here.
import { rmSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { backupsIn } from './backup.ts'
import { foldersElsewhere, isVacated, textOf } from './folders.ts'

/** In the folder of a file that went away: the folder of the path where it turned up. */
const MOVED_TO = 'moved-to.txt'

function movedTo(folder: string): string | undefined {
  const next = textOf(join(folder, MOVED_TO))
  return next && join(folder, next)
}

function endOfMoves(folder: string, seen: string[] = []): string {
  const next = movedTo(folder)
  return next && !seen.includes(next) ? endOfMoves(next, [...seen, folder]) : folder
}

/** The folder of the path that the file had last, if it has been moved here since. */
export function movedFrom(folder: string): string | undefined {
  if (backupsIn(folder).length > 0) {
    const last = endOfMoves(folder)
    return last !== folder && isVacated(last) ? last : undefined
  }
  const number = (other: string): number => backupsIn(other)[0]?.number ?? -1
  return foldersElsewhere(folder)
    .filter((other) => isVacated(other) && number(other) >= 0)
    .filter((other) => !movedTo(other) || backupsIn(endOfMoves(other)).length === 0)
    .sort((a, b) => number(b) - number(a))[0]
}

export function noteArrival(folder: string, from: string | undefined): void {
  if (movedTo(folder)) rmSync(join(folder, MOVED_TO))
  if (from) writeFileSync(join(from, MOVED_TO), relative(from, folder))
}
