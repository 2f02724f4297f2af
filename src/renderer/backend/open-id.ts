let current: string | undefined

/**
 * The id of the open campaign, new each time one is opened. The API calls it `opening`. Queued
 * work reads it when it starts and passes it to `callFrom`, so that it never reaches another
 * campaign.
 */
export function currentOpenId(): string | undefined {
  return current
}

export function setOpenId(openId: string): void {
  current = openId
}
