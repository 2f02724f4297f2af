import { describe, expect, test } from 'vitest'
import { datedTable } from '../../support/dated-table.ts'

/** Aldric is to dig for 60 days from day 0, which is today, and then to fish for 5. */
function queued() {
  const table = datedTable()
  const { run, begin } = table
  const first = run('calendar.today').day
  const digging = begin({ kind: 'own', name: 'Digging', days: 60 })
  const fishing = begin({ kind: 'own', name: 'Fishing', days: 5 })
  function daysOf(id) {
    const { open, over } = run('downtime.jobs')
    const { start, due, state } = [...open, ...over].find((job) => job.id === id)
    return [start.day - first, due.day - first, state]
  }
  const date = (id, start, due) =>
    run('downtime.setDates', { id, start: first + start, due: first + due })
  return { ...table, digging, fishing, daysOf, date }
}

test.each(['finish', 'abandon'])('the next job begins on the day of a “%s”', (way) => {
  const { run, advance, digging, fishing, daysOf } = queued()
  advance('+10')
  run(`downtime.${way}`, { id: digging })
  expect(daysOf(fishing)).toEqual([10, 15, 'under-way'])
  run('downtime.reopen', { id: digging })
  expect(daysOf(fishing)).toEqual([60, 65, 'waiting'])
})

test.each([
  [2, 'under-way'],
  [10, 'done'],
])('%i days on, deleting a job moves the next up to when it was taken up', (days, state) => {
  const { run, advance, digging, fishing, daysOf } = queued()
  advance(`+${days}`)
  run('downtime.remove', { id: digging })
  expect(daysOf(fishing)).toEqual([0, 5, state])
})

test('a job that is given up before its first day holds up nothing', () => {
  const { run, begin, fishing, daysOf } = queued()
  const mending = begin({ kind: 'own', name: 'Mending', days: 2 })
  run('downtime.abandon', { id: fishing })
  expect(daysOf(mending)).toEqual([60, 62, 'waiting'])
})

test('the preview of a deletion shows the job that moves up', () => {
  const { run, digging } = queued()
  const { fortunes } = run('campaign.rehearse', { name: 'downtime.remove', input: { id: digging } })
  expect(fortunes[0].jobs).toMatchObject([
    { label: 'Digging', after: null },
    { label: 'Fishing', after: '1–6 Seedmoon 412' },
  ])
})

describe('the dates of a job', () => {
  test('move the jobs behind it', () => {
    const { digging, fishing, daysOf, date } = queued()
    date(digging, 0, 20)
    expect(daysOf(fishing)).toEqual([20, 25, 'waiting'])
  })

  test('stay where the GM set its first day', () => {
    const { run, digging, fishing, daysOf, date } = queued()
    date(fishing, 70, 75)
    run('downtime.remove', { id: digging })
    expect(daysOf(fishing)).toEqual([70, 75, 'waiting'])
  })

  test('finish it if they have gone by, and then cannot be put ahead of today', () => {
    const { digging, daysOf, date } = queued()
    date(digging, -9, -2)
    expect(daysOf(digging)).toEqual([-9, -2, 'done'])
    date(digging, -9, -1)
    expect(daysOf(digging)).toEqual([-9, -1, 'done'])
    expect(() => date(digging, -9, 1)).toThrow('is over')
    expect(() => date(digging, -1, -2)).toThrow('cannot end before it begins')
  })
})

describe('a session dated over a job', () => {
  const CLASH = 'Aldric is in session 1 on days that are taken up by Digging.'

  function dated(first, last) {
    const table = datedTable()
    const { run, begin, play, member, aldric } = table
    const job = begin({ kind: 'own', name: 'Digging', days: 7 })
    const sessionId = play()
    run('calendar.dateSession', { sessionId, first, last })
    return { ...table, job, sessionId, flags: () => member(aldric).flags.map(({ text }) => text) }
  }

  test.each([
    ['+0', '+0', [CLASH]],
    ['+6', '+3', [CLASH]],
    ['+7', '+3', []],
    ['-3', '+2', []],
  ])('from %s, and until %s after, raises %j', (first, last, flags) => {
    expect(dated(first, last).flags()).toEqual(flags)
  })

  test('is cleared by taking them out of it, or by moving the job', () => {
    const { run, job, sessionId, aldric, flags } = dated('+2')
    run('sessions.attend', { sessionId, characterId: aldric, attended: false })
    expect(flags()).toEqual([])
    run('history.undo')
    expect(flags()).toEqual([CLASH])
    run('downtime.setDates', { id: job, start: '+3', due: '+7' })
    expect(flags()).toEqual([])
  })

  test('does not stop a job being taken up, and none that begins on their return clashes', () => {
    const { run, play, begin, member, aldric } = datedTable()
    const sessionId = play()
    run('calendar.dateSession', { sessionId, first: '-2', last: '+4' })
    begin({ kind: 'own', name: 'Digging', days: 7 })
    expect(member(aldric).flags).toMatchObject([{ text: CLASH }])
    run('calendar.dateSession', { sessionId, first: '-2', last: '+2' })
    expect(member(aldric).flags).toEqual([])
  })
})
