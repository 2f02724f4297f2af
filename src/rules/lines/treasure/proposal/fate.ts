import type { Fate } from '../context.ts'

const HINTS: [RegExp, Fate][] = [
  [
    /\b(left(?! ?-?(hand|over|eye|ear|boot|glove))|leave|leaving|abandoned|not taken|untaken|(did|could|can|would)(n.?t|.t| ?not) (be )?(take|carr|move|lift|get|open|reach|fit|pr[yi]|bring|remove)\w*|too (heavy|big|large|bulky|much|many)|n.t bother|rumou?r\w*|offer(s|ed)|still (there|in|down|on)|ignored|missed|overlooked|(come|go) back|never (found|opened)|(not|n.t) (find|found)|stay(s|ed)|bolted|immovable|promised|on (our |their )?(return|delivery)|unfound|not yet paid|unpaid|for later)\b/i,
    'left behind',
  ],
  [
    /\b(lost|destroyed|smashed|shattered|ruined|melted|burn(t|ed)|sank|sunk|fell|dropped|stolen (from us|by|back|again)|(was|were|got|later|then|since) (stolen|taken)|took (it|them|our)|(?<!we )stole|robbed of|pickpocketed|confiscated|seized|forfeit\w*|surrendered|sacrificed|gambled|debts?|owe[sd]?|fines|damages|repairs?|upkeep|rent|lodging|[a-z]p to (the|an?) (?!party|fund|collector|buyer|right)|owing|spent|paid (?!by|us|to us)|paid$|bribed?|toll|ransom paid|fined|fine$|fee|tax(es)?|tithe|gave|given (away|back)|donated|returned|thrown|threw|tossed|eaten|ate|swallowed|drunk|drank|quaffed|used|consumed|crumbled|dissolved|vanished|turned to|gone|illus(ion|ory)\b(?<!of illusion))\b/i,
    'lost',
  ],
]

/** In "the lost crown" and "book of tax records", the word only describes. */
const DESCRIBES = /(^|\s)(an?|the|of|long)[ -]$/i

/** What seems to have become of a find, and the pattern of the words that say so. */
export function hintedFate(said: string, hasTaker: boolean): [RegExp, Fate] | undefined {
  if (/^Lost \p{Lu}|\bof the lost\b/u.test(said)) return undefined
  return HINTS.find(([hint]) => {
    const { index, 0: words = '' } = hint.exec(said) ?? {}
    if (index === undefined || (hasTaker && /^(gave|returned|stole|took)/i.test(words)))
      return false
    const goesOn = /^ (?!of|to|for|at)\p{L}/u.test(said.slice(index + words.length))
    return !(goesOn && DESCRIBES.test(said.slice(0, index)))
  })
}
