import type { SharerView } from '../../campaign/awards/sharer.ts'

/** How someone's shares differ from one of each, if they do. */
export function shareText(sharer: SharerView, byXp: boolean): string | undefined {
  const { xpShare, coinShare, xpKept } = sharer
  if (byXp && xpKept && xpShare.exact === '1') return `keeps ${xpKept} XP · coin ${coinShare.text}`
  if (byXp && xpShare.exact !== coinShare.exact)
    return `XP ${xpShare.text} · coin ${coinShare.text}`
  if (coinShare.exact === '1') return undefined
  if (coinShare.exact === '0') return byXp || !sharer.alive ? 'no share' : undefined
  return `${coinShare.text} ${/^\d+(?![\d/])/.test(coinShare.text) ? 'shares' : 'share'}`
}

export function withLevelWaiting(sharers: SharerView[]): SharerView[] {
  return sharers.filter(({ alive, levelsWaiting }) => alive && levelsWaiting > 0)
}

export function waitingText(waiting: SharerView[]): string {
  const names = new Intl.ListFormat('en-GB').format(waiting.map(({ name }) => name))
  return `${waiting.length > 3 ? `${waiting.length} characters` : names} can level up`
}
