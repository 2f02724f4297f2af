import { figure } from './words.ts'

/** What follows someone's XP: "of 1,500" or, with no more to gather for the next level, "XP". */
export function outOf({ xp, next }: { xp: number; next: number | null }, unit = ''): string {
  return next === null || xp >= next ? 'XP' : `of ${figure(next)} ${unit}`.trim()
}
