import { openLoans } from '../campaign/ledger/loans.ts'
import type { Holding } from '../campaign/treasury/holdings.ts'
import { lotText } from '../wording/words.ts'
import type { Reader, Remark } from './edition.ts'

export interface Good {
  text: string
  note: string
  holder: string
  value: string
  remarks: Remark[]
}

export interface Debt {
  text: string
  memo: string
  owed: string
}

export function goodsOf(holding: Holding, reader: Reader): Good[] {
  return holding.items.map(({ id, name, quantity, magic, value }) => ({
    text: lotText(quantity, name),
    note: magic ? 'magic' : '',
    holder: holding.name,
    value: value?.text ?? '–',
    remarks: reader.trueValue(id),
  }))
}

/** What is owed today, to or by one holder or else anyone. */
export function debtsOf(reader: Reader, holderId?: number): Debt[] {
  return openLoans(reader.campaign)
    .filter(({ lender, borrower }) => !holderId || [lender.id, borrower.id].includes(holderId))
    .map(({ lender, borrower, memo, owed }) => ({
      text: `${borrower.name} owes ${lender.kind === 'outside' ? 'the world' : lender.name}`,
      memo,
      owed: owed.text,
    }))
}
