/** The one replacement that turns a text into another, leaving their common ends alone. */
export function smallestChange(
  before: string,
  after: string,
): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length)
  let from = 0
  while (from < shorter && before[from] === after[from]) from++
  let tail = 0
  while (tail < shorter - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) }
}

const REMEMBERED = 200

/** Distinguishes the late echo of our own save from an outside change, to protect newer typing. */
export class Echoes {
  private awaited: string[] = []

  expect(text: string): void {
    this.awaited = [...this.awaited.slice(-REMEMBERED), text]
  }

  isEcho(text: string): boolean {
    const index = this.awaited.indexOf(text)
    const isLatest = this.awaited.at(-1) === text
    this.awaited = index < 0 || isLatest ? [] : this.awaited.slice(index + 1)
    return index >= 0
  }
}
