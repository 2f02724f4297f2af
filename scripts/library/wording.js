// How names and figures are written in a library, whichever source they are from.
const SMALL = /^(a|against|and|at|from|in|into|of|on|or|per|the|to|via|vs|with|without|ft|lb)$/

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1)

/** "Flask of Oil (small)": what is in brackets stays as it is. */
export function titled(name) {
  return name.replace(/\(.*\)|[\p{L}']+/gu, (word, at) =>
    at > 0 && SMALL.test(word) ? word : capital(word),
  )
}

/** "Crossbow, light" is typed "light crossbow", and in a list its comma would part it. */
export function uninverted(name) {
  return name.replace(/^([^,(]+), ([^,(]*[^,( ])/, '$2 $1')
}

const DICE = /(?<![\p{L}\d])\d*d\d+(?: ?[+-] ?\d+(?!\d*d))?/u

/** "d6 + 1" is "1d6+1". */
export function plainDice(text) {
  return text.replace(/(?<![\p{L}\d])d(?=\d)/gu, '1d').replace(/(?<=\d) ?([+-]) ?(?=\d)/g, '$1')
}

export const firstDice = (text) => plainDice(DICE.exec(text)?.[0] ?? '')

export const lowerList = (text) => text.toLowerCase().split(/, */).filter(Boolean)

/** Without the labels that a source leaves blank or dashed. */
export function filled(facts) {
  const isFilled = ([, value]) => value && !/^[-–—]$/.test(value)
  return Object.fromEntries(Object.entries(facts).filter(isFilled))
}
