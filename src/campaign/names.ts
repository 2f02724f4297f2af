import { Refusal } from '../rules/refusal.ts'
import { folded } from '../wording/folding.ts'
import { listed } from '../wording/words.ts'

/** A name without its case, accents or punctuation. */
export function plain(name: string): string {
  return folded(name)
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()
}

/** Those who answer to some words, likeliest first: by their whole name, and by a part of it. */
interface Answering<Named> {
  wholly: Named[][]
  partly: Named[][]
}

/** Makes a matcher of names as people write them: in full, by their first words, or by later ones. */
export function answeringAmong<Named extends { name: string }>(
  all: Named[],
): (written: string) => Answering<Named> {
  const keyed = all.map((one) => ({ one, key: ` ${plain(one.name)} ` }))
  return (written) => {
    const wanted = ` ${plain(written)} `
    const whose = (fits: (key: string) => boolean): Named[] =>
      wanted.trim() ? keyed.filter(({ key }) => fits(key)).map(({ one }) => one) : []
    return {
      wholly: [all.filter(({ name }) => name === written), whose((key) => key === wanted)],
      partly: [whose((key) => key.startsWith(wanted)), whose((key) => key.includes(wanted))],
    }
  }
}

/**
 * Makes a finder of who is meant by a name. It refuses one that several answer to, and `advise`
 * says how to tell those apart.
 */
export function whoAmong<Named extends { name: string }>(
  all: Named[],
  advise: (meant: Named[]) => string = byFullerName,
): (written: string) => Named | undefined {
  const answering = answeringAmong(all)
  return (written) => {
    const { wholly, partly } = answering(written)
    const meant = [...wholly, ...partly].find((some) => some.length > 0)
    if (!meant?.[1]) return meant?.[0]
    throw new Refusal('ambiguous', `"${written}" could be ${advise(meant)}`)
  }
}

function byFullerName(meant: { name: string }[]): string {
  const names = meant.map(({ name }) => name)
  return `${listed(names, 'or')}. Write a name that only one has.`
}
