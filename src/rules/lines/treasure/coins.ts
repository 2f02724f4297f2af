// Whether the words beside a sum only label some coins, or name a thing that the sum is the price of.
import { namesCoin } from '../coin-words.ts'
import { isOf, isPlural } from '../lexicon.ts'
import { oneOf } from '../tokens.ts'
import type { Clause } from './clauses.ts'
import type { Context } from './context.ts'
import { headOf, headPhrase, isAllOf, isPlain } from './names.ts'
import { only, type Piece } from './pieces.ts'

const isWhere = oneOf('in inside within from on under beneath behind near beside among')
const isHidden = oneOf('hidden buried stashed')
const isHolding = oneOf('of with containing holding')
const isLeadIn = oneOf('for in at')

const isPrecious = ({ text }: Piece): boolean => isOf(text, 'precious')

function beforePrice({ pieces, price }: Clause): Piece | undefined {
  return price && pieces[pieces.indexOf(price) - 1]
}

/** "300 gp in a chest", "300 gp hidden under the bed", "300 gp reward". */
function isLabelAfter(line: string, { name, pieces }: Clause): boolean {
  const [first, second] = name
  if (name.length === 1 && first?.kind === 'quoted') return pieces[1]?.text === '('
  const leadIn = isHidden(first) && isWhere(second) ? 2 : Number(isWhere(first))
  if (leadIn === 0) {
    const head = headOf(name)
    const isCash = isOf(head, 'cash') && !isOf(head, 'containers', 'valuables')
    return isCash && isAllOf(name, 'cash', 'creatures')
  }
  const where = name.slice(leadIn)
  const isPlace =
    isOf(headOf(where), 'containers', 'places', 'creatures', 'cash') || where[0]?.kind === 'figure'
  const endsThere = where.length === 1 || headPhrase(where).at(-1) === where.at(-1)
  return isPlace && endsThere && isPlain(line, where)
}

/** "Room 4: 300 gp", "gold: 300 gp", "coffer of 300 gp", "bandit loot 300 gp". */
function isLabelBefore(context: Context, line: string, clause: Clause): boolean {
  const { name, text, price, count } = clause
  if (name.length === 1) {
    if (name[0]?.kind === 'figure') return /^(room|area|hex|level)/.test(name[0].text)
    const coin = namesCoin(context.rules, text)
    if (coin) return coin === namesCoin(context.rules, price?.text ?? '')
  }
  const [head, lead] = [headOf(name), beforePrice(clause)]
  if (name.at(-1)?.text !== head) return false
  if (isHolding(lead) && isOf(head, 'containers', 'cash')) {
    return isPlain(line, name) && !name.some(isPrecious) && isPlural(head) === Boolean(count)
  }
  const isCash = isOf(head, 'cash') && head !== 'coin' && isAllOf(name, 'creatures', 'cash')
  return isCash && !count && lead?.text !== '('
}

export function isLabelOfCoins(context: Context, line: string, clause: Clause): boolean {
  const [first] = clause.name
  if (!first || !clause.price) return !first
  return first.start > clause.price.start
    ? isLabelAfter(line, clause)
    : isLabelBefore(context, line, clause)
}

/** "Chest 300 gp" may be what the chest holds, but "ivory box 300 gp" is the box. */
export function mayBeCoins(context: Context, clause: Clause): boolean {
  const { name, pieces, price, text } = clause
  const phrase = headPhrase(name)
  const head = phrase.at(-1)?.text
  const [isCash, isContainer] = [isOf(head, 'cash'), isOf(head, 'containers')]
  if (!price) {
    const words = phrase.map((word) => word.text).join(' ')
    return (isCash && !isContainer) || Boolean(namesCoin(context.rules, words))
  }
  const isFine = phrase.slice(0, -1).some(isPrecious)
  const isBare = name.length === phrase.length
  if (name.some((word) => word.text === 'coins')) return true
  if (namesCoin(context.rules, text) && (isContainer || name.length === 1)) return true
  if (isCash && price.start < (name[0]?.start ?? 0)) return true
  if (isCash && isBare && !isFine && head !== 'coin') return true
  if (only(pieces, 'worth').length > 0) return false
  const lead = beforePrice(clause)
  if (isHolding(lead) || isLeadIn(lead)) return true
  const holdsGoods = name.some((word) => word.text === 'of')
  const isValuable = isFine && isBare && isOf(head, 'valuables') && lead?.text !== ':'
  return isContainer && !holdsGoods && !isValuable
}
