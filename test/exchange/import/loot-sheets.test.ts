import { expect, test } from 'vitest'
import { remember } from '../../../src/campaign/imports/fingerprints.ts'
import { fingerprintOf } from '../../../src/exchange/import/plan.ts'
import { importer } from '../../support/importing.ts'

async function imported(csv, choices = {}) {
  const table = importer()
  return { ...table, ...(await table.bring({ 'loot.csv': csv }, choices)) }
}

const rows = (chosen) => ({ sheets: { 'loot.csv': { rows: chosen } } })
const itemsIn = ({ campaign }) => campaign.store.all('SELECT name, magic FROM item')

test.each([
  [
    'Session,Item,GP,SP,CP\n1,Goblin lair,120,300,50\n1,Bandit chest,75,,\n2,Room and board,-10,,',
    215.5,
  ],
  ['Date,Item,Credit,Debit\n5 Jan,Goblin hoard,320 gp,\n12 Jan,Inn,,20 gp', 300],
  ['Description,Amount,Balance\nGoblin hoard,320,320\nInn,-20,300', 300],
  ['Description,Amount,Balance\nInn,-20,300\nGoblin hoard,320,320', 300],
  ['Item,Credit\nRuby,50', 50],
  ['Item,Qty,Value (gp)\nGold,250,250', 250],
  ['Item,Qty,Value (gp)\nGold pieces,250,1\nSilver,300,0.1\nCopper,1000,10', 290],
])('%j is surely %d gp in coin', async (csv, value) => {
  const result = await imported(csv)
  expect([result.worth(), itemsIn(result)]).toEqual([value, []])
  expect(result).toMatchObject({ inDoubt: 0, unread: 0, parts: [{ differences: [] }] })
})

test.each([
  ["Item,Qty,Value\nCash box,1,5\nMoney belt,1,7\nNature's Bounty,1,300", 3, 312],
  ['Item,Qty,Value\nRuby,1,100\nSession 1 total,,100\nTotal,,100', 1, 100],
  ['Item,Qty,Value\nRuby,1,100\nOpal,2,5\n,,110', 2, 110],
  ['Item,Value\nRuby,50\nPearl,50\nSilver ring,100', 3, 200],
  ['Item,Qty,Value\nGarnet,3,10 each\nSpice,2,"1,000/bag"\nOpal,2,150 total', 3, 2180],
  ['Item,Qty,Total\nGarnet,3,10 each', 1, 30],
  ['Item,Qty,Estimated Total Value (gp)\nGarnets,3,150', 1, 150],
  ['Item,Qty,Value\nBag of marbles,1,1\nOwlbear egg,2,40\nTotal eclipse amulet,1,90', 3, 171],
])('%j is surely %d items worth %d gp', async (csv, count, value) => {
  const result = await imported(csv)
  expect([itemsIn(result).length, result.worth()]).toEqual([count, value])
  expect(result).toMatchObject({ inDoubt: 0, unread: 0, parts: [{ differences: [] }] })
})

test.each([
  ['Quest reward,1,500', { add: true, as: 'coin' }, 500],
  ['Chest of gold,1,500', { add: true, as: 'coin' }, 500],
  ['3 gems,,150', { add: true, as: 'item' }, 450],
  ['Pearl,2d4,10', { add: true, as: 'item' }, 50],
  ['Pearl,1,2d6x10', { add: true, as: 'item' }, 70],
  ['2d6x100 gp,,', { add: true, as: 'coin' }, 700],
  ['3 gems 50 gp,,', { add: true, as: 'item' }, 150],
  ['"opal 50 gp, lost",,', { add: false }, 0],
  ['Session 2,,', { add: false }, 0],
  ['Payment for escort,1,60', { add: true, as: 'coin' }, 60],
  ['Sum of the above,,240', { add: false }, 0],
  ['Haul so far,,230', { add: false }, 0],
])('"%s" waits until its proposal is accepted', async (row, choice, value) => {
  const csv = `Item,Qty,Value\nRuby,2,100\nTapestry,1,30\n${row}`
  const { lines, inDoubt, worth, bring } = await imported(csv)
  expect([lines[2], inDoubt, worth()]).toMatchObject([{ fate: 'doubt', choice }, 1, 230])
  expect(await bring({ 'loot.csv': csv }, { accept: true })).toMatchObject({ known: 2, inDoubt: 0 })
  expect(worth()).toBe(230 + value)
})

test('a row can be unticked or switched, and is known again whichever way it came in', async () => {
  const csv = 'Item,Qty,Value\nRuby,2,100\nQuest reward,1,500\nIdol,1,7'
  const chosen = {
    'row 2': { as: 'coin' },
    'row 3': { as: 'item', magic: true },
    'row 4': { add: false },
  }
  const result = await imported(csv, rows(chosen))
  expect([result.fund().coins, itemsIn(result)]).toEqual([
    { gp: 200 },
    [{ name: 'Quest reward', magic: 1 }],
  ])
  expect(await result.bring({ 'loot.csv': csv })).toMatchObject({ known: 2, added: 1 })
})

test('a row of a roster can be unticked too', async () => {
  const { roster } = await imported(
    'Name,Class\nTam,Fighter\nWick,Fighter',
    rows({ 'row 2': { add: false } }),
  )
  expect(roster()).toEqual([['Wick', 1, 0]])
})

