// What a name says by itself, for a sheet that has its sum in another cell.
import { namesCoin } from '../coin-words.ts'
import { isOf } from '../lexicon.ts'
import { clausesOf } from './clauses.ts'
import type { Context } from './context.ts'
import type { FindFields } from './fields.ts'
import { headOf, isPlain, isThing, magicByName } from './names.ts'
import type { Piece } from './pieces.ts'
import { guessFields } from './proposal/guess.ts'

export interface Noun {
  /** The campaign or the reader knows it for a thing, so it is no sum, heading or total. */
  isThing: boolean
  /** It reads as one name, and not as a phrase such as "Payment for escort". */
  isName: boolean
  /** It is nothing more than a name: it has no count, price or remark. */
  isBare: boolean
  /** Undefined where neither the name nor the campaign says. */
  magic: boolean | undefined
  /** The best reading of the name with a sum after it, which only fills in a proposal. */
  guess(): { isCoin: boolean; magic: boolean }
}

/** "Loot", "bag of gold" and "gems sold", but not "bag of gems". */
function namesMoney({ rules }: Context, words: Piece[]): boolean {
  const [head, last = ''] = [headOf(words), words.at(-1)?.text]
  if (words.at(-2)?.text === 'of' && isOf(head, 'containers'))
    return isOf(last, 'cash') || Boolean(namesCoin(rules, last))
  return isOf(head, 'cash') || words.some(({ text }) => /^(coins|sold)$/.test(text))
}

export function readNoun(context: Context, name: string): Noun {
  const [clause, another] = clausesOf(context, name)
  const words = clause?.name ?? []
  const known = context.isMagic?.(name)
  const magic = clause?.remarks.magic ?? known ?? magicByName(name, words)
  const isMoney = namesMoney(context, words)
  const isProperName = /^\p{Lu}\S*['’]s \p{Lu}/u.test(name)
  let guessed: FindFields | undefined
  return {
    isThing: magic === true || known !== undefined || isProperName || (isThing(words) && !isMoney),
    isName: isPlain(name, words),
    isBare: !another && clause?.text === name,
    magic,
    guess() {
      const line = `${name} 10 ${context.rules.money.standard}`
      guessed ??= clausesOf(context, line).map((one) => guessFields(context, line, one))[0]
      return { isCoin: isMoney || guessed?.kind === 'coins', magic: guessed?.magic ?? false }
    },
  }
}
