import { listed } from '../../wording/words.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { addressesIn, startsWithArticle, withoutAddress, type Address } from './addresses.ts'
import { clausesOf } from './clauses.ts'
import { excerpt, rewrite, toReading } from './doubt.ts'
import { findOf } from './find.ts'
import type { Phrase } from './phrases.ts'
import { phrasesOf } from './phrasing.ts'
import type { Doubt, Find } from './readings.ts'
import { withoutRemark } from './remarks.ts'
import type { Takers } from './takers.ts'
import { spanning, tokenize } from './tokens.ts'
import { readTreasure, writeTreasure } from './treasure.ts'
import { isCash, isPlace } from './vocabulary.ts'

type Addressed = Address & { clause: Phrase[] }

/** Every address in a line, or none if it cannot be cut into clauses. */
export function addressesOf(rules: Ruleset, line: string): Addressed[] {
  if (!/\b(to|for)\b|[(>→]/i.test(line)) return []
  const cut = toReading(line, () => clausesOf(line, phrasesOf(rules, withoutRemark(line))), 0)
  return (cut.sure ? cut.meaning : []).flatMap((clause) =>
    addressesIn(line, clause).map((address) => ({ ...address, clause })),
  )
}

/** The question about a line that seems to hand a find to someone, though nobody has taken it. */
export function doubtOfTaker(rules: Ruleset, line: string, takers: Takers): Doubt | undefined {
  for (const address of addressesOf(rules, line)) {
    const words = excerpt(line, address.who)
    const reading = toReading(line, () => findOf(rules, line, address.clause), 0)
    const find = reading.sure ? reading.meaning : undefined
    const meant = address.hands || (find?.kind === 'coins' && handsCoins(address, words))
    if (!meant && !mayHand(address, words)) continue

    const [living] = takers.called(words, true)
    if (living) {
      if (!meant) continue
      const question = `Write what ${living.name} takes on a line of its own, with the name last.`
      return { question, readings: [] }
    }
    // "sword (Tam)" says whose it was.
    const [dead] = meant || address.lead !== '(' ? takers.dead(words) : []
    const near = takers.near(words, meant ? 'anywhere' : 'at the table').map(({ name }) => name)
    if (!meant && !dead && near.length === 0) continue

    const cause = dead
      ? `${dead.name} is dead, so takes nothing.`
      : `Nobody${near.length > 0 ? ' at the table' : ' in the party'} is called "${words}".`
    const remedy =
      near.length > 0
        ? `It could be ${listed(near, 'or')}.`
        : `Name someone else, leave it to the party, or keep the words as a ${find?.kind === 'coins' ? 'note' : 'name'}.`
    const readings = [
      ...near.map((name) => rewrite(line, address.who, name)),
      withoutAddress(line, address),
      ...(find ? [asNamed(rules, line, address, find)] : []),
    ]
    return { question: `${cause} ${remedy}`, readings: [...new Set(readings)] }
  }
  return undefined
}

/** "200 gp (in a chest)", "200 gp (reward)" and "60 gp for 3 pelts" plainly name nobody. */
function handsCoins({ lead, followsSum }: Address, words: string): boolean {
  const [first] = tokenize(words)
  return (
    followsSum && first?.kind !== 'number' && !(lead === '(' && (isPlace(first) || isCash(first)))
  )
}

/** Words that are part of a name, as in "letter to Brenna", unless they come close to someone's. */
function mayHand({ lead, followsSum }: Address, words: string): boolean {
  if (startsWithArticle(words)) return false
  return { to: true, for: followsSum, '(': /^\p{Lu}/u.test(words) }[lead]
}

/** The line rewritten so that the address can only be part of the find's name. */
function asNamed(rules: Ruleset, line: string, { clause, who }: Addressed, find: Find): string {
  const written = writeTreasure(rules, find, (attempt) => {
    const reading = readTreasure(rules, attempt)
    return reading.sure && addressesOf(rules, attempt).length === 0 ? reading.meaning : []
  })
  return rewrite(line, spanning(clause[0] ?? who, clause.at(-1)), written)
}
