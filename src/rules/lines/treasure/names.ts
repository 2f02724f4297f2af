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
const isBonus = ({ kind, text }: Piece): boolean => kind === 'figure' && text.startsWith('+')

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
  const described = aside < 0 || isAllOf(name.slice(aside), ...MATERIALS, 'measures')
  return words.length > 0 && words.every(isNamePart) && described
}

/** True or false if the name itself says whether the thing is magic, and otherwise undefined. */
export function magicByName(line: string, name: Piece[]): boolean | undefined {
  const phrase = headPhrase(name)
  const head = phrase.at(-1)?.text
  const modifiers = phrase.slice(0, -1)
  if (modifiers.some(isMundaneWord)) return false
  if (name.some(isBonus) || modifiers.slice(0, 2).some(isMagicWord)) return true
  const of = name.findIndex(({ text }) => text === 'of')
  const subject = of < 0 ? [] : name.slice(of + 1)
  const power = (subject.find(({ text }) => isOf(text, 'powers')) ?? subject.findLast(isWord))?.text
  const isScroll =
    /^scrolls?$/.test(head ?? '') && isOf(power ?? modifiers.at(-1)?.text, 'spells', 'powers')
  const isMagic = isScroll || isOf(head, 'magicNouns') || isOf(power, 'powers')
  const isIntact = modifiers.every(
    ({ text }) => text !== 'empty' && isMadeOf(text, ...MATERIALS, 'powers', 'spells'),
  )
  if (isMagic && isIntact) return true
  if (isOf(head, 'gear')) {
    // "Elven cloak" and "ring of the ram" are magic, so gear may be described only by what it is made of.
    const rest = name.filter((piece) => piece !== phrase.at(-1))
    const isTitled = subject.some((piece) => isArticle(piece) || piece.text === 'of')
    const isOfGear = isAllOf(modifiers, ...MATERIALS, 'gear') && isHarmless(rest) && !isTitled
    return isOfGear && isOf(power ?? head, ...MATERIALS, 'gear') ? false : undefined
  }
  // What a thing shows or leads to may be anything: "bust of Queen Ysa", "map to the Vault".
  const theme = name.findIndex(({ text }) => /^(of|depicting|to)$/.test(text))
  const hasTheme =
    theme > 0 &&
    (isOf(head, 'art') || (name[theme]?.text === 'to' && /^(key|deed)/.test(head ?? '')))
  const isOpen = (piece: Piece): boolean =>
    modifiers.includes(piece) &&
    (/['’]s$/.test(piece.text)
      ? isOf(head, 'goods', 'art')
      : isOf(head, 'goods') && !/(ed|ing|less)$/.test(piece.text))
  const thing = isPlain(line, name)
    ? name.slice(0, hasTheme ? theme : undefined).filter((piece) => !isOpen(piece))
    : name
  const isThing = isOf(head, 'valuables', 'containers') || head === 'pair'
  return isThing && isHarmless(thing) ? false : undefined
}
