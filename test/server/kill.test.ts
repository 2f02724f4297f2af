import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { terminal } from '../support/built.ts'
import { fixedEnvironment } from '../support/table.ts'

const ROUNDS = Number(process.env.KILL_ROUNDS ?? 4)

/** Each makes one change that `present` can find by its name, and has the folds do some work. */
const WRITES = [
  (run, name) => run('notes.add', { title: name, body: 'The bell tolls. '.repeat(300) }),
  (run, name) => run('party.adjustXp', { id: 1, xp: 1, reason: name }),
  (run, name) => run('loot.add', { sessionId: 1, text: `${name} (not magic) worth 3 gp` }),
]

async function present(run) {
  const asked = [
    ['notes.list'],
    ['why.figure', { id: 1, figure: 'xp' }],
    ['sessions.get', { id: 1 }],
  ]
  const replies = await Promise.all(asked.map((call) => run(...call)))
  return new Set(JSON.stringify(replies).match(/relic[a-j]+/g))
}

test(
  'a process killed as it writes loses no acknowledged command',
  { timeout: ROUNDS * 30_000 },
  async () => {
    const { home, json, serve } = terminal()
    const file = join(home, 'Abbey.hoard')
    json('new', file, '--rules', 'oswr')
    let server = await serve(['serve', file])
    const opening = { classes: [{ id: 'fighter', levels: 1 }] }
    await server.run('party.add', { name: 'Aldric', opening })
    await server.run('sessions.begin', { attendees: [1] })

    const { random } = fixedEnvironment()
    const acknowledged = []
    let [sent, midCommit] = [0, 0]
    for (let round = 1; round <= ROUNDS; round++) {
      const writing = Promise.withResolvers()
      let isKilled = false
      const writers = WRITES.map(async (write) => {
        try {
          for (;;) {
            // In letters, since a treasure line would read a number in its name.
            const name = `relic${String(sent++).replace(/\d/g, (digit) => 'abcdefghij'[digit])}`
            await write(server.run, name)
            acknowledged.push(name)
            writing.resolve()
          }
        } catch (error) {
          if (!isKilled) throw error
        }
      })
      await Promise.race([writing.promise, ...writers])
      await pause(random() * 60)
      isKilled = true
      await server.stop('SIGKILL')
      await Promise.all(writers)
      if (existsSync(`${file}-journal`)) midCommit++

      server = await serve(['serve', file])
      const found = await present(server.run)
      expect(
        acknowledged.filter((name) => !found.has(name)),
        `round ${round}`,
      ).toEqual([])
      expect(await server.run('campaign.check'), `round ${round}`).toEqual([])
    }
    expect(json('check', file).ok).toBe(true)
    console.log(
      `${ROUNDS} kills, ${midCommit} within a transaction; all ${acknowledged.length} acknowledged commands kept`,
    )
  },
)
