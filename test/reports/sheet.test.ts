import { describe, expect, test } from 'vitest'
import { shippedLibrary } from '../../src/campaign/library/shipped.ts'
import { FUND } from '../../src/campaign/records/accounts.ts'
import { bx, cosmic, guild, oswr, srd5e } from '../support/rulesets.ts'
import { printingAnn } from './sheets.ts'

const SCORES = { str: 13, dex: 14, con: 10, int: 16, wis: 12, cha: 8 }

function annOf(rules, classId, level = 1) {
  return printingAnn(rules, { classId, level, opening: { abilities: SCORES } })
}

function expectAll({ text }, lines) {
  for (const line of lines) expect(text).toContain(line)
}

test('a B/X fighter has the AC, attack, saves, speed and load of the tables', async () => {
  const { give, printSheet } = annOf(bx, 'fighter')
  for (const name of ['Chainmail', 'Shield', 'Sword']) give(name, 'worn')
  give('Dagger', 'stowed')
  // Chainmail is AC 5, less 1 each for a shield and DEX 14. They weigh 400, 100 and 60 coins.
  expectAll(await printSheet(), [
    'AC 3 [16] THAC0 19 [+0] Speed 90′ (30′) Load 560 of 1,600 coins',
    'Death or poison 12 Wands 13 Paralysis 14 Breath 15 Spells 16',
    'Open doors 3-in-6',
    'Sword +1 1d8+1',
    'WORN Chainmail 400 Shield 100 Sword 60 CARRIED STOWED Dagger 10',
  ])
})

test('a thief has the chances and the features of their level', async () => {
  expectAll(await annOf(bx, 'thief').printSheet(), ['Climb sheer surfaces 87%', 'Thief. Back-stab'])
})

test('a save that goes by an ability stands under it', async () => {
  // A wizard is proficient in INT and WIS, at +2.
  expectAll(await annOf(srd5e, 'wizard').printSheet(), ['DEX 14 +2 Save +2', 'INT 16 +3 Save +5'])
})

test('the wounded are told what they have left', async () => {
  const { act, printSheet } = annOf(srd5e, 'fighter')
  expect((await printSheet()).text).toContain('HP 10 Wounds AC')
  act('play.changeHp', { how: 'by', amount: -3 })
  expect((await printSheet()).text).toContain('HP 10 Wounds · 7 HP left')
})

test('an injury stands by the hit points until it heals, and lowers what it should', async () => {
  const { act, run, give, printSheet } = annOf(srd5e, 'fighter')
  give('Mace')
  const { id: injuryId } = act('party.injure', { name: 'Broken arm', ability: 'str', by: -3 })
  expectAll(await printSheet(), ['INJURIES Broken arm (STR −3) ABILITIES STR 10', 'Mace +2 1d6 '])
  run('party.heal', { injuryId })
  const healed = await printSheet()
  expectAll(healed, ['Mace +3 1d6+1', 'Healed: Broken arm'])
  expect(healed.text).not.toContain('INJURIES')
})

describe('spells', () => {
  test('have their dice, range and duration, and a box for each slot', async () => {
    const { act, printSheet } = annOf(srd5e, 'wizard', 5)
    act('spells.learn', { name: 'Fireball', prepared: 1 })
    act('spells.learn', { name: 'Fly' })
    act('spells.spendSlots', { poolId: 'wizard', tier: 1, spent: 1 })
    const sheet = await printSheet()
    // 8 + 3 + 3, and 5 levels + 3.
    expectAll(sheet, ['Save DC 14', 'Prepares 8', 'Fireball 8d6 150 ft · Instantaneous'])
    expect(sheet.text).toMatch(/Level 1 ✓ 4 slots Level 2 3 slots Level 3 2 slots/)
    const { tiers } = sheet.report.content.spells[0]
    expect(tiers.map(({ boxes }) => boxes.length)).toEqual([0, 4, 3, 2])
    expect(tiers[3].spells.map(({ prepared }) => prepared)).toEqual([true, false])
  })

  test('of a class that knows its whole list are all named, up to its top level', async () => {
    const { act, printSheet } = annOf(bx, 'cleric', 2)
    act('spells.learn', { name: 'Light', prepared: 1 })
    const { text } = await printSheet()
    expect(text).toContain('May prepare: Cure Light Wounds, Detect Evil, Detect Magic, Protection')
    expect(text).not.toContain('Hold Person')
  })

  test('that the GM made up are named only once they are known', async () => {
    const { act, campaign, printSheet } = annOf(bx, 'cleric', 2)
    const figures = JSON.stringify({ tiers: { cleric: 1 }, range: '33′' })
    const entry = { kind: 'spells', name: 'Quux', words: 'quux', alias_words: '', figures }
    campaign.change(() => campaign.store.insert('library_entry', entry))
    expect((await printSheet()).text).not.toContain('Quux')
    act('spells.learn', { name: 'Quux' })
    expect((await printSheet()).text).toContain('Quux 33′')
  })

  test('have no more boxes than fit, however many slots the GM gives', async () => {
    const { act, printSheet } = annOf(srd5e, 'wizard')
    act('play.overrule', { key: 'slots:wizard:1', how: 'to', amount: 1e6 })
    const { text, pages } = await printSheet()
    expect(text).toContain('1,000,000 slots')
    expect(pages).toHaveLength(1)
  })
})

