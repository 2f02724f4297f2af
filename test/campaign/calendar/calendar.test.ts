import { expect, test } from 'vitest'
import { MOONS, ORDINARY } from '../../../src/rules/calendar/presets.ts'
import { datedTable } from '../../support/dated-table.ts'
import { contentsOf, newTable } from '../../support/table.ts'

const edited = (edit) => {
  const calendar = structuredClone(MOONS)
  edit(calendar.months, calendar)
  return { calendar }
}
const titlesOn = (run, date) =>
  run('calendar.day', { day: run('calendar.read', { date }).day }).entries.map((e) => e.title)

test('a campaign with no calendar has no date, agenda or session dates to show', () => {
  const { run, play, join } = newTable()
  join('Aldric')
  expect(run('calendar.today')).toBeNull()
  expect(run('calendar.agenda')).toBeNull()
  expect(run('calendar.session', { id: play() })).toBeNull()
  expect(run('downtime.whereabouts')).toEqual([])
  expect(() => run('calendar.advance', { to: '+1' })).toThrow('no calendar yet')
})

test('search finds an event on its day, wherever that is moved, until it is removed', () => {
  const { run } = datedTable()
  const { day } = run('calendar.today')
  const found = () => run('search.find', { text: 'eclip' })
  const { id } = run('calendar.add', { date: '+3', title: 'The red eclipse' })
  expect(found()).toMatchObject([{ source: 'calendar', kind: 'event', day: day + 3 }])
  run('calendar.edit', { id, date: '+40' })
  const detail = run('calendar.read', { date: '+40' }).text
  expect(found()).toMatchObject([{ title: 'The red eclipse', day: day + 40, detail }])
  run('calendar.remove', { id })
  expect(found()).toEqual([])
})

test('of 5,000 entries, a month finds its 14 by an index', () => {
  const { run, campaign } = datedTable()
  const first = run('calendar.today').day
  campaign.change(() => {
    for (let n = 0; n < 5000; n++) {
      const day = n < 14 ? first + 2 * n : first + (n % 2 ? 30 + n : -n)
      campaign.store.insert('calendar_entry', { day, title: `Note ${n}`, kind: 'event' })
    }
  })
  const statements = []
  const all = campaign.store.all.bind(campaign.store)
  campaign.store.all = (...query) => (statements.push(query), all(...query))
  expect(run('calendar.month').squares.flatMap(({ shown }) => shown)).toHaveLength(14)
  const [sql, ...parameters] = statements.find(([sql]) => sql.includes('calendar_entry'))
  expect(
    campaign.store.db.prepare(`EXPLAIN QUERY PLAN ${sql}`).all(...parameters)[0].detail,
  ).toMatch(/SEARCH .* USING INDEX/)
})

test('a crowded day shows what fits, and counts the rest', () => {
  const { run } = datedTable()
  for (let n = 0; n < 9; n++) run('calendar.add', { date: 'today', title: `Omen ${n}` })
  const [{ shown, more }] = run('calendar.month').squares
  expect([shown.length, more]).toEqual([2, 7])
  expect(run('calendar.day').entries).toHaveLength(9)
})

test('an entry is for the GM alone until it is shared', () => {
  const { run } = datedTable()
  const { id } = run('calendar.add', { date: 'today', title: 'Ambush' })
  expect(run('calendar.day').entries[0].shared).toBe(false)
  run('calendar.edit', { id, shared: true })
  expect(run('calendar.day').entries[0]).toMatchObject({ title: 'Ambush', shared: true })
})

test('a deadline that has passed stays on the agenda until it is dealt with', () => {
  const { run, advance } = datedTable()
  const { id } = run('calendar.add', { date: '+2', title: 'Ransom', kind: 'deadline' })
  run('calendar.add', { date: '+1', title: 'Fair' })
  expect(advance('+5').dues.map(({ text }) => text)).toEqual(['Fair', 'Ransom'])
  expect(run('calendar.agenda').coming).toMatchObject([
    { title: 'Ransom', late: true, date: { distance: '3 days ago' } },
  ])
  run('calendar.edit', { id, done: true })
  expect(run('calendar.agenda').coming).toEqual([])
})

