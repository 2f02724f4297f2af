import { z } from 'zod'
import { id } from '../ruleset/parts.ts'

const bonus = z.int().min(-10_000).max(10_000)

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
    only: z
      .enum(['armoured', 'unarmoured', 'unarmoured-no-shield', 'no-heavy-armour'])
      .describe('When all of this holds'),
  })
  .partial()

export type Effects = z.output<typeof effects>
