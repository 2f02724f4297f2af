import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { importer } from '../../support/importing.ts'

const LEDGER = readFileSync(new URL('party-ledger.csv', import.meta.url))

test('a party ledger gives its sums in and out, and passes over titles, blanks and totals', async () => {
  const { bring, worth, fund, run } = importer()
  const { treasure, lines, cautions, problems } = await bring({ 'ledger.csv': LEDGER })
  expect([treasure.in.text, treasure.out.text]).toEqual(['1,577.40 gp', '38 gp'])
  expect(treasure.notValued).toEqual(['Scroll of Mending', '+1 longsword', 'Reliquary'])
  expect(cautions).toContain('"Priceless" is not a sum, so it is not yet valued.')
  expect(problems).toEqual([])
  expect(lines.filter(({ fate }) => fate === 'skipped').map(({ place }) => place)).toEqual(
    [1, 2, 3, 4, 5, 14, 15, 16].map((n) => `row ${n}`),
  )
  expect(worth()).toBe(1539.4)
  // The garnets were sold, so their 150 is coin: 150 + 1,352.40 - 38.
  expect(fund().coins).toEqual({ gp: 1464, sp: 4 })
  expect(run('treasury.overview').flags).toEqual([])
})

test.each([
  ['Item,Qty,Value\nGarnet,3,50', 150, 'Value is read as the value of one item.'],
  ['Item,Qty,Total\nGarnet,3,50', 50, 'Total is read as the value of the whole row.'],
  ['Item,Qty,Value,Total\nGarnet,3,50,150', 150, 'Total is read as the value of the whole row.'],
  ['Item,Amount,Value (sp)\nGarnet,3,50', 15, 'Value (sp) is read as the value of one item.'],
  ['Item,Value\n,sp\nGarnet x3,50 each', 15, 'Value is read as the value of one item.'],
  ['Item;Value\nGarnet;1.234,50', 1234.5, 'Value is read as the value of one item.'],
  ['Item,GP,SP\nCoins,3,50', 8, 'GP is read as the value of the whole row.'],
])('%j is worth %d gp, and the preview says why', async (csv, value, reading) => {
  const { bring, worth } = importer()
  expect((await bring({ 'loot.csv': csv })).parts[0].readings).toContain(reading)
  expect(worth()).toBe(value)
})

test('a cell may be a whole line of treasure, or a coin with its count beside it', async () => {
  const { bring, worth, fund } = importer()
  await bring({ 'loot.csv': 'Item,Qty\n3 gems worth 50 gp each,\nGold,100\n200 sp,' })
  expect([worth(), fund().coins]).toEqual([270, { gp: 100, sp: 200 }])
})

test.each([
  ['Ruby,1,1.200 gp,', /"1.200 gp" could be 1.2 or 1,200/],
  ['Ruby,2,50,120', /2 at 50 is not the 120/],
  ['Ruby,1.5,50,', /not a whole number/],
  ['Ruby,1,50-100 gp,', /is a range/],
  ['Ruby,1,#DIV/0!,', /spreadsheet's error/],
  ['Bribe,1,,-5', /Party fund is 5 gp short/],
])('"%s" is not guessed at', async (row, cause) => {
  const { added, problems } = await importer().bring({ 'loot.csv': `Item,Qty,Value,Total\n${row}` })
  expect([added, problems]).toEqual([0, [expect.stringMatching(cause)]])
})

test('a payment may come before the coin that covers it', async () => {
  const { bring, run, worth } = importer()
  await bring({ 'loot.csv': 'Item,Total\nInn,(5)\nCoins,20' })
  expect([worth(), run('treasury.overview').flags]).toEqual([15, []])
})

test('loot goes to the holder named, even one in the same import, and earns no XP', async () => {
  const { bring, purseOf, xpOf, run } = importer()
  const { problems } = await bring({
    'loot.csv': 'Item,Value,Who\nCoins,10,runa\nCoins,20,The mule\nCoins,30,Tam',
    'party.csv': 'Name,Class\nRúna Ash,Fighter\nTam Lin,Expert\nTam Orr,Cleric',
  })
  expect([purseOf(1), xpOf(1)]).toEqual([{ gp: 10 }, [0]])
  expect(run('treasury.overview').holders.map(({ name }) => name)).toContain('The mule')
  expect(problems).toEqual([expect.stringContaining('"Tam" could be Tam Lin or Tam Orr')])
})

test('when asked, loot earns its XP once its session is settled', async () => {
  const { bring, join, run, xpOf } = importer()
  const ids = [join('Aldric'), join('Brenna')]
  await bring({ 'loot.csv': 'Item,Value\nRuby,500' }, { earnXp: true })
  run('awards.settle', { sessionId: 1 })
  expect(xpOf(...ids)).toEqual([250, 250])
})

test('identical rows are each a row, and a sheet that has grown adds only its new ones', async () => {
  const { bring, worth } = importer()
  const rubies = (count) => ({ 'loot.csv': `Item,Value\n${'Ruby,50\n'.repeat(count)}` })
  expect((await bring(rubies(2))).added).toBe(2)
  expect(await bring(rubies(3))).toMatchObject({ added: 1, known: 2 })
  expect(worth()).toBe(150)
  await bring(rubies(1), { again: true })
  expect(worth()).toBe(200)
})

test.each([
  ['the rest of its sheet is known', 'Item,Value\nRope,1\nRuby,', 51],
  ['it has the same session', 'Item,Session,Value\nRuby,3,', 50],
])('an edited row does not come in a second time if %s', async (_, sheet, first) => {
  const { bring, worth } = importer()
  await bring({ 'loot.csv': `${sheet}50` })
  const edited = { 'loot.csv': `${sheet}60` }
  const problems = [expect.stringContaining('that one is kept')]
  expect(await bring(edited)).toMatchObject({ added: 0, edited: 1, problems })
  expect(worth()).toBe(first)
  await bring(edited, { editedAsNew: true })
  expect(worth()).toBe(first + 60)
})

test('a new row beside an edited one of its item still comes in', async () => {
  const { bring, worth } = importer()
  await bring({ 'loot.csv': 'Item,Session,Value\nRuby,3,50' })
  await bring({ 'loot.csv': 'Item,Session,Value\nRuby,3,60\nRuby,3,7\nRuby,4,100' })
  expect(worth()).toBe(50 + 7 + 100)
})

test('a like row from what may be another sheet comes in, with a warning', async () => {
  const { bring, worth } = importer()
  await bring({ 'loot.csv': 'Item,Value\nRuby,50' })
  const { cautions } = await bring({ 'loot.csv': 'Item,Value\nRuby,60' })
  expect([worth(), cautions]).toEqual([110, [expect.stringContaining('count twice')]])
})
