import { asSecret, secretPassages, spacedAfter } from '../../markdown/passages.ts'

/** Ends an unclear secret, whose stray `%%` would pair with one in the other text and expose more. */
function closed(text: string): string {
  const last = secretPassages(text).at(-1)
  if (!last?.isUnclear) return text
  const open = text.slice(0, last.from)
  return open + spacedAfter(open.slice(-1), asSecret(text.slice(last.body.from)))
}

/** Merges two versions: their common first and last lines once, with both middles between. */
export function bothTexts(theirs: string, mine: string): string {
  // A line that the two share may be all that marks what follows it as GM only.
  if ([theirs, mine].some((text) => secretPassages(text).length > 0))
    return `${closed(theirs)}\n\n${closed(mine)}`
  const [a, b] = [theirs.split('\n'), mine.split('\n')]
  const shortest = Math.min(a.length, b.length)
  let head = 0
  while (head < shortest && a[head] === b[head]) head++
  let tail = 0
  while (tail < shortest - head && a.at(-1 - tail) === b.at(-1 - tail)) tail++
  const own = [a, b].map((lines) => lines.slice(head, lines.length - tail).join('\n'))
  const middle = own.filter(Boolean).join('\n\n')
  return [...a.slice(0, head), middle, ...a.slice(a.length - tail)].join('\n')
}
