import { expect, test } from 'vitest'
import { attendeesOf } from '../../../src/campaign/records/sessions.ts'
import { printingTable } from '../../reports/abbey.ts'
import { importer } from '../../support/importing.ts'
import { cosmic, srd5e } from '../../support/rulesets.ts'
import { contentsOf } from '../../support/table.ts'

const BRAN = 'Name,XP\nBrân Coração,1500\n'

test.each([
  ['UTF-8', Buffer.from(BRAN)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${BRAN}`)],
  ['UTF-16', Buffer.from(`\ufeff${BRAN}`, 'utf16le')],
  ['Windows-1252', Buffer.from(BRAN, 'latin1')],
  ['decomposed letters', Buffer.from(BRAN.normalize('NFD'))],
])('a name keeps its accents in %s', async (_, bytes) => {
  const { bring, roster } = importer()
  await bring({ 'party.csv': bytes })
  expect(roster()).toEqual([['Brân Coração', 2, 1500]])
})

test.each(['', '\ufeff'])('a roster of names and XP needs no headings', async (mark) => {
  const { bring, roster } = importer()
  await bring({ 'party.csv': `${mark}Brân Coração,1500` }, { as: 'roster' })
  expect(roster()).toEqual([['Brân Coração', 2, 1500]])
})

test('an empty XP cell means the threshold of the level', async () => {
  const { bring, roster } = importer()
  await bring({ 'party.csv': 'Character,Class,Lvl,XP\nAldric,Fighter,4,\nBrenna,Cleric,2,"5,000"' })
  expect(roster()).toEqual([
    ['Aldric', 4, 9000],
    ['Brenna', 2, 5000],
  ])
})

test.each([
  ['Fighter 2/MU 3', ''],
  ['F2/M-U3', '5'],
  ['Ftr2 MU3', ''],
  ['fighter / magic user', '2/3'],
  ['2nd-level Fighter and 3rd level Magic-User', ''],
  ['Fighter (2), Magic-User (3)', ''],
])('"%s" is two levels of Fighter and three of Magic-User', async (classes, level) => {
  const { bring, campaign } = importer()
  expect(
    (await bring({ 'party.tsv': `Name\tClass\tLevel\nAldric\t${classes}\t${level}` })).problems,
  ).toEqual([])
  expect(
    JSON.parse(campaign.store.value("SELECT detail -> 'opening' -> 'classes' FROM event")),
  ).toEqual([
    { id: 'fighter', levels: 2 },
    { id: 'magic-user', levels: 3 },
  ])
})

test.each([
  ['Tam,Thief,1,0', /no class "Thief"/],
  ['Tam,Fighter/MU,5,', /how many levels each class has/],
  ['Tam,Fighter 2,3,', /Level: "3" disagrees with "Fighter 2"/],
  ['Tam,Fighter,3,100', /Level 3 starts at 4,500 XP/],
  ['Tam,Fighter,13,', /top level is 12/],
  ['Tam,Fighter,1,1.200', /XP: "1.200" could be 1.2 or 1,200/],
  ['Tam,Fighter,1,about 200', /not a whole number/],
  ['Tam,Fighter,1,#REF!', /spreadsheet's error/],
  ['Tam,Fighter,1,1,200', /more cells than there are headings/],
  ['Retainers,,,', /only a name/],
  [',Fighter,1,0', /Name: It is empty/],
])('"%s" is listed with its row and cause, and the rest come in', async (row, cause) => {
  const { bring, roster } = importer()
  const { problems } = await bring({
    'party.csv': `Our party\n\nName,Class,Level,XP\n${row}\nWick,Expert,1,5`,
  })
  expect(problems).toEqual([expect.stringMatching(new RegExp(`^row 4: .*${cause.source}`))])
  expect(roster()).toEqual([['Wick', 1, 5]])
})

test('the GM can match a class, a column, and the point in 1.200', async () => {
  const { bring, run } = importer()
  const sheets = { 'a.csv': { as: 'roster', columns: { Nom: 'name', B: 'class', PX: 'xp' } } }
  await bring(
    { 'a.csv': 'Nom;Métier;PX\nTam;Voleur;1.200' },
    { sheets, classes: { voleur: 'expert' }, point: 'thousands' },
  )
  expect(run('party.list')).toMatchObject([{ name: 'Tam', classText: 'Expert 1', xp: 1200 }])
})

test('an abbreviation that two classes share is asked about', async () => {
  const { problems } = await importer(srd5e).bring({ 'a.csv': 'Name,Class\nTam,Bar' })
  expect(problems).toEqual(['row 2: Class: "Bar" could be Barbarian or Bard. Say which.'])
})

test('players, purses, abilities, retainers and the dead come in as they were', async () => {
  const { bring, run, purseOf, member } = importer()
  await bring({
    'a.csv':
      'Name,Player,Class,HP,STR,GP,SP,Employer,Status\nWick,,Expert,,,,,Aldric,\nAldric Vane,Ann,Fighter,3/9,+2,40,5,,\nTam,Bo,Cleric,,,,,,Deceased',
  })
  const [wick, aldric, tam] = run('party.list')
  expect(wick).toMatchObject({ role: 'retainer', employer: 'Aldric Vane' })
  expect([aldric.player, tam.status]).toEqual(['Ann', 'dead'])
  expect(purseOf(aldric.id)).toEqual({ gp: 40, sp: 5 })
  expect(member(aldric.id).hp).toBe(9)
})

test('a game whose hit points are typed asks for them', async () => {
  const { problems } = await importer(cosmic).bring({ 'a.csv': 'Name,Class\nIo,Adept' })
  expect(problems).toEqual([expect.stringContaining('needs their Health')])
})

test('an import is one undo step, adds nothing twice, and comes afresh after an undo', async () => {
  const { bring, run, roster, campaign } = importer()
  const files = {
    'a.csv': 'Name,Class\nGuard,Fighter\nGuard,Fighter',
    'b.csv': 'Item,Value\nRuby,5',
    'c.md': 'Hello',
  }
  const before = contentsOf(campaign)
  expect((await bring(files)).added).toBe(4)
  run('party.relabel', { id: 1, name: 'Hob' })
  expect(await bring(files)).toMatchObject({ added: 0, known: 4 })
  run('history.undo')
  run('history.undo')
  expect(contentsOf(campaign)).toEqual(before)
  expect((await bring(files)).added).toBe(4)
  expect(roster()).toHaveLength(2)
})

test('someone who was typed in is not imported as well', async () => {
  const { bring, join } = importer()
  join('Rúna')
  expect(await bring({ 'a.csv': 'Name,Class\nruna,Fighter' })).toMatchObject({ added: 0, known: 1 })
})

const WITH_DEAD = { 'a.csv': 'Name,Class,Status\nAldric,Fighter,\nTam,Cleric,dead' }

test('a roster that follows its session notes joins and dies in none of them', async () => {
  const table = importer()
  await table.bring({ 'Sessions/Session 3.md': 'Bones.' }, { sessions: true })
  await table.bring(WITH_DEAD)
  const { print, printDocument } = printingTable(table)
  expect((await print(1)).text).not.toMatch(/Aldric|Tam/)
  expect((await printDocument('roster')).text).toMatch(/FELL IN Tam Cleric 1 Not recorded/)
  expect(attendeesOf(table.campaign, table.play())).toEqual([1])
})

test('once play has begun the living are newcomers, and the dead still fell in no session', async () => {
  const table = importer()
  const sessionId = table.play({ settle: false })
  await table.bring(WITH_DEAD)
  const { text } = await printingTable(table).print(sessionId)
  expect([text.includes('Aldric'), text.includes('Tam')]).toEqual([true, false])
})

test.each(['Party fund', 'The party', 'Group treasury'])(
  'a row called "%s" is the fund, comes in once and earns no XP',
  async (name) => {
    const { bring, roster, fund } = importer()
    const files = (gp) => ({ 'a.csv': `Name,Class,XP,GP\nAldric,Fighter,0,5\n${name},,,${gp}` })
    const { summary } = await bring(files(300), { earnXp: true })
    expect(summary).toBe('1 character and 1 opening balance')
    await bring(files(320), { again: true })
    expect([roster(), fund().coins]).toEqual([[['Aldric', 1, 0]], { gp: 300 }])
  },
)

test('any other row with coin and no class is proposed as a stash', async () => {
  const { bring, roster, worth } = importer()
  const files = { 'a.csv': 'Name,Class,GP\nNobody,Fighter,5\nKitty,,300' }
  expect(await bring(files)).toMatchObject({ added: 1, inDoubt: 1 })
  await bring(files, { accept: true })
  expect([roster(), worth()]).toEqual([[['Nobody', 1, 0]], 305])
})
