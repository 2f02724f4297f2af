// A planned line such as "hoard C", which is rolled at once into ordinary lines of treasure.
import { rollHoard, troubleWithType } from '../../rules/library/hoards.ts'
import { splitLines } from '../../rules/lines/paste.ts'
import type { Doubt } from '../../rules/lines/readings.ts'
import { writeTreasure } from '../../rules/lines/treasure/write.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { treasureTablesOf } from '../library/treasure.ts'
import type { TypedText } from '../sessions/lines.ts'

const HOARD = /^(?:hoard|treasure type)[ :]+(\p{L}|\d\d?)(?: ?[x×] ?([1-9]\d{0,2}))?$/iu

/** What a line would roll, or why it cannot. Undefined if it asks for no hoard. */
export function readHoard(rules: Ruleset, line: string): { rolls: string } | Doubt | undefined {
  const [, type, times] = HOARD.exec(line) ?? []
  if (!type) return undefined
  const question = troubleWithType(treasureTablesOf(rules), type)
  if (question) return { question, readings: [] }
  return { rolls: `rolls hoard ${type.toUpperCase()}${times ? `, ${times} times over` : ''}` }
}

/** The same lines, with each hoard replaced by whatever it came to, which may be nothing. */
export function withHoardsRolled({ rules, environment }: Campaign, given: TypedText): TypedText {
  const lines = splitLines(given.text).flatMap((line, n) => {
    const typed = given.typed?.[n] ?? line
    const [, type, times = 1] = HOARD.exec(line) ?? []
    if (!type) return { line, typed }
    const order = { type, times: Number(times), standardCoin: rules.money.standard }
    const finds = rollHoard(treasureTablesOf(rules), order, environment.random)
    return finds.map((find) => ({ line: writeTreasure({ rules }, find), typed }))
  })
  return { text: lines.map(({ line }) => line).join('\n'), typed: lines.map(({ typed }) => typed) }
}
