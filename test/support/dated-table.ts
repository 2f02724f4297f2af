import { MOONS } from '../../src/rules/calendar/presets.ts'
import { newTable } from './table.ts'

/** A campaign on 1 Seedmoon 412, in which Aldric has 3,000 gp and +2 INT. */
export function datedTable(rules?, { calendar = true, ...career } = {}) {
  const table = newTable(rules)
  const { run, join, member } = table
  // A Magic-User's starting boost adds the other 1.
  const opening = rules ? {} : { abilities: { int: career.classId === 'magic-user' ? 1 : 2 } }
  const aldric = join('Aldric', { coins: '3000', opening, ...career })
  if (calendar) run('calendar.save', { calendar: MOONS, today: '1 Seedmoon 412' })
  return {
    ...table,
    aldric,
    purse: member(aldric).accountId,
    coinOf: (id) => run('treasury.holding', { id }).coinValue.value,
    today: () => run('calendar.today').text,
    advance: (to, waive = []) => run('calendar.advance', { to, waive }),
    begin: (job, more = {}) => run('downtime.begin', { characterId: aldric, job, ...more }).id,
    /** Brings Aldric to level 2, with Tough earned and not yet trained. */
    earnTough() {
      run('party.adjustXp', { id: aldric, xp: 1500, reason: 'Deeds' })
      table.levelUp(aldric, { 'general-feat.1': 'tough', 'hp.way': 'fixed' })
    },
  }
}
