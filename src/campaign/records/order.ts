import type { Campaign } from '../campaign.ts'

/*
 * Story order. Each session number has a chapter of a million places: what happens during the
 * session comes in its first half, its award at the middle, and what follows in the second half.
 * So a death remembered later still comes before the award. Before the first session comes
 * the prologue, chapter -1.
 */
const CHAPTER = 1_000_000
const HALF = CHAPTER / 2
export const PROLOGUE = -1

export function chapterOf(at: number): number {
  return Math.floor(at / CHAPTER) - 1
}

export function chapterStart(sessionNumber: number): number {
  return (sessionNumber + 1) * CHAPTER
}

export function awardPlace(sessionNumber: number): number {
  return chapterStart(sessionNumber) + HALF
}

/** The next free place in the same half of a chapter as `at`. */
export function placeAfter({ store }: Campaign, at: number): number {
  const end = (Math.floor(at / HALF) + 1) * HALF
  return (store.value('SELECT max(at) FROM event WHERE at >= ? AND at < ?', at, end) ?? at) + 1
}

export function placeDuring(campaign: Campaign, sessionNumber: number): number {
  return placeAfter(campaign, chapterStart(sessionNumber))
}

/** The place for something that happens now, after all that is recorded. */
export function placeNow({ store }: Campaign): number {
  const latest = store.value('SELECT max(number) FROM session') ?? PROLOGUE
  return Math.max(store.value('SELECT max(at) FROM event') ?? 0, chapterStart(latest)) + 1
}