test('magic is asked about only where XP hangs on it, and the campaign does not know', async () => {
  const sheet = (value) => ({ 'loot.csv': `Item,Qty,Value\nWhispering skull,1,${value}` })
  const { bring } = importer()
  expect((await bring(sheet(300), { earnXp: true })).inDoubt).toBe(1)
  expect((await bring(sheet(300), rows({ 'row 2': { magic: true } }))).added).toBe(1)
  const { lines } = await bring(sheet(400), { earnXp: true })
  expect(lines).toMatchObject([{ fate: 'new', choice: { magic: true } }])
})

test.each([
  ['Item,Qty,Value\nRuby,2,100\nPearl,1,50\nTotal,3,150', 'row 4', 150, 250],
  ['Item,Credit,Debit\nLair,100,\nInn,,10\nTotal,100,12', 'row 4', 12, 10],
  ['Item,Amount,Balance\nLair,100,100\nInn,-10,80\nFeed,-5,75', 'row 3', 80, 90],
])('%j differs from its own figure in %s', async (csv, place, sheet, ours) => {
  expect((await imported(csv)).parts[0].differences).toMatchObject([
    { place, sheet: { value: sheet }, ours: { value: ours } },
  ])
})

test('a first row with only a balance is proposed as opening coin, and a later one is not', async () => {
  const csv = 'Description,Amount,Balance\nBrought forward,,100\nInn,-20,80\nClosing,,80'
  const { worth, parts } = await imported(csv, { accept: true })
  expect([worth(), parts[0].differences]).toEqual([80, []])
})

test('a row with no sum is in doubt if the balance changes at it, whatever its name', async () => {
  const csv = 'Description,Credit,Debit,Balance\nOpening balance,,,120\nLantern,,,120\nRuby,,,170'
  const fates = (await imported(csv)).parts[0].lines.map(({ label, fate }) => [label, fate])
  expect(fates).toEqual([
    ['Opening balance', 'doubt'],
    ['Lantern', 'new'],
    ['Ruby', 'doubt'],
  ])
  expect((await imported(csv, { accept: true })).worth()).toBe(120)
})

test("an item's note is the GM's to edit, and a note on coin is a secret in the ledger", async () => {
  const { run, campaign } = await imported(
    'Item,Qty,Value,Notes\nRuby,1,100,Glass\nGold,20,,From the well',
  )
  expect(run('treasury.item', { id: 1 }).note).toBe('Glass')
  run('treasury.editItem', { id: 1, note: 'Paste' })
  expect(run('treasury.item', { id: 1 }).note).toBe('Paste')
  expect(campaign.store.column('SELECT memo FROM derived_transfer')).toEqual([
    'Imported',
    'Gold %% From the well %%',
  ])
})

test('each table of loot in a Markdown file is a sheet, but a note with one stays a note', async () => {
  const gems = '| Item | Qty | Value |\n|---|--:|--:|\n| **Ruby** | 2 | 100 |\n'
  const text = `# Loot\n## Crypt\n${gems}\n## Mill\n| Item | GP |\n|-|-|\n| Lair | 30 |\n`
  const { bring, worth } = importer()
  const { parts } = await bring({ 'loot.md': text })
  expect([parts.map(({ name }) => name), worth()]).toEqual([
    ['loot.md, Crypt', 'loot.md, Mill'],
    230,
  ])
  const note = { 'Crypt.md': `It is dark.\n\nIt is wet.\n\nIt smells.\n\n${gems}` }
  expect((await importer().bring(note)).summary).toBe('1 note')
  expect((await importer().bring(note, { as: 'loot' })).summary).toBe('1 row of loot')
})

test.each([
  ['Item,GP\nGoblin lair,120', 'goblin lair', [1, { gp: '120' }]],
  ['Item,Value\nCash box,5', 'cash box', { gp: '5' }],
  ['Item,Qty,Value\nGold,250,250', 'gold', { gp: '62500' }],
  ['Item,Qty,Estimated Total Value (gp)\nGarnets,3,150', 'garnets', [3, null]],
])('%j is known though format 1 read it otherwise', async (csv, name, figures) => {
  const { bring, campaign, join } = importer()
  const id = join('Aldric')
  const mark = fingerprintOf('loot', name, '', [figures, null])
  campaign.change(() => {
    remember(campaign.store, mark, ['character', id])
    campaign.describe('Imported')
  })
  expect(await bring({ 'loot.csv': csv }, { accept: true })).toMatchObject({ added: 0, known: 1 })
})

test('"#" is the quantity where it stands before a value and a total', async () => {
  const { inDoubt, worth } = await imported('Name,#,Each,Total\nRuby,4,50,200\nOpal,2,10,20')
  expect([inDoubt, worth()]).toEqual([0, 220])
})

test('an item whose note says that it is gone is proposed to be left out', async () => {
  const csv = 'Item,Value,Notes\nRuby,50,from the well\nBust,400,left in the dungeon\nOpal,20,sold'
  const { inDoubt, worth, bring } = await imported(csv)
  await bring({ 'loot.csv': csv }, { accept: true })
  expect([inDoubt, worth()]).toEqual([2, 50])
})

test.each([
  ['Session,Source,GP,SP\n1,Kobold den,35,200\n2,Crypt,120,', 175],
  ['Source,Item,Qty,Value\nCrypt,Ruby,2,50', 100],
])('%j is known for loot, and is worth %i gp', async (csv, value) => {
  const { inDoubt, worth, lines } = await imported(csv)
  expect([inDoubt, worth(), lines.at(-1).label]).toEqual([0, value, value > 100 ? 'Crypt' : 'Ruby'])
})
