import { z } from 'zod'
import type { Campaign } from '../campaign/campaign.ts'
import { rowId } from '../campaign/inputs.ts'
import { accountOf, holdersEver } from '../campaign/records/accounts.ts'
import { almanacIfAny, datedIfAny } from '../campaign/records/almanac.ts'
import { chapterOf, chapterStart, placeNow } from '../campaign/records/order.ts'
import { chapterName, sessionsByNumber } from '../campaign/records/sessions.ts'
import { sessionNumbered } from '../campaign/sessions/list.ts'
import { holdingOf } from '../campaign/treasury/holdings.ts'
import { noteOn } from '../campaign/treasury/line-note.ts'
import {
  coinBefore,
  linesWithin,
  movementsWithin,
  type Movement,
  type Stretch,
} from '../campaign/treasury/statement.ts'
import { sum, type Fraction } from '../rules/exact.ts'
import { valueText } from '../rules/money.ts'
import { Refusal } from '../rules/refusal.ts'
import { figure } from '../wording/words.ts'
import type { ReportContext } from './context.ts'
import { debtsOf, goodsOf, type Debt, type Good } from './goods.ts'
import { dotted, oneByOne, type Pausable, type ReportContent } from './report.ts'

/** By session number. Without `first` or `last`, it runs to that end of the campaign. */
export const statementRange = z.object({
  first: z.int().min(0).optional(),
  last: z.int().min(0).optional(),
  holderId: rowId.optional(),
})

type Range = z.output<typeof statementRange>

/** About 300 pages. */
const MOST_LINES = 10_000

interface Statement {
  heading: string
  dateline: string
  coin: string
  totals: Record<'opening' | 'received' | 'paid' | 'closing', string>
  chapters: {
    heading: string
    lines: Record<'text' | 'memo' | 'received' | 'paid' | 'balance', string>[]
  }[]
  purses: Record<'name' | 'opening' | 'closing', string>[]
  /** Both are empty unless the statement runs up to today. */
  goods: Good[]
  debts: Debt[]
}

function spanText({ first, last }: Range): string {
  if (first === undefined)
    return last === undefined ? 'The whole campaign' : `Up to session ${last}`
  if (last === undefined) return `From session ${first}`
  return first === last ? `Session ${first}` : `Sessions ${first} to ${last}`
}

function stretchOf(campaign: Campaign, { first, last, holderId }: Range): Stretch {
  for (const number of [first, last])
    if (number !== undefined) sessionNumbered(campaign, { number })
  const from = first === undefined ? 0 : chapterStart(first)
  const until = chapterStart((last ?? chapterOf(placeNow(campaign))) + 1)
  if (until <= from) {
    throw new Refusal('invalid', `Session ${last} comes before session ${first}.`, 'last')
  }
  const lines = linesWithin(campaign, { from, until, holderId })
  if (lines <= MOST_LINES) return { from, until, holderId }
  const limit = `A statement holds at most ${figure(MOST_LINES)} lines, and this one has ${figure(lines)}.`
  throw new Refusal('invalid', `${limit} Choose fewer sessions, or one holder.`)
}

function* movementsOf(campaign: Campaign, stretch: Stretch): Pausable<Movement[]> {
  const [first, end] = [chapterOf(stretch.from), chapterOf(stretch.until)]
  const numbers = Array.from({ length: end - first }, (_, n) => first + n)
  const chapters = yield* oneByOne('Reading the ledger', numbers, (number) => {
    const span = { from: chapterStart(number), until: chapterStart(number + 1) }
    return movementsWithin(campaign, { ...stretch, ...span })
  })
  return chapters.flat()
}

export function* ledgerStatement(
  campaign: Campaign,
  range: Range,
  context: ReportContext,
): Pausable<ReportContent<Statement>> {
  const { rules } = campaign
  const stretch = stretchOf(campaign, range)
  const holder = range.holderId ? accountOf(campaign, range.holderId) : undefined
  const isToDate = stretch.until > placeNow(campaign)
  const purses = yield* oneByOne(
    'Counting coin',
    holder ? [holder] : holdersEver(campaign),
    (it) => ({
      name: it.name,
      opening: coinBefore(campaign, it.id, stretch.from),
      closing: coinBefore(campaign, it.id, stretch.until),
      goods: isToDate ? goodsOf(holdingOf(campaign, it), context) : [],
    }),
  )
  const movements = yield* movementsOf(campaign, stretch)

  const sessions = sessionsByNumber(campaign)
  const almanac = almanacIfAny(campaign)
  const opening = sum(purses.map((purse) => purse.opening))
  const ifAny = (value: Fraction): string => (value.gt(0) ? figure(value) : '')
  let balance = opening
  const byChapter = [...Map.groupBy(movements, ({ chapter }) => chapter)]
  const chapters = yield* oneByOne('Adding up', byChapter, ([number, lines]) => ({
    heading: chapterName(number, sessions.get(number)),
    lines: lines.map((movement) => {
      const { text, change } = movement
      balance = balance.add(change)
      return {
        text,
        memo: dotted(noteOn(movement), datedIfAny(almanac, movement.day)?.text),
        received: ifAny(change),
        paid: ifAny(change.neg()),
        balance: figure(balance),
      }
    }),
  }))
  const received = sum(movements.flatMap(({ change }) => (change.gt(0) ? change : [])))

  return {
    title: `Ledger: ${[holder?.name, spanText(range)].filter(Boolean).join(', ')}`,
    content: {
      heading: holder?.name ?? 'The party’s ledger',
      dateline: dotted('Ledger statement', spanText(range)),
      coin: rules.money.standard,
      totals: {
        opening: valueText(rules, opening),
        received: valueText(rules, received),
        paid: valueText(rules, opening.add(received).sub(balance)),
        closing: valueText(rules, balance),
      },
      chapters,
      purses: purses
        .filter(({ opening, closing }) => !holder && !(opening.equals(0) && closing.equals(0)))
        .map(({ name, opening, closing }) => ({
          name,
          opening: valueText(rules, opening),
          closing: valueText(rules, closing),
        })),
      goods: purses.flatMap((purse) => purse.goods),
      debts: isToDate ? debtsOf(context, holder?.id) : [],
    },
  }
}
