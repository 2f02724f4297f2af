import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { makeMove, someMoves, takeAnyLevel, withSomePast } from '../support/random-play.ts'
import { newTable } from '../support/table.ts'

const first = (choices) => choices[0]

test('XP opens each award with the total so far, and only a share opens further', () => {
  const { run, join, play } = newTable()
  const id = join('Aldric', { opening: { xp: 100 } })
  const sessionId = play({ loot: ['900 gp'] })
  run('awards.addBonus', { sessionId, characterId: id, xp: 50, reason: 'The map' })
  expect(run('why.figure', { id, figure: 'xp' })).toMatchObject([
    { why: 'The map', amount: '+50', aside: '1,050', shared: false },
    { why: '900 XP ÷ 1 share', aside: '1,000', shared: true, session: { id: sessionId } },
    { why: 'On joining', amount: '+100', shared: false, session: null },
  ])
})

test('a total on the settle panel has the award in hand, settled or not, and none that came later', () => {
  const { run, join, play } = newTable()
  const id = join('Aldric')
  const [early] = [play({ loot: ['100 gp'] }), play({ loot: ['20 gp'] })]
  const open = play({ loot: ['3 gp'], settle: false })
  const totals = (sessionId) =>
    run('why.figure', { id, figure: 'xp', sessionId }).map(({ aside }) => aside)
  expect(totals(early)).toEqual(['100'])
  expect(totals(open)).toEqual(['123', '120', '100'])
})

test('a level opens the XP that it was taken with, and the session that earned the next', () => {
  const { run, join, play } = newTable()
  const id = join('Aldric')
  play({ loot: ['1,600 gp'] })
  takeAnyLevel(run, id, first)
  play({ loot: ['3,000 gp'] })
  play({ loot: ['10 gp'] })
  expect(run('why.figure', { id, figure: 'level' })).toMatchObject([
    { why: 'Level 3 is earned, and not yet taken', aside: 'needs 4,500', session: { number: 2 } },
    { amount: '1,600 XP', aside: 'needs 1,500', session: { number: 1 } },
    { why: 'Joined as Fighter 1' },
  ])
  expect(run('why.figure', { id, figure: 'hp' })).toMatchObject([
    { why: expect.stringContaining('Level 2'), session: { number: 1 } },
    { why: expect.stringContaining('Level 1'), amount: '+8', session: null },
  ])
})

test('an award opens the loot, foes and bonuses of each session of its expedition', () => {
  const { run, join, play } = newTable()
  join('Aldric')
  const sessionId = play({ loot: ['2 gems 50 gp each', 'idol', 'sword +1'], afield: true })
  const home = play({ foes: ['6 goblins 25 xp each'] })
  run('awards.addBonus', { sessionId: home, xp: 40, reason: 'The riddle' })
  expect(run('why.award', { sessionId })).toMatchObject([
    { session: { number: 1 }, lines: [{ text: '2 × gems', xp: 100 }, { xp: null }, { xp: 0 }] },
    {
      session: { number: 2 },
      lines: [
        { kind: 'foe', xp: 150 },
        { text: 'The riddle', xp: 40 },
      ],
    },
  ])
})

test('whatever has happened, the lines add up to the figure that they explain', async () => {
  const total = (lines) =>
    lines.reduce((sum, { amount }) => sum + Number(amount.replace('−', '-').replaceAll(',', '')), 0)
  await fc.assert(
    fc.property(someMoves, (moves) => {
      const table = withSomePast(newTable())
      const { run } = table
      for (const move of moves) makeMove(table, move)
      for (const { id, xp, hp } of run('party.list')) {
        expect(total(run('why.figure', { id, figure: 'xp' }))).toBe(xp)
        expect(total(run('why.figure', { id, figure: 'hp' }))).toBe(hp)
      }
      for (const { id: sessionId } of run('sessions.list').sessions) {
        const lines = run('why.award', { sessionId }).flatMap((source) => source.lines)
        const pooled = lines.reduce((sum, { xp }) => sum + (xp ?? 0), 0)
        expect(pooled).toBeCloseTo(run('awards.get', { sessionId }).totalXp)
      }
    }),
    { numRuns: 15 },
  )
})

test('the HP of a feat bear the session after which it was trained', () => {
  const { run, join, play, levelUp } = newTable()
  const id = join('Aldric')
  play({ loot: ['1,600 gp'] })
  levelUp(id, { 'general-feat.1': 'tough', 'hp.way': 'fixed' })
  play()
  run('levels.train', { characterId: id, optionId: 'tough' })
  expect(run('why.figure', { id, figure: 'hp' })[0]).toMatchObject({
    why: expect.stringContaining('Tough'),
    session: { number: 2 },
  })
})
