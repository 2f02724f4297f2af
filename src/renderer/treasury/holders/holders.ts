import { alphabetically } from '../../../wording/matching.ts'
import { hasLeft } from '../../characters/member.ts'
import type { Holder } from '../types.ts'

/** The accounts that every campaign has. */
export const OUTSIDE = 1
export const FUND = 2

export function isEmpty({ coins, itemCount }: Holder): boolean {
  return itemCount === 0 && Object.keys(coins).length === 0
}

function rank(holder: Holder): number {
  if (holder.kind === 'fund') return 0
  if (hasLeft(holder)) return 3
  return holder.kind === 'purse' ? 1 : 2
}

/**
 * The fund, those still adventuring, banks and stashes, and then those who have left. One that is
 * closed is there only if it is among those `chosen`.
 */
export function inOrder(holders: Holder[], ...chosen: (number | undefined)[]): Holder[] {
  return holders
    .filter(({ id, closed }) => !closed || chosen.includes(id))
    .sort((a, b) => rank(a) - rank(b) || alphabetically(a.name, b.name))
}
