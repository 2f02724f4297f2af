// The part of a ruleset that turns a character's levels and gear into the figures used in play.
import { z } from 'zod'
import { exact } from '../exact.ts'
import { id, name } from '../ruleset/parts.ts'
import { effects } from './effects.ts'

const figure = z.int().min(-1e6).max(1e6)
const count = z.int().min(0).max(1e6)

const level = z.string().regex(/^[1-9]\d{0,2}$/, 'This should be a level, such as 5')

function byLevel<Row extends z.ZodType>(
  row: Row,
  what: string,
): z.ZodOptional<z.ZodRecord<z.ZodString, Row>> {
  return z
    .record(level, row)
    .optional()
    .describe(`${what}, from each class level at which it changes`)
}

export const sheetRules = z
  .strictObject({
    armour: z.strictObject({
      unarmoured: figure.describe('Ascending'),
      ability: id.optional(),
      descendingFrom: figure.optional().describe('AC and THAC0 are this less the ascending figure'),
    }),
    attacks: z.strictObject({
      melee: id.optional().describe('The ability added in melee'),
      missile: id.optional(),
      missileDamage: z.boolean().default(false).describe('A missile adds its ability to damage'),
      thrownAsMelee: z.boolean().default(false).describe('A thrown weapon keeps its melee ability'),
    }),
    saves: z.discriminatedUnion('by', [
      z.strictObject({
        by: z.literal('abilities'),
        firstClassOnly: z.boolean().default(false).describe('A later class brings no saves'),
      }),
      z.strictObject({ by: z.literal('class-table'), names: z.array(name).min(1).max(20) }),
    ]),
    speed: z.strictObject({
      base: count.describe('In feet'),
      names: z.record(z.string(), name).default({}).describe('By speed, such as 15: Slow'),
      inCombat: exact.optional().describe('The part of it that is moved in a round'),
      tooWeak: count.default(0).describe('Lost in armour that needs more strength'),
    }),
    load: z.strictObject({
      unit: name.describe('In the plural, such as "slots"'),
      ability: id.optional().describe('The ability that is strength'),
      base: figure
        .default(0)
        .describe('What can be carried is this, and `perPoint` of the ability'),
      perPoint: figure.default(0),
      coinsPerUnit: z.int().min(1),
      pocket: count.default(0).describe('How many coins of a purse are carried, until the GM says'),
      unlisted: exact.default('0').describe('The load of an item that the library lacks'),
      trifles: z
        .strictObject({ load: exact, names: z.array(name).max(100) })
        .optional()
        .describe('A lesser load for such an item, by what it is one of, such as "gem"'),
      sundries: count.default(0).describe('The load of all gear that has none of its own'),
      slowing: z
        .array(z.strictObject({ over: exact, speed: count }))
        .max(20)
        .default([])
        .describe('The top speed of a load that is over each part of what can be carried'),
    }),
    spells: z.strictObject({
      tier: name.default('Tier').describe("The game's word for a spell's tier"),
      saveBase: figure
        .optional()
        .describe('A save against a spell is this, proficiency and ability'),
    }),
    byAbility: z
      .array(
        z.strictObject({
          name,
          ability: id,
          from: z.record(z.string().regex(/^\d+$/), z.union([name, figure])).optional(),
        }),
      )
      .max(30)
      .describe(
        'What follows from one ability: what holds `from` each score, or else its modifier',
      ),
  })
  .partial()

/** What a class adds to `sheetRules`. */
export const classFigures = {
  attack: byLevel(figure, 'The bonus to hit, in a game with no proficiency bonus'),
  saves: byLevel(z.array(figure).max(20), 'The target of each save'),
  columns: z
    .record(name, z.record(level, z.union([name, figure])))
    .optional()
    .describe('Any other figures, by class level, such as the chances of a thief'),
  features: z
    .array(z.strictObject({ level: z.int().min(1), name, effects: effects.optional() }))
    .max(200)
    .optional()
    .describe('Of two with one name, the later replaces the earlier'),
}

/** How a class comes by its spells, besides its slots. */
export const casting = {
  ability: id.optional(),
  list: id.optional().describe("The library's list that it casts from, if not that of its own id"),
  knows: z.enum(['list', 'book']).optional().describe('Its whole list, or only what it has learnt'),
  prepares: z
    .enum(['slots', 'level', 'half-level', 'nothing'])
    .optional()
    .describe('A spell a slot; as many as its level, or half, and its modifier; or it need not'),
  known: byLevel(count, 'The most spells that it knows'),
  cantrips: byLevel(count, 'The spells of tier 0 that it knows'),
  share: exact.optional().describe('What a level counts for, where classes combine their slots'),
}
