import { expect, test, vi } from 'vitest'
import { newTable } from '../../support/table.ts'

const read = vi.hoisted(() => [])

vi.mock('node:fs', async (original) => {
  const fs = await original()
  const readFileSync = (path, ...rest) => {
    read.push(...(/library\/(.*\.json)$/.exec(String(path))?.slice(1) ?? []))
    return fs.readFileSync(path, ...rest)
  }
  return { ...fs, readFileSync }
})

test('a library file is read only when a name has to be looked up in it, and then once', () => {
  const { run, join, play } = newTable()
  const attendees = [join('Ana')]
  const sessionId = play({
    attendees,
    loot: ['300 gp', '3 gems worth 50 gp each', 'sword +1'],
    foes: ['6 goblins 1 HD'],
  })
  run('notes.add', { title: 'Abbey' })
  run('sessions.get', { id: sessionId })
  for (const name of ['party.list', 'sessions.list', 'prep.get', 'bestiary.list']) run(name)
  run('history.undo')
  expect(read).toEqual([])

  play({ attendees, foes: ['3 bugbears', '2 orcs'] })
  expect(read).toEqual(['oswr/monsters.json'])
})
