import { describe, expect, test } from 'vitest'
import { newTable } from '../support/table.ts'

/** Three PCs with 900 gp to share. */
function threeWith900() {
  const table = newTable()
  const { run, join, play } = table
  const ids = ['Aldric', 'Brenna', 'Osric'].map((name) => join(name))
  const sessionId = play({ loot: ['900 gp'], settle: false })
  return {
    ...table,
    ids,
    sessionId,
    seat: (n) => ({ sessionId, characterId: ids[n] }),
    award: () => run('awards.get', { sessionId }),
    settle: () => run('awards.settle', { sessionId }),
    gains: () => ids.map((id) => [...table.xpOf(id), table.purseOf(id).gp ?? 0]),
  }
}

describe('a share that the GM set', () => {
  function halved() {
    const table = threeWith900()
    const { run, seat } = table
    for (const n of [1, 2]) run('awards.setShare', { ...seat(n), xp: '½', coin: '1/2' })
    run('sessions.setDeath', seat(1))
    run('sessions.attend', { ...seat(2), attended: false })
    table.settle()
    return table
  }

  test('lapses when its character dies or is absent', () => {
    expect(halved().gains()).toEqual([
      [900, 900],
      [0, 0],
      [0, 0],
    ])
  })

  test('can be given again to the dead and the absent, and only what is given returns', () => {
    const { run, seat, gains } = halved()
    run('awards.setShare', { ...seat(1), coin: '1/2' })
    run('awards.setShare', { ...seat(2), xp: 1 })
    expect(gains()).toEqual([
      [450, 600],
      [0, 300],
      [450, 0],
    ])
  })

  test('is back if the death or the absence was a mistake', () => {
    const { run, seat, gains } = halved()
    run('sessions.setDeath', { ...seat(1), died: false })
    run('sessions.attend', seat(2))
    expect(gains()).toEqual([
      [450, 450],
      [225, 225],
      [225, 225],
    ])
    expect(run('campaign.check')).toEqual([])
  })

  test('lapses at a death marked on the character’s page', () => {
    const { run, seat, ids, settle, gains } = threeWith900()
    run('awards.setShare', { ...seat(2), xp: 2, coin: 2 })
    run('party.setStatus', { id: ids[2], status: 'dead' })
    settle()
    expect(gains()).toEqual([
      [450, 450],
      [450, 450],
      [0, 0],
    ])
  })
})

describe('when everyone dies', () => {
  function wipedOut() {
    const table = threeWith900()
    for (const n of table.ids.keys()) table.run('sessions.setDeath', table.seat(n))
    return table
  }

  test('settling waits to hear what became of the treasure', () => {
    const { award, settle } = wipedOut()
    expect(award().unborne).toBe('undecided')
    expect(settle).toThrow('Nobody came back from session 1')
  })

  test('treasure that is left behind is there for the next party to fetch', () => {
    const { run, join, play, sessionId, settle, fund, xpOf } = wipedOut()
    run('awards.leaveHaul', { sessionId })
    settle()
    expect(fund().coins).toEqual({})
    const heir = join('Wick')
    run('loot.setFate', { id: 1, fate: 'home', sessionId: play({ attendees: [heir] }) })
    expect(xpOf(heir)).toEqual([900])
  })

  test('treasure that reaches home goes to the party fund', () => {
    const { run, sessionId, award, settle, fund } = wipedOut()
    run('awards.nameHeirs', { sessionId, heirs: 'nobody' })
    settle()
    expect([fund().coins, award().unborne, award().inherited]).toEqual([
      { gp: 900 },
      'recovered',
      [],
    ])
  })
})
