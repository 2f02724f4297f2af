/** "3 to 5" and "3-5" are 3, 4 and 5, and "8/12/16" those three. Anything else is only itself. */
export function eachOf(hitDice) {
  const [, from, to] = /^([2-9]|\d\d|1(?= to))(?:-| to )(\d+)$/.exec(hitDice) ?? []
  if (from) return Array.from({ length: to - from + 1 }, (_, at) => String(Number(from) + at))
  return /^\d+ ?\/ ?\d+ ?\//.test(hitDice) ? hitDice.split(/ ?\/ ?/) : [hitDice]
}

/** A monster of several strengths is an entry for each, and its bare name finds the weakest. */
export function namedByRating(variants) {
  if (variants.length === 1) return variants
  return variants.map((each, at) => ({
    ...each,
    name: `${each.name} (${each.rating})`,
    aliases: at === 0 ? [each.name, ...each.aliases] : [],
  }))
}
