import { expect, test } from 'vitest'
import { audienceOf } from '../../../src/campaign/players/audience.ts'
import { FUND } from '../../../src/campaign/records/accounts.ts'
import { MOONS } from '../../../src/rules/calendar/presets.ts'
import { newTable } from '../../support/table.ts'

test.each([
  ['[[The Traitor|a monk]]', 'a monk'],
  ['[[Plots/Abbot#Traitor]]', 'Abbot'],
  ['[a [b] monk](Plots/Traitor.md)', 'a [b] monk'],
  ['a monk <!-- the traitor -->', 'a monk'],
  ['a monk [!spoiler] the traitor', 'a monk'],
  ['a monk ||the traitor||', 'a monk'],
  ['a monk ![[traitor.png]]', 'a monk'],
])('in a deadline, a memo, an item and a foe, players read %j as %j', (typed, read) => {
  const { run, join, play, campaign } = newTable()
  join('Ann')
  run('calendar.save', { calendar: MOONS, today: '14 Seedmoon 412' })
  run('calendar.add', { date: '20', title: typed, kind: 'deadline', shared: true })
  run('treasury.pay', { to: FUND, sum: '5 gp', memo: typed })
  play({ loot: ['Ring 5 gp'], foes: ['2 bandits 1 HD'], settle: false })
  campaign.change(() => {
    for (const table of ['item', 'foe']) campaign.store.update(table, 1, { name: typed })
  })
  const texts = audienceOf(campaign, 'players').campaign.store.column(
    `SELECT title FROM calendar_entry UNION ALL SELECT memo FROM derived_transfer
     UNION ALL SELECT detail ->> 'memo' FROM event WHERE kind = 'payment'
     UNION ALL SELECT name FROM item UNION ALL SELECT name FROM foe`,
  )
  expect(texts).toEqual(Array(5).fill(read))
})
