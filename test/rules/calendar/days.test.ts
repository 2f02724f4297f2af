import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  dateOf,
  dayOf,
  inNextMonth,
  lengthOf,
  weekdayOf,
} from '../../../src/rules/calendar/days.ts'
import { dateText, fullDateText, spanText } from '../../../src/rules/calendar/format.ts'
import { readDate } from '../../../src/rules/calendar/parse.ts'
import { MOONS, ORDINARY } from '../../../src/rules/calendar/presets.ts'
import { calendarSchema } from '../../../src/rules/calendar/schema.ts'

const on = (calendar, text) => readDate(calendar, text, 0)
const withIds = (months) => months.map((month, n) => ({ id: n + 1, ...month }))

const threeMonths = calendarSchema.parse({
  months: withIds([
    { name: 'First', days: 30 },
    { name: 'Leapday', days: 0, leapDays: 1, festival: true },
    { name: 'Second', days: 30 },
    { name: 'Third', days: 30 },
  ]),
  weekdays: ['A', 'B', 'C', 'D', 'E'],
  leap: { every: 4 },
})

test('a leap day after the first month moves the second to day 32, in leap years only', () => {
  const dayOfYear = (year) =>
    on(threeMonths, `1 Second ${year}`) - on(threeMonths, `1 First ${year}`) + 1
  expect([dayOfYear(4), dayOfYear(5)]).toEqual([32, 31])
  expect(on(threeMonths, '1 First 5') - on(threeMonths, '1 First 1')).toBe(361)
})

test('a festival belongs to no week, and the week goes on after it', () => {
  const leapday = on(threeMonths, 'Leapday 4')
  expect([-1, 0, 1].map((n) => weekdayOf(threeMonths, leapday + n))).toEqual([4, null, 0])
})

test('the ordinary calendar agrees with our own on every date and weekday', async () => {
  const yearOne = new Date('0001-01-01T00:00Z').getTime()
  await fc.assert(
    fc.property(fc.integer({ min: -400_000, max: 1_500_000 }), (day) => {
      const real = new Date(yearOne + day * 86_400_000)
      const { year, month, dayOfMonth } = dateOf(ORDINARY, day)
      expect([year, month.id, dayOfMonth, weekdayOf(ORDINARY, day)]).toEqual([
        real.getUTCFullYear(),
        real.getUTCMonth() + 1,
        real.getUTCDate(),
        (real.getUTCDay() + 6) % 7,
      ])
    }),
    { numRuns: 500 },
  )
})

const NAMES = [
  'Thaw',
  'High Thaw',
  'Month 1',
  'Month 12',
  '2nd Moon',
  'Éa’s Feast',
  'The Long of Night',
  '霜月',
]
const anyCalendar = fc
  .record({
    months: fc
      .array(fc.record({ days: fc.nat(40), leapDays: fc.nat(2), festival: fc.boolean() }), {
        minLength: 1,
        maxLength: NAMES.length,
      })
      .map((months) => withIds(months.map((month, n) => ({ ...month, name: NAMES[n] })))),
    weekdays: fc.subarray(['Sun', 'Thaw', 'Day 1', 'Old Moon'], { minLength: 1 }),
    firstWeekday: fc.integer({ min: -9, max: 9 }),
    leap: fc.constantFrom(null, { every: 1 }, { every: 3, except: 9 }, ORDINARY.leap),
    era: fc.constantFrom('', 'A.R.', '3rd Age'),
  })
  .filter((calendar) => calendarSchema.safeParse(calendar).success)
const anyDay = fc.integer({ min: -20_000, max: 20_000 })

test('in any calendar, days and dates convert both ways and follow one another', async () => {
  await fc.assert(
    fc.property(anyCalendar, anyDay, (calendar, day) => {
      const [date, next] = [dateOf(calendar, day), dateOf(calendar, day + 1)]
      expect(dayOf(calendar, date)).toBe(day)
      const ends = date.dayOfMonth === lengthOf(calendar, date.month, date.year)
      expect(next.dayOfMonth).toBe(ends ? 1 : date.dayOfMonth + 1)
    }),
    { numRuns: 500 },
  )
})

test('in any calendar, a date reads back as it is written', async () => {
  await fc.assert(
    fc.property(anyCalendar, anyDay, (calendar, day) => {
      expect(on(calendar, dateText(calendar, day))).toBe(day)
    }),
    { numRuns: 500 },
  )
})

test('a monthly date keeps to its day through short months, and passes over festivals', () => {
  const next = (calendar, text, n) =>
    dateText(calendar, inNextMonth(calendar, on(calendar, text), n))
  expect(next(ORDINARY, '31 January 2024', 31)).toBe('29 February 2024')
  expect(next(ORDINARY, '29 February 2024', 31)).toBe('31 March 2024')
  expect(next(MOONS, '5 Darkmoon 412', 5)).toBe('5 Wolfmoon 413')
})

test.each([
  ['11 Frostmoon 412', '14 Frostmoon 412', '11–14 Frostmoon 412'],
  ['29 Mistmoon 412', '2 Frostmoon 412', '29 Mistmoon – 2 Frostmoon 412'],
  ['4 Yule 411', '1 Wolfmoon 412', '4 Yule 411 – 1 Wolfmoon 412'],
  ['Midsummer 412', 'Midsummer 412', 'Midsummer 412'],
])('from %s to %s is written "%s"', (first, last, text) => {
  expect(spanText(MOONS, { first: on(MOONS, first), last: on(MOONS, last) })).toBe(text)
})

test('a date in full begins with its weekday', () => {
  expect(fullDateText(ORDINARY, on(ORDINARY, '2000-1-1'))).toBe('Saturday, 1 January 2000')
})

test.each([
  [{ months: withIds([{ name: 'Thaw', days: 0 }]) }, /Thaw needs at least one day/],
  [{ months: withIds([{ name: '12', days: 3 }]) }, /with a letter/],
  [{ months: withIds([{ name: 'Thaw', days: 3, festival: true }]) }, /not a festival/],
  [
    {
      months: withIds([
        { name: 'Thaw', days: 3 },
        { name: 'THAW', days: 3 },
      ]),
    },
    /Two months are called/,
  ],
  [{ leap: { every: 4, except: 10 } }, /multiple of 4/],
  [{ leap: { every: 4, unless: 400 } }, /passed over/],
  [{ weekdays: [] }, /A week needs a day/],
])('a calendar that cannot be counted says why: %j', (change, why) => {
  expect(calendarSchema.safeParse({ ...MOONS, ...change }).error.issues[0].message).toMatch(why)
})