test('a session spans its days, and those who were there are busy on them', () => {
  const { run, play, join, aldric } = datedTable()
  join('Brenna')
  const sessionId = play({ attendees: [aldric] })
  run('calendar.dateSession', { sessionId, first: '11 Seedmoon', last: '+3' })
  const { span } = run('calendar.session', { id: sessionId })
  expect(span.text).toBe('11–14 Seedmoon 412')
  const busyOn = (day) => run('downtime.whereabouts', { day }).map(({ busy }) => busy?.text)
  expect(busyOn(span.last.day)).toEqual(['In session 1', undefined])
  expect(busyOn(span.last.day + 1)).toEqual([undefined, undefined])
  expect(() => run('calendar.dateSession', { sessionId, first: '11', last: '9' })).toThrow(
    'cannot end before it begins',
  )
  expect(run('calendar.session', { id: sessionId }).span.text).toBe('11–14 Seedmoon 412')
})

test('every date stays as written when months are lengthened, added, renamed and moved', () => {
  const { run, play, today, begin, purse, campaign } = datedTable()
  const sessionId = play()
  run('calendar.dateSession', { sessionId, first: '29 Thawmoon', last: '1 Seedmoon' })
  run('calendar.add', { date: '14 Frostmoon 412', title: 'Eclipse' })
  run('upkeep.set', { name: 'Rent', from: purse, sum: '1', every: 'month', next: '9 Rainmoon' })
  begin({ kind: 'own', name: 'Fasting', days: 35 })
  const before = contentsOf(campaign)
  run(
    'calendar.save',
    edited((months, calendar) => {
      months[2].days = 33
      months[11].name = 'Rime'
      months.unshift({ id: 99, name: 'Newmoon', days: 9 }, ...months.splice(11, 1))
      calendar.leap = null
    }),
  )
  expect(today()).toBe('1 Seedmoon 412')
  expect(titlesOn(run, '14 Rime 412')).toEqual(['Eclipse'])
  expect(run('calendar.session', { id: sessionId }).span.text).toBe('29 Thawmoon – 1 Seedmoon 412')
  expect(run('upkeep.list')[0].next.text).toBe('9 Rainmoon 412')
  // A job keeps its length: 35 days from the 1st of a month of 33.
  expect(run('downtime.jobs').open[0].due.text).toBe('3 Rainmoon 412')
  run('history.undo')
  expect(contentsOf(campaign)).toEqual(before)
})

test.each([
  ['a shorter month', (months) => (months[11].days = 28), 'session 1 (30 Frostmoon 412)'],
  ['a month removed', (months) => months.pop(), '“Feast” (5 Yule 412)'],
  ['no leap years', (_, calendar) => (calendar.leap = null), '“Feast” (5 Yule 412)'],
  ['months reversed', (months) => months.reverse(), 'session 1 would end before it began'],
])('an edit that would lose a date names it, and changes nothing: %s', (_, edit, cause) => {
  const { run, play, campaign } = datedTable()
  run('calendar.dateSession', { sessionId: play(), first: '30 Frostmoon 412', last: '+2' })
  run('calendar.add', { date: '5 Yule 412', title: 'Feast' })
  const before = contentsOf(campaign)
  expect(run('calendar.try', edited(edit)).objection).toContain(cause)
  expect(() => run('calendar.save', edited(edit))).toThrow(cause)
  expect(contentsOf(campaign)).toEqual(before)
})

test('where today’s date is lost, the GM is asked for it', () => {
  const { run, today } = datedTable()
  const design = edited((months) => months.splice(2, 1))
  expect(() => run('calendar.save', design)).toThrow('has no 1 Seedmoon 412')
  run('calendar.save', { ...design, today: '2 Rainmoon 412' })
  expect(today()).toBe('2 Rainmoon 412')
})

test('the preview lays a month out under its weekdays, and counts the year', () => {
  const { leaf, year } = newTable().run('calendar.try', { calendar: ORDINARY, today: '2024-2-10' })
  // 1 February 2024 was a Thursday.
  expect([leaf.title, leaf.lead, leaf.dates.length]).toEqual(['February 2024', 3, 29])
  expect(year).toBe('365 days, and 366 in a leap year')
})
