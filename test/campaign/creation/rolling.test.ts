import { expect, test } from 'vitest'
import { parseRuleset } from '../../../src/rules/ruleset/parse.ts'
import { writeRuleset } from '../../../src/rules/ruleset/write.ts'
import { pinned } from '../../fixtures/pinned.ts'
import { bx, oswr, shipped } from '../../support/rulesets.ts'
import { contentsOf, newTable } from '../../support/table.ts'

const as = (id, levels = 1) => ({ classes: [{ id, levels }] })
const asReleased = (game) => parseRuleset(pinned(1, game).rules(), 'rules.yaml')
/** A rolled character, as it is handed back for a part to be changed. */
const again = ({ opening, ...rest }) => ({ ...opening, ...rest })
const TENS = [10, 10, 10, 10, 10, 10]

test('a seed gives the same character, and rolling writes nothing', () => {
  const { run, campaign } = newTable(bx)
  const before = contentsOf(campaign)
  expect(run('party.roll', { seed: 4 })).toEqual(run('party.roll', { seed: 4 }))
  expect(run('party.roll', { seed: 5 })).not.toEqual(run('party.roll', { seed: 4 }))
  expect(contentsOf(campaign)).toEqual(before)
})

test('a rolled name is not one that the campaign has', () => {
  const { run } = newTable(bx)
  const first = run('party.roll', { seed: 4 })
  run('party.add', first)
  expect(run('party.roll', { seed: 4 }).name).not.toBe(first.name)
})

test.each(['oswr', 'bx', 'srd5e', 'guild', 'cosmic'])(
  'in %s, all that is given is kept',
  (game) => {
    const { run } = newTable(shipped(game))
    for (let seed = 0; seed < 10; seed++) {
      const first = run('party.roll', { seed })
      const totals = first.totals.length > 0 ? first.totals : undefined
      expect(run('party.roll', { ...again(first), totals, seed: 99 })).toEqual(first)
    }
  },
)

test('real dice are read by the table, in order', () => {
  const { opening } = newTable(oswr).run('party.roll', { totals: [3, 5, 9, 11, 14, 18] })
  expect(opening.abilities).toEqual({ str: -4, dex: -3, con: -1, int: 0, wis: 2, cha: 4 })
})

test('real dice are arranged for the class, where the game allows it', () => {
  const { run } = newTable(shipped('srd5e'))
  const { opening } = run('party.roll', { ...as('wizard'), totals: [8, 15, 10, 14, 12, 13] })
  expect(opening.abilities).toEqual({ int: 15, con: 14, dex: 13, str: 8, wis: 10, cha: 12 })
})

test.each([
  [[10, 10], 'Give 6 totals, one for each ability, not 2.'],
  [[10, 10, 19, 10, 10, 10], '3d6 cannot come to 19. Give 3 to 18.'],
])('the totals %j are refused', (totals, message) => {
  expect(() => newTable(bx).run('party.roll', { totals })).toThrow(message)
})

test('the class suits the dice, among those whose minimums they meet', () => {
  const { run } = newTable(bx)
  for (let seed = 0; seed < 10; seed++) {
    const { opening } = run('party.roll', { totals: [17, 10, 10, 10, 8, 10], seed })
    expect(opening.classes).toEqual([{ id: 'fighter', levels: 1 }])
  }
})

test('a class that the GM chose against its minimum stands, with a caution', () => {
  const { run } = newTable(bx)
  const character = run('party.roll', { ...as('dwarf'), abilities: { con: 8 } })
  expect(run('party.tryOutfit', character).cautions).toEqual([
    'The Dwarf class needs at least CON 9.',
  ])
})

test('a change of oath brings that oath’s kit and spells, and keeps the other picks', () => {
  const { run } = newTable(oswr)
  const sworn = (oath, answers = {}) => ({
    decisions: { answers: { ...answers, '1.oath.1': oath } },
  })
  const first = run('party.roll', { ...as('cleric'), ...sworn('hallowed'), totals: TENS })
  const changed = sworn('druidic', first.opening.decisions.answers)
  const second = run('party.roll', { ...again(first), ...changed })
  expect([first.kit, second.kit]).toEqual(['cleric: Hallowed', 'cleric: Druidic'])
  expect(second.opening.decisions.answers).toEqual(changed.decisions.answers)
  const offered = run('party.tryOutfit', second).spells.map(({ name }) => name)
  expect(offered).toEqual(expect.arrayContaining(second.spells))
})

test('a kit that is bought is paid for, worn, and one undo step with its owner', () => {
  const { run, campaign, member } = newTable(bx)
  const before = contentsOf(campaign)
  const given = { ...as('fighter'), totals: TENS, coins: '3d6=12x10 gp', kit: 'fighter: Plate' }
  const character = run('party.roll', given)
  expect(run('party.tryOutfit', character).ac.value).toBe(2)
  const { id } = run('party.add', character)
  // Sword 10, plate 60, shield 10 and dagger 3; then 5 + 1 + 3 + 1 + 5 + 1 + 1 for the rest.
  expect(member(id)).toMatchObject({ purse: { value: 120 - 83 - 17 }, xp: 0 })
  const { ac, gear } = run('play.get', { id })
  const worn = gear.filter(({ place }) => place === 'worn').map(({ name }) => name)
  expect([ac.value, worn]).toEqual([2, ['Sword', 'Plate Mail', 'Shield']])
  run('history.undo')
  expect(contentsOf(campaign)).toEqual(before)
})

