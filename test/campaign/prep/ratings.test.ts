import { expect, test } from 'vitest'
import { newTable } from '../../support/table.ts'

/** In this game a foe is worth 10 XP times its Hit Dice squared. */
function planned(text) {
  const { run } = newTable()
  const { id } = run('bestiary.add', { name: 'Ogre', rating: '4 HD' })
  const partId = run('prep.add', { kind: 'encounter' }).id
  run('plannedFoes.add', { partId, text })
  const rate = (rating) => run('bestiary.edit', { id, rating })
  const foes = () => run('prep.get').waiting[0].foes.map((foe) => [foe.xp, foe.ratingInBestiary])
  return { run, partId, rate, foes }
}

test("a plan follows a change in the bestiary's rating, into the log, and back with an undo", () => {
  const { run, partId, rate, foes } = planned('2 ogres\nogre 4 HD, 30 hp')
  rate('5 HD')
  expect(foes()).toEqual([
    [500, null],
    [250, null],
  ])
  expect(run('prep.get').waiting[0].foes[1].text).toContain('30')
  run('history.undo')
  expect(run('prep.get').xp).toBe(3 * 160)
  run('history.redo')
  const { id: sessionId } = run('prep.use', { id: partId })
  rate('9 HD')
  expect(run('awards.get', { sessionId }).totalXp).toBe(3 * 250)
})

test('a plan follows a rating that is cleared and then typed again', () => {
  const { rate, foes } = planned('ogre')
  for (const rating of ['', 'H', '6 HD']) rate(rating)
  expect(foes()).toEqual([[360, null]])
})

test("a line with a rating of its own keeps it, and shows the bestiary's", () => {
  const { rate, foes } = planned('ogre 6 HD')
  rate('5 HD')
  expect(foes()).toEqual([[360, '5 HD']])
})

test("a fight under way keeps its foes' rating, and its line shows the bestiary's", () => {
  const { run, partId, rate, foes } = planned('ogre')
  run('fight.start', { id: partId })
  rate('5 HD')
  expect(foes()).toEqual([[160, '5 HD']])
})
