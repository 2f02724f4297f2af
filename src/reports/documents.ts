import { z } from 'zod'
import { rowId } from '../campaign/inputs.ts'
import { chronicle } from './chronicle.ts'
import type { Reader } from './edition.ts'
import { partyRoster } from './party/roster.ts'
import { characterSheet } from './party/sheet.ts'
import { prepSheet } from './prep.ts'
import { printing, type Copy, type Gathering } from './report.ts'
import { ledgerStatement, statementRange } from './statement.ts'
import { whatYouMissed } from './summary/missed.ts'
import { sessionSummary } from './summary/summary.ts'

/** Every document, and what it is about. Each is set by the template of its name. */
export const order = z.discriminatedUnion('document', [
  printing.extend({ document: z.literal('summary'), sessionId: rowId }),
  printing.extend({ document: z.literal('missed'), characterId: rowId }),
  printing.extend({ document: z.literal('sheet'), characterId: rowId }),
  printing.extend({ document: z.literal('roster') }),
  printing.extend({ document: z.literal('statement'), ...statementRange.shape }),
  printing.extend({ document: z.literal('chronicle') }),
  printing.extend({
    document: z.literal('prep'),
    sessionId: rowId.optional(),
    edition: z.literal('gm', 'A prep sheet is for the GM alone').default('gm'),
  }),
])

export type Order = z.output<typeof order>

export function* copyFor(order: Order, reader: Reader): Gathering<Copy> {
  const { campaign } = reader
  switch (order.document) {
    case 'summary':
      return sessionSummary(campaign, order.sessionId, reader)
    case 'missed':
      return yield* whatYouMissed(campaign, order.characterId, reader)
    case 'sheet':
      return characterSheet(campaign, order.characterId, reader)
    case 'roster':
      return yield* partyRoster(campaign, reader)
    case 'statement':
      return yield* ledgerStatement(campaign, order, reader)
    case 'prep':
      return yield* prepSheet(campaign, order.sessionId, reader)
    case 'chronicle':
      return yield* chronicle(campaign, reader)
  }
}
