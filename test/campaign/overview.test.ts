import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { makeMove, someMoves, takeAnyLevel, withSomePast } from '../support/random-play.ts'
import { cosmic } from '../support/rulesets.ts'
import { newTable } from '../support/table.ts'

const texts = (needs) => needs.map((need) => need.text)

describe('what needs the GM', () => {
  test('a new campaign needs nothing', () => {
    expect(Object.values(newTable().run('overview.needs')).flat()).toEqual([])
  })

  test('a level waits for the living, and not for the dead', () => {
    const { run, join, play } = newTable()
    const [aldric, tam] = [join('Aldric'), join('Tam')]
    play({ loot: ['9,000 gp'] })
    run('party.setStatus', { id: tam, status: 'dead' })
    expect(run('overview.needs').levels).toEqual([
      { id: aldric, text: 'Aldric has earned level 3', detail: '2 levels to take' },
    ])
  })

  test('picks left open can be let stand, for that character and under any name', () => {
    const { run, join, member } = newTable()
    const [aldric, tam] = [join('Aldric'), join('Tam')]
    const [{ id, text }] = run('overview.needs').openPicks
    run('party.dismissReminder', { id, text })
    run('party.relabel', { id: aldric, name: 'Sir Aldric' })
    expect(run('overview.needs').openPicks).toMatchObject([{ id: tam }])
    expect(member(aldric).openPicks).toBe(member(tam).openPicks)
    expect(() => run('party.dismissReminder', { id, text })).toThrow('changed or cleared')
  })

  test('an untrained feat that was let stand is listed again when another joins it', () => {
    const { run, join, levelUp } = newTable()
    const id = join('Aldric', { opening: { xp: 4500 } })
    levelUp(id, { 'general-feat.1': 'tough', 'hp.way': 'fixed' })
    run('party.dismissReminder', { id, text: 'Aldric has yet to train Tough' })
    expect(run('overview.needs').training).toEqual([])
    takeAnyLevel(run, id, (list) => list[0])
    expect(run('overview.needs').training).toHaveLength(1)
  })

  test('an expedition waits at its last session: to come home, then to be settled', () => {
    const { run, join, play } = newTable()
    join('Aldric')
    play({ afield: true })
    const second = play({ afield: true })
    expect(run('overview.needs')).toMatchObject({ afield: [{ id: second }], unsettled: [] })
    const third = play({ settle: false })
    expect(run('overview.needs')).toMatchObject({ afield: [], unsettled: [{ id: third }] })
    run('awards.settle', { sessionId: third })
    expect(run('overview.needs').unsettled).toEqual([])
  })

  test('loot waits while it is unvalued or left behind, but magic needs no price and lost loot nothing', () => {
    const { run, join, play } = newTable()
    join('Aldric')
    const id = play({ loot: ['bronze idol', 'sword +1', 'odd mask', 'throne 900 gp', '10 gp'] })
    const [, , mask, throne] = run('sessions.get', { id }).loot
    run('loot.setFate', { id: mask.id, fate: 'lost', sessionId: id })
    run('loot.setFate', { id: throne.id, fate: 'left', sessionId: id })
    expect(run('overview.needs')).toMatchObject({
      unvalued: [{ id, text: '1 find of session 1 is not yet valued', detail: 'bronze idol' }],
      leftBehind: [{ id, text: '1 find of session 1 is still out there', detail: 'throne' }],
    })
  })

  test('a keepsake waits for no price and earns nothing, until it is given one after all', () => {
    const { run, join, play, member } = newTable()
    const aldric = join('Aldric')
    const id = play({ loot: ['a diary', 'Edda’s sword', '10 gp'] })
    const [diary, sword, coins] = run('sessions.get', { id }).loot
    expect(run('overview.needs').unvalued).toMatchObject([{ rowIds: [diary.id, sword.id] }])
    expect(() => run('loot.markKeepsakes', { ids: [diary.id, coins.id] })).toThrow('10 gp is coin')

    run('loot.markKeepsakes', { ids: [diary.id, sword.id] })
    expect(run('overview.needs').unvalued).toEqual([])
    expect(run('awards.get', { sessionId: id })).toMatchObject({ notValued: 0, totalXp: 10 })

    run('loot.rewrite', { id: diary.id, text: 'diary 90 gp' })
    expect(member(aldric).xp).toBe(100)
  })

  test('a line can say that its find was left behind, lost or a keepsake', () => {
    const { run, join, play, member } = newTable()
    const aldric = join('Aldric')
    const id = play({
      loot: ['throne 900 gp, left behind', 'idol 70 gp (lost)', 'diary (keepsake)', '10 gp'],
    })
    expect(member(aldric).xp).toBe(10)
    expect(run('overview.needs')).toMatchObject({
      unvalued: [],
      leftBehind: [{ detail: 'throne' }],
    })
    run('loot.rewrite', { id: run('sessions.get', { id }).loot[3].id, text: '10 gp left behind' })
    expect(member(aldric).xp).toBe(0)
  })

  test('no price is asked for where no XP waits on it', () => {
    const { run, join, play } = newTable()
    join('Aldric')
    const id = play({ loot: ['bolt of cloth'] })
    run('loot.edit', { id: run('sessions.get', { id }).loot[0].id, earnsXp: false })
    expect(run('overview.needs').unvalued).toEqual([])

    expect(run('awards.get', { sessionId: id }).notValued).toBe(0)

    const milestones = newTable(cosmic)
    milestones.play({ loot: ['star chart'], settle: false })
    expect(milestones.run('overview.needs').unvalued).toEqual([])
  })

  test('a foe waits until it is rated, since it has earned nothing so far', () => {
    const { run, join, play } = newTable()
    join('Aldric')
    const id = play({ foes: ['4 grumkins', 'ogre 4 HD'] })
    expect(run('overview.needs').unrated).toMatchObject([
      { id, text: '1 foe of session 1 is not yet rated', detail: '4 × grumkins' },
    ])
    run('foes.rewrite', { id: run('sessions.get', { id }).foes[0].id, text: '4 grumkins 2 HD' })
    expect(run('overview.needs').unrated).toEqual([])
  })

  test('a Fighter who joined with no ancestry and neither feat has three picks waiting', () => {
    const { run, join } = newTable()
    join('Aldric', { classId: 'fighter' })
    expect(texts(run('overview.needs').openPicks)).toEqual(['Aldric joined with 3 picks left open'])
  })

  test('each flag leads to the character or the holder that it is about', () => {
    const { run, join, play, member } = newTable()
    const aldric = join('Aldric')
    const id = play({ loot: ['1,500 gp'] })
    takeAnyLevel(run, aldric, (choices) => choices[0])
    run('treasury.pay', { from: member(aldric).accountId, sum: '1400 gp' })
    run('loot.rewrite', { id: run('sessions.get', { id }).loot[0].id, text: '1,000 gp' })
    expect(run('overview.needs')).toMatchObject({
      flagged: [{ id: aldric, text: expect.stringContaining('took level 2 with 1,000') }],
      overdrawn: [{ id: member(aldric).accountId, text: expect.stringContaining('400 gp') }],
    })
  })
})

