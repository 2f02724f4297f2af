import { expect, test } from 'vitest'
import { parseRuleset } from '../../../src/rules/ruleset/parse.ts'
import { figuresOf } from '../../fixtures/figures.ts'
import { pinned } from '../../fixtures/pinned.ts'
import { scratchFolder } from '../../support/built.ts'
import { computer } from '../../support/desk.ts'
import { bx, shipped } from '../../support/rulesets.ts'
import { newTable } from '../../support/table.ts'

const asReleased = (game) => parseRuleset(pinned(1, game).rules(), 'rules.yaml')

test.each(['oswr', 'bx', 'srd5e'])(
  'a %s campaign of format 1 takes the fuller rules, and keeps its own and its figures',
  async (game) => {
    const { app, run } = computer()
    app.open(pinned(1, game).copyTo(scratchFolder()))
    const [before, figures] = [await run('rules.get'), await figuresOf(run)]
    await run('rules.takeFuller', {})
    const after = await run('rules.get')
    const [rulings, steps] = [before.rulings, before.steps].map((had) =>
      expect.arrayContaining(had),
    )
    const lists = after.lists.slice(0, before.lists.length)
    expect({ ...after, lists }).toMatchObject({ ...before, rulings, steps })
    expect(after.sheet).toEqual(shipped(game).sheet)
    for (const { id, features, saves, spells } of shipped(game).classes) {
      const own = after.classes.find((each) => each.id === id)
      expect([own.features, own.saves, own.spells]).toEqual([features, saves, spells])
    }
    // A sheet may gain lines, such as a caster's slots.
    expect(await figuresOf(run)).toMatchObject(figures)
    expect([await run('rules.fullerOffer'), await run('campaign.check')]).toEqual([null, []])
  },
)

test("a class of the GM's own takes the tables of the class that it is said to be like", () => {
  const { run } = newTable(asReleased('bx'))
  const { id } = run('rules.saveClass', { name: 'Druid', like: 'cleric', hitDie: 8 })
  expect(run('rules.fullerOffer').ownClasses).toContainEqual({ id, name: 'Druid' })
  run('rules.takeFuller', { like: { [id]: 'cleric' } })
  const cleric = bx.classes.find((each) => each.id === 'cleric')
  expect(run('rules.get').classes.at(-1)).toMatchObject({
    hitDie: 8,
    saves: cleric.saves,
    spells: { list: 'cleric', slots: cleric.spells.slots },
  })
})

test('a new campaign is offered nothing', () => {
  const { run } = newTable(bx)
  expect(run('rules.fullerOffer')).toBeNull()
  expect(() => run('rules.takeFuller', {})).toThrow('already has')
})
