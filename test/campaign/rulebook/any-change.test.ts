import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { makeMove, someMoves, withSomePast } from '../../support/random-play.ts'
import { rulebook } from '../../support/moves/rulebook.ts'
import { bx, cosmic, guild, oswr, srd5e } from '../../support/rulesets.ts'
import { contentsOf, newTable } from '../../support/table.ts'

const games = [oswr, guild, cosmic, bx, srd5e].map((rules) => [rules.name, rules])
const numRuns = Number(process.env.RUNS ?? 4)

test.each(games)(
  'in %s, the figures hold through any play and changes of rules',
  async (_, rules) => {
    await fc.assert(
      fc.property(someMoves, (moves) => {
        const table = withSomePast(newTable(rules))
        for (const [n, move] of moves.entries()) {
          makeMove(table, move, n % 2 ? [rulebook] : undefined)
          if (n % 2) expect(table.run('campaign.check')).toEqual([])
        }
        for (const id of table.campaign.store.column('SELECT id FROM character')) table.member(id)
      }),
      { numRuns },
    )
  },
)

test.each(games)(
  'in %s, a change from now on leaves every claim and payment alone',
  async (_, rules) => {
    await fc.assert(
      fc.property(someMoves, (moves) => {
        const table = withSomePast(newTable(rules))
        const past = () => {
          const { derived_claim, derived_transfer } = contentsOf(table.campaign)
          return [derived_claim, derived_transfer]
        }
        const was = past()
        const run = (name, input) =>
          name.startsWith('rules.') && table.run(name, { ...input, from: 'now' })
        for (const move of moves) makeMove({ ...table, run }, move, [rulebook])
        expect(past()).toEqual(was)
        expect(table.run('campaign.check')).toEqual([])
      }),
      { numRuns },
    )
  },
)
