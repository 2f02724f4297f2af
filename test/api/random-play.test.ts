import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { table as procedures } from '../../src/api/table.ts'
import { askEverything } from '../support/every-query.ts'
import { commandsPlayed, makeMove, someMoves, withSomePast } from '../support/random-play.ts'
import { bx, cosmic, guild, oswr, srd5e } from '../support/rulesets.ts'
import { newTable } from '../support/table.ts'

const GAMES = [oswr, cosmic, guild, bx, srd5e]
const commands = Object.keys(procedures).filter((name) => procedures[name].kind === 'command')

test('every command has a move in test/support/moves', () => {
  expect(commandsPlayed(newTable()).sort()).toEqual(commands.toSorted())
})

test('every move sometimes succeeds, since one that is always refused covers nothing', () => {
  const refusals = new Map(commandsPlayed(newTable()).map((name) => [name, '']))
  let seed = 0
  for (let round = 0; round < 60 && refusals.size > 0; round++) {
    const table = withSomePast(newTable(GAMES[round % GAMES.length]))
    for (let turn = 0; turn < 5; turn++) {
      for (const name of [...refusals.keys()]) {
        const { refusal } = makeMove(table, seed++, name)
        if (refusal) refusals.set(name, refusal.message)
        else refusals.delete(name)
      }
      for (let move = 0; move < 8; move++) makeMove(table, seed++)
    }
  }
  expect(Object.fromEntries(refusals)).toEqual({})
})

test.each(GAMES)('whatever was played in $shortName, no query hits a fault', async (rules) => {
  await fc.assert(
    fc.property(someMoves, (moves) => {
      const table = withSomePast(newTable(rules))
      for (const move of moves) makeMove(table, move)
      askEverything(table)
    }),
    { numRuns: Number(process.env.RUNS ?? 2) },
  )
})
