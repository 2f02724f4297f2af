import { describe, expect, test } from 'vitest'
import { shippedLibrary } from '../../../src/campaign/library/shipped.ts'
import { quickAward } from '../../../src/rules/awards/quick.ts'
import { bx, oswr, srd5e } from '../../support/rulesets.ts'
import { newTable } from '../../support/table.ts'

function playing(rules) {
  const table = newTable(rules)
  const { run } = table
  const { id: sessionId } = run('sessions.begin')
  return {
    ...table,
    sessionId,
    foe: (text) => run('foes.read', { sessionId, text })[0],
    loot: (text) => run('loot.read', { sessionId, text })[0],
    fight(text) {
      const { id } = run('prep.add', { kind: 'encounter' })
      run('plannedFoes.add', { partId: id, text })
      run('fight.start', { id })
      return run('fight.get', { id }).combatants
    },
  }
}

describe('a foe', () => {
  test.each([
    [oswr, 3 * 3 * 3 * 10],
    [bx, 3 * 50],
    [srd5e, 3 * 200],
  ])('with no rating takes the library’s, in the log, the plan and an award', (rules, xp) => {
    const { run, foe } = playing(rules)
    expect(foe('3 bugbears').meaning.xp).toBe(xp)
    const { id: partId } = run('prep.add', { kind: 'encounter' })
    run('plannedFoes.add', { partId, text: '3 bugbears' })
    expect(run('prep.get').xp).toBe(xp)
    const input = { pcs: 1, foes: ['3 bugbears'] }
    expect(quickAward(rules, input, Math.random, shippedLibrary(rules.id)).foeXp).toBe(xp)
  })

  test('is the GM’s own monster before the game’s, even by the game’s alias', () => {
    const { run, foe } = playing(oswr)
    run('bestiary.add', { name: 'Owlbear', rating: '2' })
    expect(['owlbear', 'owl bear'].map((line) => foe(line).meaning.xp)).toEqual([40, 40])
  })

  test.each([
    [bx, '2 bears', ''],
    [bx, 'dragon', ''],
    [bx, 'hydra', '5 HD'],
    [bx, '2 hell hounds', '3* HD'],
    [srd5e, 'red dragon', 'CR 17'],
  ])('whose name fits monsters of several ratings is only proposed: %#', (rules, line, rating) => {
    const { foe } = playing(rules)
    const { sure, readings, proposal } = foe(line)
    expect([sure, proposal.rows[0].rating]).toEqual([false, rating])
    expect(readings.length).toBeGreaterThan(1)
    for (const reading of readings) expect(foe(reading).meaning.xp).toBeGreaterThan(0)
  })

  test('may be confirmed without a rating, and stays so in the plan', () => {
    const { run, foe, sessionId, fight } = playing(bx)
    const [{ line }] = run('foes.write', { sessionId, rows: foe('2 bears').proposal.rows })
    expect(foe(line).meaning.xp).toBeNull()
    const [id] = run('foes.add', { sessionId, text: '2 orcs' }).ids
    run('foes.rewrite', { id, text: line })
    expect(fight(line).map(({ rating }) => rating)).toEqual([null, null])
  })

  test('that was planned before its name fitted several is still fought', () => {
    const { run } = playing(oswr)
    const { id } = run('prep.add', { kind: 'encounter' })
    run('plannedFoes.add', { partId: id, text: '2 grells' })
    run('bestiary.add', { name: 'Grey grell', rating: '2' })
    run('bestiary.add', { name: 'Red grell', rating: '3' })
    run('fight.start', { id })
    expect(run('fight.get', { id }).combatants).toHaveLength(2)
  })

  test('comes to a fight with its monster’s HP and AC, at the strength that was typed', () => {
    const stats = (line) =>
      playing(bx)
        .fight(line)
        .map(({ name, ac, maxHp }) => [name, ac, maxHp])
    expect(stats('2 bugbears')).toEqual([1, 2].map((n) => [`bugbear ${n}`, '5 [14]', 14]))
    expect(stats('hydra 7 HD')).toEqual([['hydra', '5 [14]', 7 * 8]])
  })

  test('typed at another rating than the game’s has the HP of that rating', () => {
    expect(playing(oswr).fight('goblin 3 HD')).toMatchObject([{ ac: '13', maxHp: 3 * 4 }])
  })

  test('completes from the library, a strength with its rating only once', () => {
    const { run } = playing(bx)
    expect(run('bestiary.complete', { text: '3 bugb' })).toEqual(['3 Bugbear, 3+1 HD'])
    expect(run('bestiary.complete', { text: 'hydr' })[1]).toBe('Hydra, 6 HD')
  })
})

describe('an item', () => {
  test('is magic or not as the library says', () => {
    const { loot } = playing(srd5e)
    const magic = (line) => loot(line).meaning[0].magic
    expect(['Oathbow 900 gp', 'Spyglass 900 gp'].map(magic)).toEqual([true, false])
  })

  test.each([
    ['torc', true, 6, 1],
    ['7 torc', true, 12, 2],
    ['3 torc', false, 3, 0.5],
    ['2 lanter', false, 2, 20],
  ])('“%s” completes with its price, and is bought by the bundle', (text, isBought, count, gp) => {
    const { run, loot } = playing(bx)
    const [line] = run('library.complete', { text, isBought })
    expect(loot(line).meaning).toMatchObject([{ quantity: count, value: { value: gp } }])
  })

  test('that has a price already is not completed', () => {
    expect(playing(bx).run('library.complete', { text: 'lantern 3 gp' })).toEqual([])
  })
})
