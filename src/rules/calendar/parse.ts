import { counted, listed } from '../../wording/words.ts'
import { Refusal } from '../refusal.ts'
import { dateOf, dayOf, lengthOf, monthsOn, yearsOn, type Day } from './days.ts'
import { dateText, isOneDay } from './format.ts'
import { wordsOf, type Calendar, type Month } from './schema.ts'

const FURTHEST_YEAR = 99_999

/** What a date's words say. A missing year is the nearest that fits. */
interface Written {
  month: Month
  dayOfMonth: number
  year: number | undefined
}

function numberIn(word: string): number {
  return Number(/^(-?\d{1,9})(st|nd|rd|th)?$/.exec(word.replace('−', '-'))?.[1])
}

function withoutEnd(words: string[], end: string[]): string[] {
  const kept = words.length - end.length
  const ends = kept > 0 && end.every((word, n) => words[kept + n] === word)
  return ends ? words.slice(0, kept) : words
}

/** Reads "14 Frostmoon 412" or "Frostmoon 14, 412" as a date in this month, if it is one. */
function inMonth(words: string[], month: Month, abbreviated: boolean): Written | undefined {
  const name = wordsOf(month.name)
  const fits = (part: string, word = ''): boolean =>
    abbreviated
      ? Number.isNaN(numberIn(word)) && word !== '' && part.startsWith(word)
      : part === word
  const numbersIn = (part: string[]): number[] =>
    part.filter((word) => word !== 'of' && word !== 'the').map(numberIn)
  for (const start of words.keys()) {
    if (!name.every((part, n) => fits(part, words[start + n]))) continue
    const before = numbersIn(words.slice(0, start))
    const numbers = [...before, ...numbersIn(words.slice(start + name.length))]
    if (isOneDay(month) && before.length === 0 && numbers.length < 2) numbers.unshift(1)
    const [dayOfMonth, year] = numbers
    if (before.length > 1 || numbers.length > 2 || numbers.some(Number.isNaN)) continue
    if (dayOfMonth !== undefined) return { month, dayOfMonth, year }
  }
  return undefined
}

function byName(calendar: Calendar, words: string[], field: string): Written | undefined {
  const bare = withoutEnd(words, wordsOf(calendar.era))
  const weekdays = calendar.weekdays
    .map(wordsOf)
    .filter((weekday) => weekday.every((word, n) => words[n] === word))
  const candidates = [bare, words, ...weekdays.map((weekday) => bare.slice(weekday.length))]
  for (const abbreviated of [false, true]) {
    for (const candidate of candidates) {
      const found = calendar.months
        .flatMap((month) => inMonth(candidate, month, abbreviated) ?? [])
        .sort((a, b) => b.month.name.length - a.month.name.length)
      if (abbreviated && found.length > 1) {
        const names = found.map(({ month }) => month.name)
        throw new Refusal('ambiguous', `That could be ${listed(names, 'or')}.`, field)
      }
      if (found[0]) return found[0]
    }
  }
  return undefined
}

function byNumber(calendar: Calendar, text: string, near: Day): Written | undefined {
  if (/^\d{1,4}(st|nd|rd|th)?$/.test(text)) {
    return { ...dateOf(calendar, near), dayOfMonth: numberIn(text) }
  }
  // With a shorter year, nothing would tell 3-4-12 from a date written the other way round.
  const [year, place = 0, dayOfMonth = 0] = /^\d{3,9}-\d{1,2}-\d{1,4}$/.test(text)
    ? text.split('-').map(Number)
    : []
  const month = calendar.months.filter(({ festival }) => !festival)[place - 1]
  return month && { month, dayOfMonth, year }
}

const NEARBY = ['yesterday', 'today', 'tomorrow']

/** "tomorrow", "+3", "in 2 weeks", "+2 months", "5 days ago". */
function countedFrom(calendar: Calendar, text: string, near: Day): Day | undefined {
  if (NEARBY.includes(text)) return near + NEARBY.indexOf(text) - 1
  const [, sign, digits = '', unit = '', ago] =
    /^(in |[-−+] ?)?(\d{1,6}) ?(d|days?|w|weeks?|months?|years?)?( ago)?$/.exec(text) ?? []
  if (!sign && !unit) return undefined
  const back = ago !== undefined || /[-−]/.test(sign ?? '')
  const count = Number(digits) * (back ? -1 : 1)
  if (!/^[my]/.test(unit))
    return near + count * (unit.startsWith('w') ? calendar.weekdays.length : 1)
  if (digits.length > 4) return undefined
  return (unit.startsWith('m') ? monthsOn : yearsOn)(calendar, near, count)
}

function nearestDay(calendar: Calendar, written: Written, near: Day, field: string): Day {
  const { month, dayOfMonth, year = dateOf(calendar, near).year } = written
  if (Math.abs(year) > FURTHEST_YEAR) {
    throw new Refusal('invalid', 'Give a year of five digits or fewer.', field)
  }
  const [day] = (written.year === undefined ? [year, year + 1, year - 1] : [year])
    .filter((each) => dayOfMonth >= 1 && dayOfMonth <= lengthOf(calendar, month, each))
    .map((each) => dayOf(calendar, { year: each, month, dayOfMonth }))
    .sort((a, b) => Math.abs(a - near) - Math.abs(b - near))
  if (day !== undefined) return day
  const length = lengthOf(calendar, month, year)
  const has = length > 0 ? `has ${counted(length, 'day')}` : 'does not fall'
  throw new Refusal('invalid', `${month.name} ${has} in ${year}.`, field)
}

/** A date as a GM would type it. Missing parts, and offsets such as "+3", count from `near`. */
export function readDate(calendar: Calendar, typed: string, near: Day, field = 'date'): Day {
  const text = typed.trim().toLowerCase().replace(/\s+/g, ' ')
  const reached = countedFrom(calendar, text, near)
  if (reached !== undefined) return reached
  // The 5 of "March 3-5" is no year.
  if (/\p{L} \d{1,2}(?:[-–]| [-–] )\d{1,2}$/u.test(text))
    throw new Refusal('ambiguous', `“${typed.trim()}” is several days. Write one of them.`, field)
  const written = byName(calendar, wordsOf(text), field) ?? byNumber(calendar, text, near)
  if (written) return nearestDay(calendar, written, near, field)
  const advice = `Write a date such as ${dateText(calendar, near)}, or +3 for three days on.`
  const cause = text ? `“${typed.trim()}” is not a date in this calendar. ` : ''
  throw new Refusal('invalid', cause + advice, field)
}
