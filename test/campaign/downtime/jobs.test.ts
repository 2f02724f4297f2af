import { expect, test } from 'vitest'
import { FUND } from '../../../src/campaign/records/accounts.ts'
import { datedTable } from '../../support/dated-table.ts'
import { guild, houseRuled } from '../../support/rulesets.ts'

const TOUGH = { kind: 'training', optionId: 'tough' }
const research = (rank) => ({ kind: 'ruled', jobId: 'research', subject: 'Fly', rank })
/** Level 7 casts up to tier 4. */
const MAGE = { classId: 'magic-user', level: 7 }
const carousing = (sum, placeId, nights = 1) => ({ kind: 'carousing', sum, placeId, nights })

function training(career?) {
  const table = datedTable(undefined, career)
  table.earnTough()
  const trained = () =>
    table
      .member(table.aldric)
      .sheet.picks.flatMap(({ entries }) => entries)
      .find(({ optionId }) => optionId === 'tough')?.trained
  return { ...table, id: table.begin(TOUGH), trained }
}

test('a feat costs 500 gp at once, and is trained when its week ends', () => {
  const { run, advance, trained, coinOf, purse } = training()
  expect(coinOf(purse)).toBe(2500)
  advance('+6')
  expect(trained()).toBe(false)
  expect(run('downtime.whereabouts')[0].busy).toMatchObject({ until: '8 Seedmoon' })
  advance('+1')
  expect([trained(), coinOf(purse)]).toEqual([true, 2500])
  expect(run('downtime.whereabouts')[0].busy).toBeNull()
})

test('a feat cannot be put into training twice, nor one that was never earned', () => {
  const { begin } = training()
  expect(() => begin(TOUGH)).toThrow('Aldric has no Tough waiting')
  expect(() => begin({ ...TOUGH, optionId: 'linguist' })).toThrow('no Linguist waiting')
})

test('marking a feat trained while it is in training ends the job, and is not paid for twice', () => {
  const { run, aldric, trained, coinOf, purse } = training()
  run('levels.train', { characterId: aldric, optionId: 'tough' })
  expect([trained(), coinOf(purse), run('downtime.jobs').open]).toEqual([true, 2500, []])
})

test('a feat in training no longer waits for the GM, and a check left unrolled does', () => {
  const { run, begin, advance } = training({ classId: 'magic-user' })
  expect(run('overview.needs').training).toEqual([])
  const id = begin(research(1))
  advance('+20')
  expect(run('calendar.agenda').coming).toMatchObject([{ kind: 'job', id, late: true }])
})

test('giving a job up frees them with no refund, and deleting it refunds it', () => {
  const { run, id, advance, trained, coinOf, purse } = training()
  advance('+2')
  run('downtime.abandon', { id })
  expect(run('downtime.whereabouts')[0].busy).toBeNull()
  advance('+9')
  expect([trained(), coinOf(purse)]).toEqual([false, 2500])
  run('downtime.remove', { id })
  expect(coinOf(purse)).toBe(3000)
})

test.each([
  ['death', 'party.setStatus', (id) => ({ id, status: 'dead' }), 'is dead'],
  ['a drained level', 'levels.drain', (id) => ({ characterId: id }), 'no longer has it to train'],
])('training comes to nothing after %s, and does not hold up the date', (_, name, input, why) => {
  const { run, aldric, advance, member } = training()
  run(name, input(aldric))
  expect(advance('+7').dues[0].text).toBe(`Training: Tough came to nothing, since Aldric ${why}`)
  expect(member(aldric).flags).toEqual([])
})

test('copying a tier 3 spell takes 3 days and 300 gp, after whatever they are busy with', () => {
  const { run, aldric, begin } = datedTable(undefined, MAGE)
  begin(research(1))
  const job = { kind: 'ruled', jobId: 'copy-spell', rank: 3 }
  expect(run('downtime.preview', { characterId: aldric, job })).toMatchObject({
    cost: '300 gp',
    waits: true,
    start: { short: '8 Seedmoon' },
    due: { short: '11 Seedmoon' },
  })
})

