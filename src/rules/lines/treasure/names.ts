// Which names are sure. A priced thing earns XP unless it is magic, so its name must be made of
// words that are known to be harmless. One with no price need only be a name, and not a sentence.
import { isFunctionWord, isMadeOf, isOf, type WordClass } from '../lexicon.ts'
import { oneOf } from '../tokens.ts'
import type { Piece } from './pieces.ts'

const isLink = oneOf('of with and & in on to set depicting')
const isArticle = oneOf('a an the')
const isMagicWord = oneOf('magic magical enchanted cursed vorpal')
const isMundaneWord = oneOf('non-magic non-magical nonmagical mundane')

const MATERIALS: WordClass[] = ['ordinary', 'precious', 'valuables']
const HARMLESS: WordClass[] = [...MATERIALS, 'gear', 'containers', 'creatures', 'motifs', 'places']

const isWord = ({ kind }: Piece): boolean => kind === 'word'
const isBonus = ({ kind, text }: Piece): boolean => kind === 'figure' && /^[-+]/.test(text)

/** The words up to the one that names the thing, which is the last: "silver cup" of "a silver cup with gems". */
export function headPhrase(name: Piece[]): Piece[] {
  const words = name.slice(name.findIndex((piece) => isWord(piece) && !isArticle(piece)))
  const end = words.findIndex(
    (piece, at) => piece.kind === 'mark' || (at > 0 && isLink(piece) && !joinsMaterials(words, at)),
  )
  const phrase = words.slice(0, end < 0 ? undefined : end).filter(isWord)
  // As in "armlet carved with stags".
  const endsInParticiple = end > 1 && /ed$/.test(phrase.at(-1)?.text ?? '') && phrase.length > 1
  return endsInParticiple ? phrase.slice(0, -1) : phrase
}

/** As in "gold and silver rings". */
function joinsMaterials(words: Piece[], at: number): boolean {
  const isAnd = /^(and|&)$/.test(words[at]?.text ?? '')
  return (
    isAnd && isOf(words[at - 1]?.text, 'ordinary', 'precious') && words[at + 2]?.kind === 'word'
  )
}

export function beginsWithLink([first]: Piece[]): boolean {
  return (
    first !== undefined && first.text !== 'set' && (isLink(first) || isFunctionWord(first.text))
  )
}

export function headOf(name: Piece[]): string | undefined {
  return headPhrase(name).at(-1)?.text
}

/** Whether its noun is one that names a thing. */
export function isThing(name: Piece[]): boolean {
  return isOf(headOf(name), 'valuables', 'gear', 'magicNouns', 'containers')
}

/** Whether every word is a link or of these classes. */
export function isAllOf(name: Piece[], ...classes: WordClass[]): boolean {
  return name.every((piece) =>
    isWord(piece)
      ? isLink(piece) ||
        isArticle(piece) ||
        piece.text === 'pair' ||
        isMadeOf(piece.text, ...classes)
      : piece.kind === 'mark' || piece.kind === 'figure',
  )
}

export function isHarmless(name: Piece[]): boolean {
  return isAllOf(name, ...HARMLESS)
}

/** What is set off from a name: "(chipped)", or of a magic thing "(sleep)" or "+3 vs dragons". */
function isDescription(name: Piece[], from: number): boolean {
  const aside = name.slice(from)
  if (isAllOf(aside, ...MATERIALS, 'measures')) return true
  const foes = aside.filter(({ text }) => !/^(vs|versus|against|from)$/.test(text))
  return (
    (aside.some(isBonus) && isAllOf(foes, 'creatures', 'spells')) ||
    (isNamedMagic(name) && isAllOf(foes, 'spells', 'powers', 'measures'))
  )
}

/** Whether it reads as one name: no clause, no verb, and nothing set off but a description. */
export function isPlain(line: string, name: Piece[]): boolean {
  if (name.length === 1 && name[0]?.kind === 'quoted') return true
  const aside = name.findIndex(({ kind }) => kind === 'mark')
  const words = aside < 0 ? name : name.slice(0, aside)
  const isCapital = ({ start }: Piece): boolean => /\p{Lu}/u.test(line.charAt(start))
  const isNamePart = (piece: Piece, at: number): boolean => {
    if (!isWord(piece)) return piece.kind === 'figure'
    const before = words[at - 1]
    if (piece.text === 'from' || piece.text === 'against') return isOf(before?.text, 'powers')
    if (isArticle(piece)) return !before || isLink(before)
    // What follows "of" is part of a title, as in "Helm of the Damned".
    const isTitle = words.slice(0, at).some(({ text }) => text === 'of') && isCapital(piece)
    const isVerb = /\p{L}{2}[^e]ed$/u.test(piece.text) && !isTitle
    if (isMagicWord(piece) || isMadeOf(piece.text, 'ordinary', 'precious')) return true
    return !isFunctionWord(piece.text) && !isVerb && (at > 0 || !beginsWithLink(words))
  }
  return words.length > 0 && words.every(isNamePart) && (aside < 0 || isDescription(name, aside))
}

