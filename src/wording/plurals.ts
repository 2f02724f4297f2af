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
