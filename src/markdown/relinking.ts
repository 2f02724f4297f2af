// A rename rewrites the links in a text that may be open in the editor. That is no rival edit.
import { linksIn, replaceLinks } from './links.ts'

interface Change {
  from: number
  to: number
  insert: string
}

/** The changes that turn one text into another, if the two differ only within their links. */
export function linkChanges(before: string, after: string): Change[] | undefined {
  const [old, fresh] = [linksIn(before), linksIn(after)]
  const blanked = replaceLinks(before, old, () => '[[]]')
  if (old.length !== fresh.length || blanked !== replaceLinks(after, fresh, () => '[[]]'))
    return undefined
  return old
    .map(({ from, to }, n) => ({ from, to, insert: after.slice(fresh[n]?.from, fresh[n]?.to) }))
    .filter(({ from, to, insert }) => insert !== before.slice(from, to))
}

/**
 * What was typed over a text, with the links that have since been rewritten in that text rewritten
 * alike. There is none if anything else has changed, or the typing has touched one of those links.
 */
export function relinkedAlike(typed: string, over: string, now: string): string | undefined {
  const changes = linkChanges(over, now)?.map(
    ({ from, to, insert }) => [over.slice(from, to), insert] as const,
  )
  const rewritten = new Map(changes)
  const links = linksIn(typed)
  const inTyped = new Set(links.map(({ from, to }) => typed.slice(from, to)))
  if (!changes?.length || changes.some(([was]) => !inTyped.has(was))) return undefined
  return replaceLinks(typed, links, ({ from, to }) => rewritten.get(typed.slice(from, to)))
}
