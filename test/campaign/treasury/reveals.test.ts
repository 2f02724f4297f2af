import { expect, test } from 'vitest'
import { FUND } from '../../../src/campaign/records/accounts.ts'
import { contentsOf } from '../../support/table.ts'
import { countingHouse } from './counting-house.ts'

const [CHALICE, RING] = [1, 2]

/** 1,000 XP among 2½ shares: 400, 400 and 200. Osric joins afterwards. */
function afterTheAbbey() {
  const house = countingHouse()
  const { join, play, run, xpOf } = house
  const sharers = [join('Aldric'), join('Brenna'), join('Wick', { role: 'retainer' })]
  const sessionId = play({ attendees: sharers, loot: ['chalice 900 gp', 'ring 100 gp'] })
  const osric = join('Osric')
  play({ attendees: [osric] })
  return {
    ...house,
    sharers,
    sessionId,
    xp: () => xpOf(...sharers, osric),
    reveal: (id, trueValue) => run('treasury.editItem', { id, trueValue, reveal: true }),
  }
}

test('a true value changes nothing but itself, and only the GM’s own views hold it', () => {
  const { run, campaign, sessionId } = afterTheAbbey()
  const seen = () => [
    { ...contentsOf(campaign), item: undefined },
    run('treasury.holdings'),
    run('treasury.ledger'),
    run('sessions.get', { id: sessionId }),
  ]
  const before = seen()
  run('treasury.editItem', { id: CHALICE, trueValue: '2400' })
  expect(seen()).toEqual(before)
  expect(run('treasury.items', { text: 'chalice' }).lots[0].secret).toBe('2,400 gp')
})

test('a reveal pays the difference to those who shared, after the award and apart from it', () => {
  const { run, reveal, xp, items, sharers } = afterTheAbbey()
  reveal(CHALICE, '2400')
  expect(xp()).toEqual([1000, 1000, 500, 0])
  expect(items(FUND)[0].value.text).toBe('2,400 gp')
  expect(run('party.get', { id: sharers[0] }).xpLines).toMatchObject([
    { amount: 400 },
    { amount: 600, why: 'chalice, from session 1, proved to be worth 2,400 gp' },
  ])
})

test('a fake takes XP away, and taking the reveal back restores it and the secret', () => {
  const { run, reveal, xp } = afterTheAbbey()
  reveal(CHALICE, '0')
  expect(xp()).toEqual([40, 40, 20, 0])
  run('treasury.editItem', { id: CHALICE, reveal: false })
  expect(xp()).toEqual([400, 400, 200, 0])
  expect(run('treasury.item', { id: CHALICE })).toMatchObject({ trueValue: '0 gp', revealed: null })
})

test('however many reveals an award has, a share is rounded once', () => {
  const { run, reveal, xp } = afterTheAbbey()
  reveal(CHALICE, '902')
  reveal(RING, '103')
  expect(xp()).toEqual([402, 402, 201, 0])
  run('treasury.editItem', { id: CHALICE, reveal: false })
  expect(xp()).toEqual([401, 401, 200, 0])
})

test('a reveal follows corrections to its award', () => {
  const { run, reveal, xp, sessionId, sharers } = afterTheAbbey()
  reveal(CHALICE, '2400')
  run('sessions.attend', { sessionId, characterId: sharers[2], attended: false })
  expect(xp()).toEqual([1250, 1250, 0, 0])
  run('loot.remove', { id: 1 })
  expect(xp()).toEqual([50, 50, 0, 0])
  expect(run('campaign.check')).toEqual([])
})

test('an item revealed before its award earns its true value in that award', () => {
  const { join, play, run, xpOf } = countingHouse()
  const aldric = join('Aldric')
  const sessionId = play({ attendees: [aldric], loot: ['chalice 900 gp'], settle: false })
  run('treasury.editItem', { id: CHALICE, trueValue: '50', reveal: true })
  expect(xpOf(aldric)).toEqual([0])
  run('awards.settle', { sessionId })
  expect(xpOf(aldric)).toEqual([50])
})

test('there must be something to reveal', () => {
  const { reveal } = afterTheAbbey()
  for (const typed of ['', '900 gp'])
    expect(() => reveal(CHALICE, typed)).toThrow('Give a true value')
})
