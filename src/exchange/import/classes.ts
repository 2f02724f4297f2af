import type { ClassMatches } from '../../campaign/imports/class-matches.ts'
import { plain } from '../../campaign/names.ts'
import { refuse } from '../../rules/refusal.ts'
import type { CharacterClass } from '../../rules/ruleset/schema.ts'
import { listed } from '../../wording/words.ts'
import type { ImportContext } from './planning.ts'

/** Whether the letters come in the word in order, from its first: "Ftr" in "Fighter". */
function shortens(letters: string, word: string): boolean {
  return letters.length <= 4 && new RegExp(`^${[...letters].join('.*')}`, 'u').test(word)
}

function classesLike(classes: CharacterClass[], words: string): CharacterClass[] {
  const typed = words.replaceAll(' ', '')
  const tests: ((name: string) => boolean)[] = [
    (name) => name.replaceAll(' ', '') === typed,
    (name) => name.includes(' ') && name.replace(/(\S)\S* ?/gu, '$1') === typed,
    (name) => name.startsWith(words),
    (name) => !/[aeiouy]/.test(typed.slice(1)) && shortens(typed, name),
    (name) => ` ${words} `.includes(` ${name} `),
  ]
  const likes = tests.map((test) => classes.filter(({ name }) => test(plain(name))))
  return likes.find((some) => some.length > 0) ?? []
}

/** The class that is meant by "Fighter", "MU", "Clr" or "Dwarf fighter". */
export function classCalled(
  { rules, choices, classMatches, questions }: ImportContext,
  written: string,
  cautions: string[],
): string {
  const words = plain(written)
  const like = words ? classesLike(rules.classes, words) : []
  const [only] = like
  if (only && like.length === 1) {
    if (words.length > only.name.length + 1) cautions.push(`"${written}" is read as ${only.name}.`)
    return only.id
  }
  const asked = (one: string): boolean => plain(one) === words
  const matchIn = (matches: ClassMatches): CharacterClass | undefined => {
    const match = Object.entries(matches).find(([one]) => asked(one))?.[1] ?? ''
    return rules.classes.find(({ id, name }) => id === match || plain(name) === plain(match))
  }
  const earlier = matchIn(classMatches)
  if (![...questions.classes, ...Object.keys(questions.matched)].some(asked)) {
    if (earlier) questions.matched[written] = earlier.id
    else questions.classes.push(written)
  }
  const chosen = matchIn(choices.classes) ?? earlier
  if (chosen) return chosen.id
  const names = listed(
    (only ? like : rules.classes).map(({ name }) => name),
    'or',
  )
  if (only) refuse(`"${written}" could be ${names}. Say which.`)
  refuse(
    `${rules.shortName} has no class "${written}". Match it to ${names}, or add it to the rules.`,
  )
}

/** "Fighter 2/MU 3", "F2 MU3", "3rd-level cleric". A class with no number has no `levels`. */
export function readClasses(
  context: ImportContext,
  written: string,
  cautions: string[],
): { id: string; levels?: number }[] {
  const aside = /\([^()\d]*\)/g
  for (const [words] of written.matchAll(aside))
    cautions.push(`"${words}" is left out of the class.`)
  const text = written
    .replace(aside, ' ')
    .replace(/\bm\/u\b/gi, 'MU')
    .replace(/(?<=\d)(st|nd|rd|th)\b|\b(level|lvl|lv)(?!\p{L})\.?|\bL(?=\d)/giu, ' ')
  const pieces = text
    .split(/[/;&+|\n]|,(?! *\d+ *$)|\band\b/i)
    .flatMap((piece) =>
      /^\s*\p{L}.*\d\s*$/u.test(piece) ? piece.split(/(?<=\d) *(?=\p{L})/u) : piece,
    )
    .filter((piece) => piece.trim())
  const named = pieces.map((piece) => {
    const numbers = piece.match(/\d+/g) ?? []
    const name = piece.replace(/[\d():,]+/g, ' ').replace(/^[\s-]+|[\s-]+$/g, '')
    if (numbers.length > 1 || !name) {
      refuse(
        `"${written}" is not clear as a class. Give each class its level, as in ${exampleOf(context)}.`,
      )
    }
    return { name, levels: numbers[0] === undefined ? undefined : Number(numbers[0]) }
  })
  return named.map(({ name, levels }) => ({ id: classCalled(context, name, cautions), levels }))
}

export function exampleOf({ rules }: ImportContext): string {
  return rules.classes
    .slice(0, 2)
    .map(({ name }, n) => `${name} ${n + 2}`)
    .join('/')
}
