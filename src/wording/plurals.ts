const PLURALS: [plural: RegExp, singular: string][] = [
  [/s$/, ''],
  [/(?<=[sxzo]|[cs]h)es$/, ''],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
  [/men$/, 'man'],
  [/(?<=[ml])ice$/, 'ouse'],
  [/(?<=..)i$/, 'us'],
  [/ae$/, 'a'],
  [/(?<=ox)en$|(?<=child)ren$/, ''],
]

/** What a word may be the plural of. */
export function singularsOf(word: string): string[] {
  return PLURALS.flatMap(([plural, singular]) =>
    plural.test(word) ? word.replace(plural, singular) : [],
  ).filter(Boolean)
}

const CHANGED_ENDINGS: [singular: RegExp, plural: string][] = [
  [/y$/, 'ies'],
  [/fe?$/, 'ves'],
  [/man$/, 'men'],
  [/(?<=[ml])ouse$/, 'ice'],
  [/us$/, 'i'],
]

/** What a word's plural may be, where that is more than the word with something added. */
export function pluralsOf(word: string): string[] {
  return CHANGED_ENDINGS.flatMap(([singular, plural]) =>
    singular.test(word) ? word.replace(singular, plural) : [],
  )
}
