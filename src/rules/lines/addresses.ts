import { ask, excerpt, rewrite } from './doubt.ts'
import { has, type Phrase } from './phrases.ts'
import { oneOf, spanning, type Span } from './tokens.ts'
import { isTowards } from './vocabulary.ts'

/** Words that may say who takes a find: "to Aldric", "for Aldric", "(Aldric)". */
export interface Address extends Span {
  lead: 'to' | 'for' | '('
  /** Where the would-be name is. */
  who: Span
  /** Whether nothing but marks and such words as "each" come between a sum and it. */
  followsSum: boolean
  /** Whether it is too like a handing-over to pass for part of a name. */
  hands: boolean
}

const isEnd = oneOf(', ; ( ) \t to')

function leadAt(clause: Phrase[], at: number): Address['lead'] | undefined {
  const [phrase, next] = [clause[at], clause[at + 1]]
  if (isTowards(phrase)) return 'to'
  if (phrase?.text === 'for') return 'for'
  return phrase?.text === '(' && !/^(to$|for$|")/.test(next?.text ?? '') ? '(' : undefined
}

/** As in "50 gp ring to zed", but not "50 gp map to the vault" or "idol 90 gp, too heavy to carry". */
function leadsToName(before: Phrase[], words: string): boolean {
  const isCapital = /^\p{Lu}/u.test(words)
  const sum = before.findLastIndex(({ kind }) => kind === 'sum')
  if (sum < 0) return isCapital && before.length === 1 && has(before, 'number')
  return isCapital || !(has(before.slice(sum), 'mark') || startsWithArticle(words))
}

export function startsWithArticle(words: string): boolean {
  return /^(the|an?) /i.test(words)
}

export function addressesIn(line: string, clause: Phrase[]): Address[] {
  return clause.flatMap((phrase, at) => {
    const lead = leadAt(clause, at)
    if (!lead) return []
    const [before, after] = [clause.slice(0, at), clause.slice(at + 1)]
    const end = after.findIndex(isEnd)
    const words = (end < 0 ? after : after.slice(0, end)).filter(({ kind }) => kind !== 'mark')
    if (!words[0] || !has(words, 'word') || has(words, 'sum', 'count')) return []

    const who = spanning(words[0], words.at(-1))
    const followsSum =
      before.findLast((one) => !has([one], 'mark', 'each', 'per', 'total'))?.kind === 'sum'
    const opening = lead === '(' ? phrase : before.at(-1)
    const closing = opening?.text === '(' && after[end]?.text === ')' ? after[end] : undefined
    const first = closing || opening?.text === ',' ? opening : phrase
    const span = spanning(first ?? phrase, closing ?? who)
    const hands = lead === 'to' && (followsSum || leadsToName(before, excerpt(line, who)))
    return { ...span, lead, who, followsSum, hands }
  })
}

export function withoutAddress(line: string, address: Address): string {
  const start = line.slice(0, address.start).trimEnd().length
  return rewrite(line, { start, end: address.end }, '')
}

/** Only a session has takers, and it reads them first. Any left over must not become a name. */
export function refuseHanding(line: string, clause: Phrase[]): void {
  const address = addressesIn(line, clause).find(({ hands }) => hands)
  if (!address) return
  ask(
    `"${excerpt(line, address.who)}" seems to be who takes it, which only a session's log can say. Leave that out or, if it is part of a name, put the price last.`,
    [withoutAddress(line, address)],
  )
}
