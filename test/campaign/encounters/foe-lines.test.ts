import { expect, test } from 'vitest'
import { newTable } from '../../support/table.ts'

function planning(text) {
  const table = newTable()
  table.join('Aldric')
  const { id } = table.run('prep.add', { kind: 'encounter' })
  table.run('plannedFoes.add', { partId: id, text })
  return { ...table, id, logOf: (session) => table.run('sessions.get', session).foes }
}

test('a proposal is refused until it is confirmed, and keeps what was typed', () => {
  const { run, id, logOf } = planning('ogre')
  const session = run('prep.use', { id })
  const [sessionId, text] = [session.id, 'orcs 1 HD, escaped']
  expect(() => run('foes.add', { sessionId, text })).toThrow('“escaped” is not')
  const [row] = run('foes.read', { sessionId, text })[0].proposal.rows
  const [blank, filled] = run('foes.write', { sessionId, rows: [row, { ...row, count: '3' }] })
  expect(blank).toEqual({ field: 'count', problem: 'Say how many there are.' })
  run('foes.add', { sessionId, text: filled.line, typed: [text] })
  expect(logOf(session)[1]).toMatchObject({
    text: '3 × orcs',
    xp: 30,
    outcome: 'driven off',
    typed: text,
  })
})

test('a plan holds dice unrolled and at their average, and using it rolls them', () => {
  const { run, id, logOf } = planning('2d4 goblins 1 HD')
  expect(run('prep.get').waiting[0].foes).toMatchObject([{ text: '2d4 × goblins', xp: 5 * 10 }])
  expect(JSON.stringify(run('prep.worth'))).toContain(':50')
  const [{ typed, xp }] = logOf(run('prep.use', { id }))
  expect(typed).toBe(`2d4=${xp / 10} goblins, 1 HD`)
})

test('the number rolled for a fight is the number in the log', () => {
  const { run, id, logOf } = planning('3d10 goblins 1 HD')
  run('fight.start', { id })
  run('fight.order', { id, text: 'add 2d1 wolves 2 HD' })
  const foes = run('fight.get', { id }).combatants.filter(({ foe }) => foe)
  const standing = foes.map(({ band }) => ({ band, outcome: 'slain' }))
  expect(logOf(run('fight.end', { id, standing })).map(({ text }) => text)).toEqual([
    `${foes.length - 2} × goblins`,
    '2 × wolves',
  ])
})

test.each([
  ['ogres, 4 HD', 'ogres', 160],
  ['both ogres, 4 HD', 'both ogres', 160],
  ['wight, fled, 3 HD', 'wight, fled', 90],
  ['2 Goblin, 1 HD, HP 9, Att 2 × rend', '2 × Goblin', 20],
  ['2x "3 Eyes", 25 XP each', '2 × 3 Eyes', 50],
])('“%s”, as format 1 planned it, keeps its meaning', (line, text, xp) => {
  const { run, id, campaign, logOf } = planning('ogre')
  campaign.change(() => campaign.store.update('plan_line', 1, { line, typed: '' }))
  expect(logOf(run('prep.use', { id }))).toMatchObject([{ text, xp, outcome: 'slain' }])
})
