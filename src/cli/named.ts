import { Refusal } from '../api/hosting.ts'
import { whoAmong } from '../api/hosting/names.ts'

function byNumber(meant: { id: number; name: string }[]): string {
  const choices = meant.map(({ id, name }) => `${name} ("#${id}")`).join(' or ')
  return `${choices}. Give the name or the number.`
}

/** The one that a typed name means, which may be given as "#7". */
export function named<Entry extends { id: number; name: string }>(
  entries: Entry[],
  typed: string,
  what: string,
): Entry {
  const one = /^#\d+$/.test(typed)
    ? entries.find(({ id }) => `#${id}` === typed)
    : whoAmong(entries, byNumber)(typed)
  if (one) return one
  throw new Refusal('not-found', `This campaign has no ${what} called "${typed}".`)
}
