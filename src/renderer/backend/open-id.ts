let shown: string | undefined

/**
 * The opening of a campaign that the window is showing. Work that outlasts its screen, such as a
 * queue, notes this when it starts and gives it to `callFrom`.
 */
export function shownOpening(): string | undefined {
  return shown
}

export function showOpening(opening: string): void {
  shown = opening
}
