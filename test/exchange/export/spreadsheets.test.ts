import { unzipSync } from 'fflate'
import Papa from 'papaparse'
import readExcelFile from 'read-excel-file/node'
import { expect, test } from 'vitest'
import { exportOf } from '../../../src/exchange/export/export.ts'
import { importer } from '../../support/importing.ts'
import { newTable } from '../../support/table.ts'

function shopping() {
  const table = newTable()
  const { run, join, member } = table
  const id = join('=1+1', { player: 'Łucja, "Lu"', coins: '40 gp, 5 sp', opening: { xp: 300 } })
  const to = member(id).accountId
  run('treasury.deal', {
    kind: 'purchase',
    to,
    what: 'Rope 2 gp',
    memo: '@SUM(A1)\nmore',
  })
  run('treasury.pay', { from: to, to: 2, sum: '3 gp', memo: '007' })
  return table
}

const records = ([headings, ...rows]) =>
  rows.map((row) => Object.fromEntries(headings.map((heading, n) => [heading, row[n]])))

test('in a workbook, text stays text and numbers stay numbers', async () => {
  const { bytes } = await exportOf(shopping().campaign, { format: 'xlsx', isGm: false })
  const [roster, ledger] = (await readExcelFile(bytes)).map(({ data }) => records(data))
  expect(roster).toMatchObject([
    { Name: '=1+1', Player: 'Łucja, "Lu"', Level: 1, XP: 300, gp: 35, sp: 5 },
  ])
  expect(ledger).toMatchObject([
    { From: null, To: '=1+1', 'In coin (gp)': 40.5, 'Party’s coin (gp)': 40.5 },
    { Kind: 'purchase', Item: 'Rope', Quantity: 1, Note: '@SUM(A1)\nmore' },
    { Kind: 'purchase', From: '=1+1', To: null, 'In coin (gp)': 2, 'Party’s coin (gp)': 38.5 },
    { To: 'Party fund', 'In coin (gp)': 3, 'Party’s coin (gp)': 38.5, Note: '007' },
  ])
  for (const part of Object.values(unzipSync(bytes)))
    expect(String(Buffer.from(part))).not.toMatch(/<f[ >]/)
})

test('a CSV opens with a byte order mark, and no cell of it is a formula', async () => {
  const { files } = await exportOf(shopping().campaign, { format: 'csv', isGm: false })
  expect(files.map(({ path, bytes }) => [path, ...bytes.subarray(0, 3)])).toEqual([
    ['roster.csv', 0xef, 0xbb, 0xbf],
    ['ledger.csv', 0xef, 0xbb, 0xbf],
  ])
  const [roster, ledger] = files.map(
    ({ bytes }) => Papa.parse(String(bytes), { skipEmptyLines: true }).data,
  )
  expect(records(roster)).toMatchObject([{ Name: "'=1+1", Player: 'Łucja, "Lu"', XP: '300' }])
  expect(records(ledger)[1].Note).toBe("'@SUM(A1)\nmore")
  expect(ledger.flat().filter((cell) => /^[=+@]/.test(cell))).toEqual([])
})

test('a workbook that is imported again brings its roster, and no loot from its ledger', async () => {
  const { bytes } = await exportOf(shopping().campaign, { format: 'xlsx', isGm: false })
  const { bring, roster, worth, fund } = importer()
  const { problems } = await bring({ 'party.xlsx': bytes })
  expect([roster(), worth()]).toEqual([[['=1+1', 1, 300]], 40.5 - 2 - 3])
  expect([fund().items, problems]).toEqual([[], []])
})
