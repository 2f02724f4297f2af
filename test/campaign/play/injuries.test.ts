import { expect, test } from 'vitest'
import { viewCharacter } from '../../../src/campaign/party/character.ts'
import { audienceOf } from '../../../src/campaign/players/audience.ts'
import { exportOf } from '../../../src/exchange/export/export.ts'
import { ReportContext } from '../../../src/reports/context.ts'
import { historyOf } from '../../../src/reports/sheet/history.ts'
import { MOONS } from '../../../src/rules/calendar/presets.ts'
import { srd5e } from '../../support/rulesets.ts'
import { withAnn } from './outfitted.ts'

const LAMED = { name: 'Lamed', ability: 'dex', by: -2 }

test('an injury lowers the figures that hang on its ability, until it heals', () => {
  const { act, run, sheet, factsOf, id } = withAnn()
  const injuryId = act('party.injure', LAMED).id
  expect([sheet().ac.value, sheet().saves[1].value]).toEqual([8, -2])
  expect(factsOf(id).Injuries).toBe('Lamed (DEX −2)')
  run('party.heal', { injuryId })
  expect([sheet().ac.value, factsOf(id).Injuries]).toEqual([10, undefined])
  expect(() => run('party.heal', { injuryId })).toThrow('healed already')
})

test('an injury is dated, is corrected in its place, and takes its healing with it', () => {
  const { act, run, sheet, id } = withAnn()
  const story = () => run('party.story', { id }).slice(1)
  run('calendar.save', { calendar: MOONS, today: '14 Seedmoon 412' })
  const injuryId = act('party.injure', { ...LAMED, date: '3' }).id
  expect(story()).toMatchObject([{ date: '3 Seedmoon 412', unhealed: true }])
  const { terms } = run('events.form', { id: injuryId })
  run('events.correct', { id: injuryId, terms: { ...terms, by: -1, date: '4' } })
  expect(sheet().ac.value).toBe(9)
  run('party.heal', { injuryId })
  expect(story().map(({ date }) => date)).toEqual(['4 Seedmoon 412', '14 Seedmoon 412'])
  run('events.remove', { id: injuryId })
  expect(story()).toEqual([])
})

test('where hit points follow CON, 2 more of it give 1 more for each level, and a drain leaves it', () => {
  const { act, sheet, member, id } = withAnn(srd5e, { level: 3 })
  const before = sheet().hp.most
  act('party.changeAbility', { ability: 'con', by: 2 })
  expect(sheet().hp.most).toBe(before + 3)
  act('levels.drain')
  expect(member(id).sheet.abilities[2].value).toBe(12)
})

test('a change is refused if it leaves the game’s range, changes nothing, or precedes joining', () => {
  const { act, play, join, run } = withAnn(srd5e)
  const change = { ability: 'str', by: 1 }
  expect(() => act('party.changeAbility', { ...change, by: -10 })).toThrow('has STR 0, but it runs')
  expect(() => act('party.changeAbility', { ...change, by: 0 })).toThrow('Give an amount')
  expect(() => act('party.changeAbility', { ...change, ability: 'luck' })).toThrow('no ability')
  const sessionId = play()
  const characterId = join('Bo')
  expect(() => run('party.changeAbility', { ...change, characterId, sessionId })).toThrow(
    'Bo had not joined by session 1',
  )
})

test('an injury in a past session comes before what followed it', () => {
  const { act, play, run, id } = withAnn()
  const sessionId = play()
  run('party.setStatus', { id, status: 'away' })
  act('party.injure', { name: 'Scarred', sessionId })
  const titles = run('party.story', { id }).map(({ title }) => title)
  expect(titles.slice(1)).toEqual(['Injured: Scarred', 'Went away'])
})

test('players read of injuries and changes without their secrets', () => {
  const { act, campaign, id } = withAnn()
  act('party.injure', { name: 'Bitten %%by a werewolf%%' })
  act('party.changeAbility', { name: '%%The werewolf%%', ability: 'dex', by: 1 })
  const known = viewCharacter(audienceOf(campaign, 'players').campaign, { id })
  expect(known.story.slice(1).map(({ title }) => title)).toEqual(['Injured: Bitten', 'DEX +1'])
  expect(JSON.stringify(known)).not.toContain('werewolf')
})

test('a preview shows the AC, saves and attacks that would move', () => {
  const { run, give, id } = withAnn()
  give('Sling')
  const input = { characterId: id, ...LAMED }
  const [{ facts }] = run('campaign.rehearse', { name: 'party.injure', input }).fortunes
  expect(facts).toEqual(
    expect.arrayContaining([
      { label: 'AC', before: '10', after: '8' },
      { label: 'Saves', before: 'DEX +0', after: 'DEX −2' },
      { label: 'Sling', before: '+2 (1d4)', after: '+0 (1d4)' },
    ]),
  )
})

test('a printed or exported story gives an injury its date', async () => {
  const { act, run, campaign, member, id } = withAnn()
  run('calendar.save', { calendar: MOONS, today: '14 Seedmoon 412' })
  act('party.injure', { ...LAMED, date: '3' })
  const history = historyOf(member(id), new ReportContext(audienceOf(campaign, 'players')))
  expect(history.at(-1).gains).toEqual(['DEX +0 → −2', '3 Seedmoon 412'])
  const { bytes } = await exportOf(campaign, { format: 'json', isGm: false })
  expect(String(bytes)).toContain('Injured: Lamed: DEX +0 → −2 · 3 Seedmoon 412')
})