describe('trends', () => {
  function threeSessions() {
    const table = newTable()
    const { run, join, play, member } = table
    const [aldric, tam] = [
      join('Aldric', { player: 'Ann', coins: '10 gp' }),
      join('Tam', { player: 'Bo' }),
    ]
    play({ loot: ['200 gp', '2 gems 50 gp each'] })
    run('treasury.pay', { from: member(aldric).accountId, sum: '5 sp' })
    play({ loot: ['40 gp'], died: [tam] })
    play({ attendees: [aldric, join('Maud', { player: 'Bo' })], loot: ['60 gp'] })
    return table
  }

  test('a line of XP runs from joining to dying', () => {
    expect(threeSessions().run('overview.trends').xp).toMatchObject([
      { name: 'Aldric', totals: [150, 190, 220] },
      { name: 'Tam', totals: [150, 150, null] },
      { name: 'Maud', totals: [null, 0, 30] },
    ])
  })

  test('wealth counts coins and items, less what was spent after each session', () => {
    const { wealth } = threeSessions().run('overview.trends')
    expect(wealth.map(({ value }) => value)).toEqual([309.5, 349.5, 409.5])
  })

  test('a span of the latest sessions starts from what came before it', () => {
    const trends = threeSessions().run('overview.trends', { latest: 1 })
    expect(trends).toMatchObject({ wealth: [{ value: 409.5 }], attendance: [2], characters: 2 })
    expect(trends.xp.map(({ totals }) => totals)).toEqual([[220], [30]])
  })

  test('a player attends through any of their characters', () => {
    expect(threeSessions().run('overview.trends').players).toEqual([
      { name: 'Ann', came: 3 },
      { name: 'Bo', came: 3 },
    ])
  })

  test('only the eight who played most lately have a line', () => {
    const { run, join, play } = newTable()
    const ids = Array.from({ length: 12 }, (_, n) => join(`Hero ${n}`))
    play({ attendees: ids })
    play({ attendees: ids.slice(4) })
    const { xp, characters } = run('overview.trends')
    expect([xp.map(({ id }) => id), characters]).toEqual([ids.slice(4), 12])
  })

  test('whatever has happened, the chart of wealth ends at what the treasury holds', async () => {
    await fc.assert(
      fc.property(someMoves, (moves) => {
        const table = withSomePast(newTable())
        for (const move of moves) makeMove(table, move)
        table.run('sessions.begin')
        const { wealth } = table.run('overview.trends')
        expect(wealth.at(-1)).toEqual(table.run('treasury.holdings').total)
      }),
      { numRuns: 20 },
    )
  })
})
