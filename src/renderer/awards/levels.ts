import type { SharerView } from '../../campaign/awards/sharer.ts'

/** The level that someone had earned by the end of an award. Only one that they took is "reached". */
export function levelText(sharer: SharerView, settled: boolean): string {
  const { progress, reaches, reachesTitle, levelToday, levelsWaiting } = sharer
  const level = progress.earned
  if (reaches && !settled)
    return reachesTitle ? `Becomes ${reachesTitle}` : `Reaches level ${level}`
  if (levelToday < level)
    return levelsWaiting > 0 ? `Level ${level} is waiting` : `Earned level ${level}`
  return reachesTitle ? `Became ${reachesTitle}` : `Reached level ${level}`
}
