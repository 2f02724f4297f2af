import { MOONS, ORDINARY } from '../../../src/rules/calendar/presets.ts'

const SHORT_MOONS = { ...MOONS, months: MOONS.months.map((m) => ({ ...m, days: m.days % 26 })) }

export function calendar({ pick, maybe, flip, any, session, name }) {
  const date = () => pick(['+1', '+8', '+40', '-3'])
  const entry = () => any('calendar_entry', 'calendar.add')
  return {
    'calendar.save': () => ({ calendar: pick([MOONS, ORDINARY, SHORT_MOONS]), today: '412-3-1' }),
    'calendar.advance': () => ({ to: date(), waive: maybe([any('upkeep')]) }),
    'calendar.add': () => ({
      date: date(),
      title: `The fair at [[${name()}]]`,
      kind: pick(['event', 'deadline']),
      shared: flip(),
    }),
    'calendar.edit': () => ({ id: entry(), date: date(), done: flip() }),
    'calendar.remove': () => ({ id: entry() }),
    'calendar.dateSession': () => ({ sessionId: session(), first: date(), last: '+2' }),
  }
}
