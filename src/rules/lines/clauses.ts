import { ask, excerpt, rewrite } from './doubt.ts'
import { soundsMagic } from './magic.ts'
import { isArticle } from './numbers.ts'
import { has, only, type Phrase } from './phrases.ts'
import { oneOf } from './tokens.ts'
import { describes, isAnd, isClosing, isHolding, isMeasure, isOpening } from './vocabulary.ts'

/** A stretch of the line between commas, and the comma or "and" that led to it. */
interface Part {
  joint: Phrase[]
  phrases: Phrase[]
}

const isOtherwise = oneOf('or if but unless otherwise else')
const isStop = oneOf('; \n')

/** Divides a line into the things that it lists. Most commas only describe, as in "Rope, silk". */
export function clausesOf(line: string, phrases: Phrase[]): Phrase[][] {
  const parts = partsOf(phrases)
  const things = parts.filter((part) => has(part.phrases, 'sum') || isCounted(part.phrases))
  const clauses: Phrase[][] = []
  for (const part of parts) {
    const last = clauses.at(-1)
    if (!last || startsAnother(last, part, things.length > 1)) {
      clauses.push([...part.phrases])
      continue
    }
    if (isBareSum(part.phrases) && things.some((other) => other !== part && !within(other, last))) {
      askPriceOrCoins(line, part)
    }
    last.push(...part.joint, ...part.phrases)
  }
  return clauses
}

function partsOf(phrases: Phrase[]): Part[] {
  let part: Part = { joint: [], phrases: [] }
  const parts = [part]
  let depth = 0
  for (const [index, phrase] of phrases.entries()) {
    if (isOpening(phrase)) depth++
    if (isClosing(phrase) && depth > 0) depth--
    // "Coffer worth 100 gp holding 300 gp" is the coffer, and then the coins.
    const contents =
      isHolding(phrase) && phrases[index + 1]?.kind === 'sum' && has(part.phrases, 'sum')
    const fullStop = phrase.text === '.' && /^(sum|number)$/.test(phrases[index + 1]?.kind ?? '')
    const parted = phrase.text === ',' || isAnd(phrase) || isStop(phrase) || contents || fullStop
    if (!parted || depth > 0) {
      part.phrases.push(phrase)
    } else if (part.phrases.length === 0) {
      part.joint.push(phrase)
    } else {
      part = { joint: [phrase], phrases: [] }
      parts.push(part)
    }
  }
  return parts.filter((one) => one.phrases.some(({ kind }) => kind !== 'mark'))
}

function startsAnother(last: Phrase[], { joint, phrases }: Part, isList: boolean): boolean {
  const [priced, and] = [has(last, 'sum'), joint.some(isAnd)]
  if (joint.some(isStop)) return has(phrases, 'word') || isBareSum(phrases)
  if (!has(phrases, 'word') || isMeasured(phrases)) {
    if (isBareSum(phrases)) return priced || and || !has(last, 'word')
    return has(phrases, 'sum') && priced && has(phrases, 'count', 'number')
  }
  // "Painting 500 gp, or 100 gp if torn" is one painting.
  if (has(phrases, 'sum') && priced) return !isOtherwise(only(phrases, 'word')[0])
  // "Ring set with a ruby and 2 pearls" is one ring.
  if (!priced && and && last.some(({ text }) => text === 'with')) return false
  if (isCounted(phrases)) return true
  if (/^(vs|versus|against)$/.test(phrases[1]?.text ?? '')) return false
  if (describes(phrases[0]) && !/^magic/.test(phrases.at(-2)?.text ?? '')) return false
  if (!has(last, 'word')) return priced
  if (phrases.length > 1 && soundsMagic(phrases.map(({ text }) => text).join(' '))) return true
  if (has(last, 'count') && has(phrases, 'count')) return true
  // The price of "400 gp worth of furs and salt" covers both.
  if (last[0]?.kind === 'sum' && has(last, 'worth')) return false
  return and ? priced : isList && (priced || !has(phrases, 'sum') || !isCounted(last))
}

function isMeasured([first, second]: Phrase[]): boolean {
  return first?.kind === 'number' && isMeasure(second)
}

function isCounted(phrases: Phrase[]): boolean {
  const [first] = phrases
  const leads = isArticle(first) || first?.kind === 'count' || first?.kind === 'number'
  return leads && has(phrases, 'word') && !isMeasured(phrases)
}

function isBareSum(phrases: Phrase[]): boolean {
  return has(phrases, 'sum') && phrases.every(({ kind }) => /^(sum|mark|roughly)$/.test(kind))
}

function within({ phrases: [first] }: Part, clause: Phrase[]): boolean {
  return first !== undefined && clause.includes(first)
}

function askPriceOrCoins(line: string, { joint: [comma], phrases: [sum] }: Part): void {
  if (!comma || !sum) return
  ask(
    `"${excerpt(line, sum)}" could be the price of the thing before it, or coins. Write "worth" before a price, or a semicolon before coins.`,
    [rewrite(line, comma, ' worth'), rewrite(line, comma, ';')],
  )
}
