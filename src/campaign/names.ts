import { folded } from '../markdown/words.ts'
import { Refusal } from '../rules/refusal.ts'
import { listed } from '../rules/words.ts'

/** A name without its case, accents or punctuation. */
export function plain(name: string): string {
  return folded(name)
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()
}

/**
 * Makes a finder of who is meant by a name as people write it: in full, by its first words, or by
 * later ones. It refuses one that several answer to, and `advise` says how to tell those apart.
 */
export function whoAmong<Named extends { name: string }>(
  all: Named[],
  advise: (meant: Named[]) => string = byFullerName,
): (written: string) => Named | undefined {
  const keyed = all.map((one) => ({ one, key: ` ${plain(one.name)} ` }))
  return (written) => {
    const wanted = ` ${plain(written)} `
    const meant = [
      keyed.filter(({ one }) => one.name === written),
      keyed.filter(({ key }) => key === wanted),
      keyed.filter(({ key }) => key.startsWith(wanted)),
      keyed.filter(({ key }) => key.includes(wanted)),
    ].find((some) => some.length > 0)
    if (!meant?.[1]) return meant?.[0]?.one
    throw new Refusal('ambiguous', `"${written}" could be ${advise(meant.map(({ one }) => one))}`)
  }
}

function byFullerName(meant: { name: string }[]): string {
  const names = meant.map(({ name }) => name)
  return `${listed(names, 'or')}. Write a name that only one has.`
}
