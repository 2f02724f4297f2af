import * as fc from 'fast-check'
import { isDeepStrictEqual } from 'node:util'
import { expect, test } from 'vitest'
import { table as procedures } from '../../../src/api/table.ts'
import { commandsPlayed, makeMove, withSomePast } from '../../support/random-play.ts'
import { bx, cosmic, guild, oswr, srd5e } from '../../support/rulesets.ts'
import { contentsOf, newTable } from '../../support/table.ts'

/** Undo and redo return to what the GM has just seen, and an import has a preview of its own. */
const EXEMPT = ['history.undo', 'history.redo', 'imports.add', 'archive.import']

/** The XP, treasure and gains that each event gave, straight from the tables and the stories. */
function pastOf({ run, campaign: { store } }) {
  const rows = [
    ...store.all(
      'SELECT e.id, character_id, amount, total FROM derived_xp JOIN (SELECT id, at FROM event) e USING (at)',
    ),
    ...store.all(
      'SELECT event_id AS id, from_id, to_id, coins, item_id, quantity FROM derived_transfer',
    ),
    ...run('party.list').flatMap(({ id }) =>
      run('party.get', { id }).story.map(({ eventId, kind, level, details }) => ({
        id: eventId,
        told: [id, kind, level, details],
      })),
    ),
  ]
  const byEvent = Map.groupBy(rows, ({ id }) => id)
  return new Map(store.column('SELECT id FROM event').map((id) => [id, byEvent.get(id) ?? []]))
}

/** What each holder's screens show today, but for names, order and explanations. */
function todayOf({ run }) {
  const { open, over } = run('downtime.jobs', { past: 1000 })
  const inAnyOrder = (list) => list.map((each) => JSON.stringify(each)).sort()
  function personOf(id) {
    const { xp, status, role, employerId, progress, sheet } = run('party.get', { id })
    return [
      [xp, status, role, employerId, progress.earned, progress.next],
      [sheet.classText, sheet.title, sheet.hp.total],
      inAnyOrder([...sheet.abilities, ...sheet.figures, ...sheet.details, ...sheet.ranks]),
      inAnyOrder(sheet.picks.flatMap(({ entries }) => entries.map((e) => [e.name, e.trained]))),
      inAnyOrder(
        [...open, ...over]
          .filter(({ characterId }) => characterId === id)
          .map((job) => [job.title, over.includes(job) && job.state, job.due?.text]),
      ),
    ]
  }
  return new Map(
    run('treasury.holdings').holders.map(({ id, characterId, coins, coinValue, items }) => [
      id,
      [
        [coins, coinValue.value, items.map((item) => [item.id, item.quantity, item.value?.text])],
        characterId && personOf(characterId),
      ],
    ]),
  )
}

const differing = (before, after) =>
  [...before.keys()].filter((id) => !isDeepStrictEqual(before.get(id), after.get(id)))

/** The table, with each command's declaration and preview held against what it then does. */
function watched(table) {
  const { campaign } = table
  function run(name, input) {
    const { kind, changesPast, input: schema } = procedures[name]
    if (kind !== 'command' || EXEMPT.includes(name)) return table.run(name, input)
    const what = `${name} ${JSON.stringify(input)}`
    const checked = schema.safeParse(input ?? {})
    if (!checked.success) return table.run(name, input)

    if (!changesPast?.(campaign, checked.data)) {
      const past = pastOf(table)
      const result = table.run(name, input)
      expect(differing(past, pastOf(table)), `${what} is not declared`).toEqual([])
      return result
    }
    const [today, contents] = [todayOf(table), contentsOf(campaign)]
    const { fortunes } = table.run('campaign.rehearse', { name, input })
    expect(contentsOf(campaign), `rehearsing ${what}`).toEqual(contents)
    const result = table.run(name, input)
    const after = todayOf(table)
    const moved = differing(today, after).filter((id) => after.has(id))
    const shown = fortunes.map(({ accountId }) => accountId)
    expect(shown, `the preview of ${what}`).toEqual(expect.arrayContaining(moved))
    for (const { accountId: id, xp } of fortunes.filter((diff) => diff.xp)) {
      expect(xp).toEqual({ before: today.get(id)[1][0][0], after: after.get(id)[1][0][0] })
    }
    return result
  }
  return { ...table, run }
}

const COMMANDS = commandsPlayed(newTable())
const everyCommand = fc.noShrink(fc.shuffledSubarray(COMMANDS, { minLength: COMMANDS.length }))

test.each([oswr, bx, srd5e, cosmic, guild])(
  'in $name, a command that changes the past is declared, and its preview names all whom it moves',
  async (rules) => {
    await fc.assert(
      fc.property(everyCommand, fc.noShrink(fc.nat()), (names, seed) => {
        const table = watched(withSomePast(newTable(rules)))
        for (const [n, name] of names.entries()) makeMove(table, seed + n, name)
      }),
      { numRuns: Number(process.env.RUNS ?? 1) },
    )
  },
)
