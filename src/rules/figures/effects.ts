import { z } from 'zod'
import { id, name } from '../ruleset/parts.ts'

const bonus = z.int().min(-10_000).max(10_000)
const scores = z.record(id, bonus)

/** What a class feature, an option or a worn item does to a sheet. A bonus is always for the better. */
export const effects = z
  .strictObject({
    ac: bonus,
    attack: bonus,
    missileAttack: bonus,
    damage: bonus,
    saves: bonus,
    speed: bonus,
    capacity: bonus,
    anyArmour: z.boolean().describe('Armour never slows them for want of strength'),
    unarmoured: z
      .strictObject({ base: bonus, abilities: z.array(id).max(6) })
      .describe('Another way to work out the ascending AC of someone who wears no armour'),
    atLeast: scores.describe('By ability, the score that a lower one counts as'),
    atMost: scores.describe('By ability, the score that a higher one counts as'),
    savesAbility: id.describe('The ability whose modifier, or else 1, is added to every save'),
    everySave: z.boolean().describe('Proficiency in every save'),
    nextArmour: z
      .array(name)
      .max(10)
      .describe('Proficiency in the first of these sorts of armour that is lacking'),
    martialArts: z
      .strictObject({
        die: z.int().min(2).max(100).describe('Its sides'),
        weapons: z.array(name).max(20).describe('Written as proficiencies are'),
      })
      .describe('An unarmed strike and these melee weapons have finesse, and at least this die'),
    only: z
      .enum(['armoured', 'unarmoured', 'unarmoured-no-shield', 'no-heavy-armour'])
      .describe('When all of this holds'),
  })
  .partial()

export type Effects = z.output<typeof effects>