/** What follows "of". */
function subjectOf(name: Piece[]): Piece[] {
  const of = name.findIndex(({ text }) => text === 'of')
  return of < 0 ? [] : name.slice(of + 1)
}

/** By its noun, its power or its spell: "wand", "rope of climbing", "scroll (sleep)". */
function isNamedMagic(name: Piece[]): boolean {
  const phrase = headPhrase(name)
  const [head, modifiers] = [phrase.at(-1)?.text, phrase.slice(0, -1)]
  const rest = name.filter((piece) => isWord(piece) && !phrase.includes(piece))
  const isScroll =
    /^scrolls?$/.test(head ?? '') &&
    isOf((rest.at(-1) ?? modifiers.at(-1))?.text, 'spells', 'powers')
  const hasPower = subjectOf(name).some(({ text }) => isOf(text, 'powers'))
  const isIntact = modifiers.every(
    ({ text }) => text !== 'empty' && isMadeOf(text, ...MATERIALS, 'powers', 'spells'),
  )
  return isIntact && (isScroll || hasPower || isOf(head, 'magicNouns'))
}

/** "Elven cloak" and "sword of light" are magic, so gear is plain only by what it is made of or holds. */
function isPlainGear(name: Piece[]): boolean {
  const phrase = headPhrase(name)
  const subject = subjectOf(name)
  const stuff = headOf(subject)
  const isHeld = isOf(phrase.at(-1)?.text, 'vessels') && isOf(stuff, 'valuables', 'gear')
  const isOfStuff =
    subject.length === 0 || isHeld || isOf(stuff, 'precious', 'materials', 'gems', 'goods')
  return (
    isOfStuff &&
    !isArticle(subject[0]) &&
    subjectOf(subject).length === 0 &&
    isAllOf(phrase.slice(0, -1), ...MATERIALS, 'gear') &&
    isHarmless(name)
  )
}

function isPlainValuable(line: string, name: Piece[]): boolean {
  const phrase = headPhrase(name)
  const head = phrase.at(-1)?.text
  if (!isOf(head, 'valuables', 'containers')) return false
  // A gem is made of nothing else, so "glass diamond" is a fake.
  if (isOf(head, 'gems') && phrase.slice(0, -1).some(({ text }) => isOf(text, 'materials')))
    return false
  if (!isPlain(line, name)) return isHarmless(name)
  // What a thing shows or leads to may be anything: "bust of Queen Ysa", "map to the Vault".
  const theme = name.findIndex(({ text }) => /^(of|depicting|to)$/.test(text))
  const opens = name[theme]?.text === 'to' && /^(key|deed)/.test(head ?? '')
  const own = theme > 0 && (isOf(head, 'art') || opens) ? name.slice(0, theme) : name
  // Nor does it matter whose wine or statue it is, or where the wine is from.
  const isOrigin = ({ start, text }: Piece): boolean =>
    /\p{Lu}/u.test(line.charAt(start)) && (start > 0 || /(an|ese|ish)$/.test(text))
  const sorts = own.filter((piece, at) => {
    const noun = headOf(own.slice(at))
    if (noun === piece.text) return false
    return /['’]s?$/.test(piece.text)
      ? isOf(noun, 'goods', 'art')
      : isOf(noun, 'goods') && isOrigin(piece) && !/(ed|ing|less)$/.test(piece.text)
  })
  // "Mask of night" and "mask of the fox" are titles.
  const stuff = headOf(subjectOf(own))
  const isTitled =
    isOf(stuff, 'ordinary') && !isOf(stuff, 'precious', 'materials', 'valuables', 'gear')
  return (
    !isTitled &&
    subjectOf(own)[0]?.text !== 'the' &&
    isHarmless(own.filter((piece) => !sorts.includes(piece)))
  )
}

/** True or false if the name itself says whether the thing is magic, and otherwise undefined. */
export function magicByName(line: string, name: Piece[]): boolean | undefined {
  const modifiers = headPhrase(name).slice(0, -1)
  if (modifiers.some(isMundaneWord)) return false
  if (name.some(isBonus) || modifiers.slice(0, 2).some(isMagicWord) || isNamedMagic(name))
    return true
  const isMundane = isOf(headOf(name), 'gear') ? isPlainGear(name) : isPlainValuable(line, name)
  return isMundane ? false : undefined
}