describe('the GM’s note on a spell or a feature', () => {
  function withSleep() {
    const table = annOf(srd5e, 'wizard')
    table.act('spells.learn', { name: 'Sleep' })
    return table
  }

  test('is printed after the sheet if it is shared, without its secrets', async () => {
    const { run, printSheet } = withSleep()
    run('notes.add', { title: '3 - sleep', shared: true, body: 'They doze. %%Elves too.%%' })
    run('notes.add', { title: 'Arcane Recovery', shared: true, body: 'Once a day.' })
    run('notes.add', { title: 'Fireball', shared: true, body: 'She lacks it.' })
    const { pages } = await printSheet()
    expect(pages[1].text).toContain('Sleep They doze. Arcane Recovery Once a day. Test')
    expect((await printSheet({ edition: 'gm' })).text).toContain('[GM ONLY Elves too.]')
  })

  test('is not kept out by a hidden note that takes every link to its name', async () => {
    const { run, printSheet } = withSleep()
    run('notes.add', { title: 'Sleep', body: 'quux' })
    run('notes.add', { title: 'Sleep', folder: 'Spells', shared: true, body: 'They doze.' })
    const { text } = await printSheet()
    expect(text).toContain('Sleep They doze.')
    expect(text).not.toContain('quux')
  })

  test.each(['players', 'gm'])(
    'leaves no trace in the %s edition if it is hidden',
    async (edition) => {
      const { run, printSheet } = withSleep()
      const before = await printSheet({ edition })
      run('notes.add', { title: 'Sleep', body: 'They doze.' })
      expect((await printSheet({ edition })).report).toEqual(before.report)
    },
  )
})

test('players go by what an item seems, and the GM is told where that misleads them', async () => {
  const { give, run, act, printSheet } = printingAnn(oswr)
  const ids = ['Shield', 'Longsword'].map((name) => give(name, 'worn'))
  act('play.overrule', { key: 'ac', how: 'by', amount: 1, why: 'Blessed' })
  const before = await printSheet()
  run('treasury.editItem', { id: ids[0], trueName: 'Shield +2' })
  run('treasury.editItem', { id: ids[1], trueName: 'Longsword +1' })
  expect((await printSheet()).text.replaceAll(' 0 gp', '')).toBe(
    before.text.replaceAll(' 0 gp', ''),
  )
  expect(before.text).toContain('AC 12')
  expectAll(await printSheet({ edition: 'gm' }), [
    'AC 14',
    'GM ONLY AC is overruled by +1: Blessed',
    'GM ONLY AC: players believe 12',
    'Longsword +1 GM ONLY',
    'GM ONLY True name: Shield +2',
  ])
})

test('a field is printed for players once it is shared, and on the roster if it shows there', async () => {
  const { run, act, printSheet, printDocument } = printingAnn()
  const fieldId = run('fields.add', { name: 'Alignment' }).id
  act('fields.fill', { fieldId, value: 'Chaotic' })
  expect((await printSheet()).text).not.toContain('Alignment')
  expect((await printSheet({ edition: 'gm' })).text).toContain('GM ONLY Alignment: Chaotic')
  run('fields.edit', { id: fieldId, shared: true })
  expect((await printSheet()).text).toContain('Alignment: Chaotic')
  expect((await printDocument('roster')).text).not.toContain('Alignment')
  run('fields.edit', { id: fieldId, onRoster: true })
  expect((await printDocument('roster')).text).toContain('Alignment: Chaotic')
})

test.each([guild, cosmic])('$name shows no figure that it lacks', async (rules) => {
  const { text } = await printingAnn(rules).printSheet()
  expect(text).not.toMatch(/\bAC\b|Speed|Load|Save|ATTACKS|SPELLS|WORN|STOWED/)
  expect(text).toContain('POSSESSIONS')
})

test.each([oswr, bx, srd5e, guild, cosmic])(
  'a first level in $name fits the shorter paper, with a portrait and 15 things',
  async (rules) => {
    for (const { id: classId } of rules.classes) {
      const { give, act, keep, printSheet, sheet } = printingAnn(rules, { classId })
      act('play.setPortrait', { picture: keep(40, 50) })
      for (const name of ['Dagger', 'Sling', 'Shield']) give(name, 'worn')
      for (const letter of 'ABCDEFGHIJKL') give(`1x "Bundle ${letter}"`)
      const [caster] = sheet().casters
      const spells = shippedLibrary(rules.id)('spells').all
      for (const tier of caster ? [0, 1] : []) {
        const listed = spells.filter(({ tiers }) => tiers[caster.list] === tier)
        for (const { name } of listed.slice(0, 4)) act('spells.learn', { name })
      }
      expect((await printSheet({ paper: 'letter' })).pages, classId).toHaveLength(1)
    }
  },
)

test('300 things are all listed', async () => {
  const { printSheet, play, run, member, id } = printingAnn()
  const { accountId } = member(id)
  play({ loot: [Array.from({ length: 300 }, (_, n) => `garnet ${n + 1} gp`).join('\n')] })
  for (const { id: itemId } of run('treasury.holding', { id: FUND }).items)
    run('treasury.handOver', { from: FUND, to: accountId, itemId })
  expect((await printSheet()).text.match(/garnet/g)).toHaveLength(300)
})
