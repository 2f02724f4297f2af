const ADVENTURING: Status[] = ['active', 'away']

/** Whether they have died or retired. Everyone else is still adventuring. */
export function hasLeft(status: Status): boolean {
  return !ADVENTURING.includes(status)
}

/** For SQL: `status IN ${STILL_ADVENTURING}`. */
export const STILL_ADVENTURING = `(${ADVENTURING.map((status) => `'${status}'`).join(', ')})`

export const STATUSES = ['active', 'away', 'retired', 'dead'] as const

export type Status = (typeof STATUSES)[number]
