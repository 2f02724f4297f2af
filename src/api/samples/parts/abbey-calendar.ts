import { FUND } from '../../../campaign/records/accounts.ts'
import { MOONS } from '../../../rules/calendar/presets.ts'
import type { Storyteller } from './storyteller.ts'

/** Each session's first day, and how many days it ran on. */
const SESSIONS: [string, number][] = [
  ['3 Harvestmoon', 1],
  ['9 Harvestmoon', 0],
  ['22 Harvestmoon', 2],
  ['2 Mistmoon', 1],
  ['17 Mistmoon', 1],
  ['19 Mistmoon', 2],
  ['11 Frostmoon', 3],
  ['16 Frostmoon', 1],
  ['29 Frostmoon', 2],
  ['5 Darkmoon', 1],
  ['9 Darkmoon', 2],
  ['18 Darkmoon', 1],
]

export function keepTime(
  tell: Storyteller,
  { aldric, maud, wick }: Record<'aldric' | 'maud' | 'wick', number>,
): void {
  const { run } = tell
  run('calendar.save', { calendar: MOONS, today: '16 Darkmoon 412' })
  for (const { id: sessionId, number } of run('sessions.find')) {
    const [first, more] = SESSIONS[number - 1] ?? []
    if (first) run('calendar.dateSession', { sessionId, first, last: `+${more}` })
  }
  for (const entry of [
    { date: '15 Frostmoon', title: 'Tam’s wake at the Ford', shared: true },
    { date: '13 Darkmoon', title: 'The Prior writes to the bishop' },
    { date: '24 Darkmoon', title: 'Eel fair', shared: true },
    { date: '27 Darkmoon', title: 'The bishop’s assessor arrives', kind: 'deadline', shared: true },
    { date: '1 Yule', title: 'The Abbot rings the bell', kind: 'deadline' },
  ] as const) {
    run('calendar.add', entry)
  }
  const wage = { from: tell.purse(aldric), to: tell.purse(wick), sum: '5 sp', every: 1 }
  run('upkeep.set', { name: 'Wick’s wages', ...wage })
  const rent = { from: FUND, sum: '12 gp', every: 'month', next: '30 Darkmoon' } as const
  run('upkeep.set', { name: 'Boathouse rent', ...rent })
  run('downtime.begin', { characterId: maud, job: { kind: 'training', optionId: 'linguist' } })
  run('calendar.advance', { to: '20 Darkmoon' })
  run('downtime.begin', {
    characterId: aldric,
    job: { kind: 'ruled', jobId: 'copy-spell', subject: 'Read Languages', rank: 1 },
  })
}