test('tier 3 research takes 3 weeks, 2,100 gp and a 12; a failure costs a week and 700 gp more', () => {
  const { run, begin, advance, coinOf, purse, member, aldric } = datedTable(undefined, MAGE)
  const first = begin(research(3))
  expect(coinOf(purse)).toBe(900)
  advance('+20')
  expect(() => run('downtime.roll', { id: first })).toThrow('at work until 22 Seedmoon')
  expect(advance('+1').dues[0].text).toMatch(/ready to roll/)
  expect(() => run('downtime.roll', { id: first, face: 21 })).toThrow('A d20 cannot show 21')
  expect(run('downtime.roll', { id: first, face: 9 }).passed).toBe(false)
  expect(() => run('downtime.roll', { id: first, face: 20 })).toThrow('no check left')

  const { id } = run('downtime.retry', { id: first })
  expect(coinOf(purse)).toBe(200)
  advance('+7')
  expect(run('downtime.roll', { id, face: 10 }).passed).toBe(true)
  expect(run('downtime.jobs')).toMatchObject({
    open: [],
    over: [
      { state: 'done', check: 'Rolled 10 + 2 INT = 12 against 12' },
      { state: 'failed', check: 'Rolled 9 + 2 INT = 11 against 12' },
    ],
  })
  expect(member(aldric).story.at(-1).title).toBe(
    'Finished Researching a spell: Fly (tier 3, try 2)',
  )
})

test('a retry that cannot be paid for leaves the failed job waiting', () => {
  const { run, begin, advance } = datedTable(undefined, MAGE)
  const id = begin(research(4))
  advance('+28')
  run('downtime.roll', { id, face: 1 })
  expect(() => run('downtime.retry', { id })).toThrow('Aldric is 500 gp short')
  expect(run('downtime.jobs').open).toMatchObject([{ id, state: 'to-retry' }])
})

test('undoing a check does not roll the die again', () => {
  const { run, begin, advance } = datedTable(undefined, MAGE)
  const id = begin(research(1))
  advance('+7')
  const faces = [1, 2, 3, 4].map(() => {
    const { face } = run('downtime.roll', { id })
    run('history.undo')
    return face
  })
  expect(new Set(faces).size).toBe(1)
})

test('a check that a correction would turn is flagged, and its face is kept', () => {
  const { run, begin, advance, aldric, member } = datedTable(undefined, MAGE)
  const id = begin(research(1))
  advance('+7')
  run('downtime.roll', { id, face: 6 })
  const opening = { classes: [{ id: 'magic-user', levels: 7 }], abilities: { int: -1 } }
  run('party.correctOpening', { id: aldric, opening, coins: '3000' })
  expect(member(aldric).flags[0].text).toMatch(/but now would not have. Rolled 6 against 8/)
})

test.each([
  ['80 gp', 'village', 1, 80],
  ['150 gp', 'village', 1, 100],
  ['250 gp', 'village', 3, 250],
  ['600 gp', 'town', 1, 500],
  ['2500 gp', 'city', 1, 2000],
  ['15 sp', 'city', 1, 1],
])('carousing %s in a %s for %i nights earns %i XP', (sum, place, nights, xp) => {
  const { begin, xpOf, aldric } = datedTable()
  begin(carousing(sum, place, nights))
  expect(xpOf(aldric)).toEqual([xp])
})

test('a second carouse is a second night, so the limit holds', () => {
  const { run, begin } = datedTable()
  begin(carousing('100', 'village'))
  begin(carousing('100', 'village'))
  expect(run('downtime.jobs').open.map(({ due }) => due.short)).toEqual([
    '2 Seedmoon',
    '3 Seedmoon',
  ])
})

test('by the Guild’s house rule treasure earns its XP when caroused, with or without a calendar', () => {
  expect(() => datedTable(guild).begin(carousing('50', null))).toThrow('do not offer')
  const rules = houseRuled(guild, ({ awards }) => (awards.treasureXpWhen = 'caroused'))
  const { run, play, begin, xpOf, aldric } = datedTable(rules, { calendar: false })
  play({ loot: ['400 c'] })
  expect(xpOf(aldric)).toEqual([0])
  begin(carousing('250 c', null))
  expect(xpOf(aldric)).toEqual([250])
  expect(run('downtime.jobs')).toMatchObject({ open: [], over: [{ state: 'done' }] })
})

test('a job that the GM makes up takes its days, and is paid by whoever is named', () => {
  const { run, begin, advance, coinOf, purse } = datedTable()
  const job = { kind: 'own', name: 'Mending the boat', days: 4, sum: '30 gp' }
  expect(() => begin(job, { payerId: FUND })).toThrow('Party fund is 30 gp short')
  begin(job, { payerId: null })
  expect(advance('+4').dues[0].text).toBe('Aldric finished Mending the boat')
  expect([coinOf(purse), run('downtime.jobs').open]).toEqual([3000, []])
})

test('a check begun before there was a calendar can still be rolled', () => {
  const { run, begin } = datedTable(undefined, { ...MAGE, calendar: false })
  const id = begin(research(1))
  const [{ calendar, today }] = run('calendar.design').presets
  run('calendar.save', { calendar, today })
  expect(run('downtime.roll', { id, face: 20 }).passed).toBe(true)
})
