import { expect, test } from 'vitest'
import { factShifts, sheetFacts } from '../../../src/campaign/corrections/facts.ts'
import { datedTable } from '../../support/dated-table.ts'
import { takeAnyLevel } from '../../support/random-play.ts'
import { cosmic, srd5e } from '../../support/rulesets.ts'
import { newTable } from '../../support/table.ts'

const rehearse = ({ run }, name, input) => run('campaign.rehearse', { name, input })

test('a new ability score is previewed, though no XP, HP or coin moves', () => {
  const table = datedTable()
  const { opening, coins } = table.run('party.opening', { id: table.aldric })
  const input = { id: table.aldric, coins, opening: { ...opening, abilities: { int: 1 } } }
  expect(rehearse(table, 'party.correctOpening', input)).toMatchObject({
    unsettling: true,
    fortunes: [
      {
        name: 'Aldric',
        facts: [
          { before: '+2', after: '+1' },
          { label: 'Saves', after: 'INT +1' },
        ],
      },
    ],
  })
})

test('a wall rule that is backdated shows the score that it changes', () => {
  const table = newTable(cosmic)
  const { run, join, play } = table
  const characterId = join('Vex', { opening: { abilities: { agility: 15 } } })
  run('rules.set', { id: 'wall-roll', value: false })
  play({ milestone: 'The gate' })
  run('levels.answer', { characterId, key: 'gains.agility.4d4', answer: [1, 1, 1, 1] })
  takeAnyLevel(run, characterId, (choices) => choices[0])
  const { fortunes } = rehearse(table, 'rules.set', { id: 'wall-roll', value: true, from: 'start' })
  expect(fortunes[0].facts).toContainEqual({ label: 'Agility', before: '15*', after: '19*' })
})

test('a reopened level shows the feat that goes and the one that comes', () => {
  const table = datedTable()
  const { run, aldric: characterId } = table
  table.earnTough()
  const { eventId } = table.member(characterId).story.at(-1)
  const key = 'general-feat.1'
  const other = run('levels.draft', { characterId, eventId })
    .pages.flatMap((page) => page.questions)
    .find((question) => question.key === key)
    .choices.find(({ id, illegal }) => !illegal && id !== 'tough')
  run('levels.answer', { characterId, eventId, key, answer: other.id })
  expect(rehearse(table, 'levels.take', { characterId, eventId }).fortunes[0].facts).toMatchObject([
    { before: 'Tough (untrained)', after: expect.stringContaining(other.label) },
  ])
})

test('halving platinum halves the worth of a purse of it, though it holds the same coins', () => {
  const table = newTable()
  table.join('Aldric', { coins: '10 pp' })
  const { money } = table.campaign.rules
  const worth = Number(money.coins.find(({ id }) => id === 'pp').worth)
  const coins = money.coins.map((coin) => (coin.id === 'pp' ? { ...coin, worth: worth / 2 } : coin))
  const had = table.run('party.list')[0].purse.value
  expect(rehearse(table, 'rules.setCoins', { coins, from: 'start' }).fortunes).toMatchObject([
    { name: 'Aldric', purse: { gain: { value: -had / 2 } } },
  ])
})

test('a figure that is added to a sheet later is previewed under its own name', () => {
  const table = newTable(srd5e)
  const { sheet } = table.member(table.join('Ilse'))
  const having = (armourClass, save, spells) =>
    sheetFacts({
      ...sheet,
      armourClass,
      spells,
      abilities: [{ ...sheet.abilities[0], save }],
    })
  const before = having(14, '+2', [{ name: 'Sleep', prepared: false }])
  const after = having(16, '+3', [{ name: 'Sleep', prepared: true }, { name: 'Light' }])
  expect(factShifts(before, after)).toEqual([
    { label: `${sheet.abilities[0].name}, save`, before: '+2', after: '+3' },
    { label: 'Armour class', before: '14', after: '16' },
    { label: 'Sleep, prepared', before: 'no', after: 'yes' },
    { label: 'Spells', before: null, after: 'Light' },
  ])
})