test('a free kit costs nothing and earns no XP, and leaves with a character who is removed', () => {
  const { run, member, play, xpOf } = newTable(oswr)
  const { id } = run('party.add', run('party.roll', as('fighter')))
  const other = run('party.add', run('party.roll', as('expert'))).id
  run('party.remove', { id: other })
  expect(member(id).purse.value).toBe(25)
  play({ loot: ['100 gp'] })
  expect(xpOf(id)).toEqual([100])
  expect(run('treasury.items').lots).toHaveLength(run('play.get', { id }).gear.length)
})

test('gear beyond the starting coin is refused, and nobody is added', () => {
  const { run, join } = newTable(bx)
  expect(() => join('Ann', { coins: '50 gp', gear: 'plate mail' })).toThrow(
    'This comes to 60 gp, and Ann has 50 gp.',
  )
  expect(run('party.list')).toEqual([])
  join('Ann', { coins: '50 gp', gear: 'plate mail', buysGear: false })
})

test('as many spells are prepared as may be', () => {
  const { run } = newTable(oswr)
  const given = {
    ...as('magic-user'),
    abilities: { int: 2 },
    decisions: { answers: { '1.ancestry.1': 'elf' } },
  }
  const { id } = run('party.add', run('party.roll', given))
  // INT +3 with the boost: Read Magic and 1 + 3 more in the book, and level + 3 prepared.
  expect(run('play.get', { id }).casters[0].counts).toMatchObject({ known: 5, prepared: 4 })
})

test('a spell from another list is refused', () => {
  const { join } = newTable(bx)
  expect(() => join('Ann', { classId: 'elf', spells: ['Cure Light Wounds'] })).toThrow(
    'is not among the spells',
  )
})

test('a species raises abilities and sets speed, unless the scores already count it', () => {
  const { run, join, member } = newTable(shipped('srd5e'))
  const opening = {
    abilities: { con: 14 },
    decisions: { answers: { '1.species.1': 'hill-dwarf' } },
  }
  const [raised, typed] = [false, true].map((asTyped) =>
    join('Ann', { classId: 'fighter', opening: { ...opening, asTyped } }),
  )
  expect([raised, typed].map((id) => member(id).sheet.hp.total)).toEqual([10 + 3 + 1, 10 + 2 + 1])
  expect(run('play.get', { id: raised }).speed.value).toBe(25)
})

test('a replacement joins the session of the death, and shares in what comes home', () => {
  const { run, join, play, xpOf } = newTable(oswr)
  const [ann, bo] = [join('Ann', { player: 'Sam' }), join('Bo')]
  const sessionId = play({ loot: ['300 gp'], died: [ann], settle: false })
  const { member, session } = run('party.vacancy', { id: ann })
  expect([member.player, session]).toMatchObject(['Sam', { id: sessionId, settled: false }])
  const { id } = run('party.add', { ...run('party.roll'), player: member.player, sessionId })
  run('awards.settle', { sessionId })
  expect(xpOf(ann, bo, id)).toEqual([0, 150, 150])
})

test('one who is seated in an earlier session has their gear from then', () => {
  const { run, join, play, member } = newTable(bx)
  const [ann] = [join('Ann'), join('Bo')]
  const sessionId = play({ died: [ann] })
  play()
  expect(run('party.vacancy', { id: ann }).session).toMatchObject({ id: sessionId, settled: true })
  const { id } = run('party.add', { ...run('party.roll'), sessionId })
  run('sessions.setDeath', { sessionId, characterId: id, heir: { to: 2 } })
  expect([member(id).flags, run('play.get', { id }).gear]).toEqual([[], []])
})

test('a hireling is offered only a session that is under way', () => {
  const { run, join, play } = newTable(oswr)
  const ann = join('Ann')
  play()
  expect(run('party.vacancy', { id: ann }).session).toBeNull()
  const id = play({ settle: false })
  expect(run('party.vacancy', { id: ann }).session).toMatchObject({ id })
})

test('rules with no procedure still give a name, a class, picks and hit points', () => {
  const { run, member } = newTable(asReleased('oswr'))
  const character = run('party.roll')
  expect(character).toMatchObject({ gear: '', coins: '', totals: [] })
  expect(member(run('party.add', character).id).openPicks).toBe(0)
})

test.each(['oswr', 'bx', 'srd5e', 'guild', 'cosmic'])(
  'an older %s campaign can take up the procedure',
  (game) => {
    const { run } = newTable(asReleased(game))
    expect(run('rules.fullerOffer').topics).toContain('rolling characters')
    run('rules.takeFuller', {})
    expect(run('party.roll', { seed: 3 })).toEqual(
      newTable(shipped(game)).run('party.roll', { seed: 3 }),
    )
  },
)

test.each([
  ['dice: 3d6', 'dice: lots', 'Write a number or dice'],
  ['con: 9', 'luck: 9', 'No ability has the id "luck"'],
])('a ruleset with %s as %s is refused', (good, bad, cause) => {
  expect(() => parseRuleset(writeRuleset(bx).replace(good, bad), 'rules.yaml')).toThrow(cause)
})
