import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { dateText } from '../../../src/rules/calendar/format.ts'
import { readDate } from '../../../src/rules/calendar/parse.ts'
import { MOONS, ORDINARY } from '../../../src/rules/calendar/presets.ts'
import { Refusal } from '../../../src/rules/refusal.ts'

const calendar = { ...MOONS, era: 'AR' }
const today = readDate(calendar, '20 Darkmoon 412', 0)
const read = (typed) => dateText(calendar, readDate(calendar, typed, today))

test.each([
  ['14 Frostmoon 412', '14 Frostmoon 412'],
  ['  frostmoon 14,  411 ar ', '14 Frostmoon 411'],
  ['the 14th of Frost', '14 Frostmoon 412'],
  ['Market, 14 Frostmoon 412 AR', '14 Frostmoon 412'],
  ['412-11-14', '14 Frostmoon 412'],
  ['3 Wolf', '3 Wolfmoon 413'],
  ['midsummer 400', 'Midsummer 400'],
  ['1 Haymoon -30', '1 Haymoon -30'],
  ['5 Yule', '5 Yule 412'],
  ['27', '27 Darkmoon 412'],
  ['Tomorrow', '21 Darkmoon 412'],
  ['+11', '1 Yule 412'],
  ['-3', '17 Darkmoon 412'],
  ['in 1 week', '27 Darkmoon 412'],
  ['+2 months', '20 Thawmoon 413'],
  ['in 13 months', '20 Wolfmoon 414'],
  ['1 month ago', '20 Frostmoon 412'],
  ['-12 months', '20 Darkmoon 411'],
  ['+3 years', '20 Darkmoon 415'],
  ['2 weeks ago', '6 Darkmoon 412'],
])('on 20 Darkmoon 412, "%s" is %s', (typed, date) => {
  expect(read(typed)).toBe(`${date} AR`)
})

test.each([
  ['31 Frostmoon 412', 'Frostmoon has 30 days in 412.'],
  ['5 Yule 413', 'Yule has 4 days in 413.'],
  ['0 Frostmoon', 'Frostmoon has 30 days'],
  ['3 Ha', 'That could be Harvestmoon or Haymoon.'],
  ['3 June', '“3 June” is not a date in this calendar. Write a date such as 20 Darkmoon 412 AR'],
  ['Frostmoon 3-5', 'is several days'],
  ['3-4-12', 'is not a date'],
  ['3/4/412', 'is not a date'],
  ['1 Yule 4120000', 'five digits'],
  ['', 'Write a date such as'],
])('"%s" is refused with its cause', (typed, cause) => {
  expect(() => read(typed)).toThrow(cause)
})

test('anything typed is a whole day that reads back the same, or a refusal at its field', async () => {
  const piece = fc.constantFrom(
    ...'0 1 14 31 412 99999 999999999 -3 − + - / . , 1st th of the in ago d weeks AR'.split(' '),
    ...'today Frostmoon frost moon s January feb Monday 412-3-1 constructor ٣ 💀'.split(' '),
  )
  const jotted = fc
    .array(fc.tuple(piece, fc.constantFrom(' ', ' ', '')), { maxLength: 5 })
    .map((pieces) => pieces.flat().join(''))
  const text = fc.oneof({ arbitrary: jotted, weight: 5 }, fc.string({ unit: 'binary' }))
  const answers = fc.property(fc.constantFrom(calendar, ORDINARY), text, (calendar, typed) => {
    let day
    try {
      day = readDate(calendar, typed, today)
    } catch (error) {
      return error instanceof Refusal && error.field === 'date'
    }
    return Number.isSafeInteger(day) && readDate(calendar, dateText(calendar, day), 0) === day
  })
  await fc.assert(answers, { numRuns: 5000 })
})

test.each([
  [ORDINARY, '31 January 2023', '+1 month', '28 February 2023'],
  [ORDINARY, '31 January 2023', '+2 months', '31 March 2023'],
  [ORDINARY, '29 February 2024', '+1 year', '28 February 2025'],
  [MOONS, '3 Yule 412', '+1 month', '3 Wolfmoon 413'],
  [MOONS, '3 Yule 412', '-1 month', '3 Darkmoon 412'],
])(
  'counting by months keeps the day where it can, and skips festivals: %#',
  (each, from, typed, date) => {
    expect(dateText(each, readDate(each, typed, readDate(each, from, 0)))).toBe(date)
  },
)
