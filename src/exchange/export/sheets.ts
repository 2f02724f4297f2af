import { roster } from '../../campaign/party/roster.ts'
import { careerOf } from '../../campaign/story/turns.ts'
import { coinsOfHolder } from '../../campaign/treasury/holdings.ts'
import { viewSheet } from '../../rules/advancement/sheet-view.ts'
import { coinage } from '../../rules/money.ts'
import type { ExportContext } from './context.ts'
import { ledgerFor } from './ledger.ts'

export type Cell = string | number | null

export interface Sheet {
  name: string
  headings: string[]
  rows: Cell[][]
}

function sheetOf<Row>(name: string, rows: Row[], columns: [string, (row: Row) => Cell][]): Sheet {
  return {
    name,
    headings: columns.map(([heading]) => heading),
    rows: rows.map((row) => columns.map(([, cell]) => cell(row))),
  }
}

/** It uses headings that the roster import recognises. */
function rosterSheet({ campaign }: ExportContext): Sheet {
  const { rules } = campaign
  const members = roster(campaign).map((member) => ({
    ...member,
    coins: coinsOfHolder(campaign, member.accountId),
    abilities: viewSheet(rules, careerOf(campaign, member.id).sheet).abilities,
  }))
  type Column = [string, (member: (typeof members)[number]) => Cell]
  const inUse = coinage(rules).filter(
    ({ id, foreign }) => !foreign || members.some(({ coins }) => coins[id]),
  )
  return sheetOf('Roster', members, [
    ['Name', (member) => member.name],
    ['Player', (member) => member.player],
    ['Class', (member) => member.classText],
    ['Level', (member) => member.level],
    ['XP', (member) => member.xp],
    [rules.hitPoints.name, (member) => member.hp],
    ['Role', (member) => (member.role === 'pc' ? 'PC' : 'retainer')],
    ['Employer', (member) => member.employer],
    ['Status', (member) => member.status],
    ...rules.abilities.list.map(({ id, name }): Column => [
      name,
      ({ abilities }) => abilities.find((one) => one.id === id)?.value ?? null,
    ]),
    ...inUse.map(({ id }): Column => [id, ({ coins }) => coins[id] ?? 0]),
  ])
}

function ledgerSheet(context: ExportContext): Sheet {
  const coin = context.campaign.rules.money.standard
  return sheetOf('Ledger', ledgerFor(context), [
    ['Session', (line) => line.session],
    ['Played on', (line) => line.playedOn],
    ['Kind', (line) => line.kind],
    ['What happened', (line) => (line.inReturn ? '…and in return' : line.text)],
    ['From', (line) => line.from],
    ['To', (line) => line.to],
    ['Item', (line) => line.item],
    ['Quantity', (line) => line.quantity],
    ['Coins', (line) => line.coins],
    [`In coin (${coin})`, (line) => line.value],
    [`Party’s coin (${coin})`, (line) => line.balance],
    ['Note', (line) => line.note || null],
  ])
}

export function sheetsFor(context: ExportContext): Sheet[] {
  return [rosterSheet(context), ledgerSheet(context)]
}
