import { randomBytes } from 'node:crypto'
import { expect, test } from 'vitest'
import { expectFiles } from '../../../src/exchange/import/source.ts'
import { importer, workbook } from '../../support/importing.ts'
import { bx } from '../../support/rulesets.ts'

const BOOK = workbook({
  'Read me': [['Our campaign']],
  Party: [
    ['The party'],
    ['Name', 'Class', 'XP'],
    ['Aldric', 'Fighter', 1500],
    ['Tam', 'Expert', '#DIV/0!'],
  ],
  Loot: [
    ['Name', 'Qty', 'Value'],
    ['Bead', 8, 1.125],
  ],
})

test("each sheet of a workbook is read as its own kind, and a cell's error is not an empty cell", async () => {
  const { bring, roster, worth } = importer()
  const { parts, problems } = await bring({ 'book.xlsx': BOOK })
  expect(parts.map(({ kind }) => kind)).toEqual([null, 'roster', 'loot'])
  expect([roster(), worth()]).toEqual([[['Aldric', 2, 1500]], 9])
  expect(problems).toEqual([expect.stringMatching(/^row 4: XP: "#DIV\/0!"/)])
})

test("asking for a workbook's roster leaves its loot alone", async () => {
  expect((await importer().bring({ 'book.xlsx': BOOK }, { as: 'roster' })).summary).toBe(
    '1 character',
  )
})

test.each([
  'Name, Class, XP\n"Vane, Aldric", "Fighter", "1,500"',
  '```csv\nName,XP\n"Vane, Aldric",1500.0\n```',
  'sep=;\r\nName;Class;XP\r\n"Vane, Aldric";Fighter;1 500\r\nTotal;;1 500\r\n',
  '# Exported: today\nXP\tCLASS\tname \n1.5E+03\tfighter\tVane, Aldric',
  '{"party": [{"name": "Vane, Aldric", "class": "Fighter", "xp": 1500}]}',
])('%j reads like a clean roster', async (text) => {
  const { bring, roster } = importer()
  expect((await bring({ sheet: text })).problems).toEqual([])
  expect(roster()).toEqual([['Vane, Aldric', 2, 1500]])
})

function claimingToUnpackTo(bytes) {
  const book = workbook({ Party: [[randomBytes(300_000).toString('hex')]] })
  book.writeUInt32LE(bytes, book.lastIndexOf('PK\x01\x02') + 24)
  return book
}

test.each([
  ['a.xlsx', /unpacks to over 200 MB/, claimingToUnpackTo(201 * 2 ** 20)],
  [
    'a.xlsx',
    /over 10,000,000 cells/,
    workbook({ Far: '<row r="9000"><c r="XFD9000"><v>1</v></c></row>' }),
  ],
  ['a.xlsx', /damaged/, BOOK.subarray(0, 200)],
  ['a.xls', /Save it as xlsx or CSV/, 'x'],
  ['a.json', /nests more than 64 deep/, `${'['.repeat(100)}${']'.repeat(100)}`],
  ['a.json', /Import an archive/, '{"format": "hoardbook-archive"}'],
  ['a.json', /not valid JSON/, '[{"name": '],
  ['a.csv', /over 200,000 rows/, 'a,b\n'.repeat(200_001)],
  ['a.csv', /Row 2 opens a quotation mark/, 'Name,XP\n"Tam,5\nWick,6'],
  ['a.csv', /empty/, ''],
])('%s is refused: %s', async (path, cause, content) => {
  const { added, problems } = await importer().bring({ [path]: content })
  expect([added, problems]).toEqual([0, [expect.stringMatching(cause)]])
})

test('too much is refused from the list of files, before any is read', () => {
  const pictures = Array.from({ length: 60 }, (_, n) => ({ path: `${n}.png`, size: 19 * 2 ** 20 }))
  expect(() => expectFiles(pictures)).toThrow('An import holds at most 1,024 MB')
  expect(() => expectFiles([{ path: `${'a/'.repeat(33)}b.md`, size: 1 }])).toThrow(
    '32 folders deep',
  )
  expect(expectFiles([{ path: 'a.csv', size: 51 * 2 ** 20 }])[0].unread).toMatch('over 50 MB')
})

test('a bestiary keeps odd Hit Dice, and names a rating that a spreadsheet made a date of', async () => {
  const { bring, run } = importer(bx)
  const { problems } = await bring({
    'a.csv':
      'Monster,HD,AC,Morale\nGoblin,1-1,6,7\nOgre,4+1,5,\nWight,3* (+3),5,\nBat,1 hp,6,\nKobold,2024-01-02,7,',
  })
  expect(run('bestiary.list').monsters.map(({ name, xp }) => [name, xp])).toEqual([
    ['Bat', 5],
    ['Goblin', 5],
    ['Ogre', 125],
    ['Wight', 50],
  ])
  expect(run('bestiary.list', { find: 'goblin' }).monsters).toMatchObject([
    { ac: '6', notes: 'Morale: 7' },
  ])
  expect(problems).toEqual([expect.stringMatching(/^row 6: HD: .* is a date/)])
})

test.each([
  ['a few differences are exceptions, and are kept', [10, 40, 99], {}, [10, 40, 99]],
  ["many are another game's table, and the rules are used", [25, 75, 145], {}, [10, 40, 90]],
  ['the GM can say otherwise', [25, 75, 145], { xpBy: 'sheet' }, [25, 75, 145]],
])("of a bestiary's own XP, %s", async (_, stated, choices, expected) => {
  const { bring, run } = importer()
  await bring(
    { 'a.csv': `Name,HD,XP\n${stated.map((xp, n) => `${'ABC'[n]}x,${n + 1},${xp}`).join('\n')}` },
    choices,
  )
  expect(run('bestiary.list').monsters.map(({ xp }) => xp)).toEqual(expected)
})
