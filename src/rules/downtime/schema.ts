import { z } from 'zod'
import { exact } from '../exact.ts'
import { dieSides, id, name } from '../ruleset/parts.ts'

const outlay = { days: z.int().min(0), cost: exact.describe('In the standard coin') }

const job = z.strictObject({
  id,
  name,
  subject: name.optional().describe('What the GM is asked to name, such as "Spell"'),
  per: z
    .strictObject({
      name,
      most: z.int().min(1),
      castable: z
        .boolean()
        .default(false)
        .describe('The rank is a tier of spells that they can cast'),
    })
    .optional()
    .describe('A rank, such as "Tier", by which the days and the cost are multiplied'),
  ...outlay,
  teaches: z
    .boolean()
    .optional()
    .describe('Its subject is a spell, of its rank, which goes into the book when it ends well'),
  check: z
    .strictObject({
      ability: id,
      die: dieSides.default(20),
      targets: z.array(z.int()).min(1).describe('By rank. The last holds for any higher'),
      retry: z.strictObject(outlay).optional().describe('What each further try takes'),
    })
    .optional()
    .describe("Rolled when the time is up: the die and the ability's modifier must reach a target"),
})

const carousing = z.strictObject({
  xpPerCoin: exact,
  limits: z
    .array(z.strictObject({ id, name, xp: z.int().min(1) }))
    .default([])
    .describe('The most XP that a night brings, by kind of settlement'),
})

const bank = z.strictObject({
  feePercent: z.int().min(0).max(100).describe('Of what is withdrawn'),
  freeAfterDays: z.int().min(1).describe('Coin that has lain this long comes out free'),
})

export const downtime = z
  .strictObject({
    jobs: z.array(job).default([]),
    carousing: carousing.optional(),
    bank: bank.optional(),
  })
  .describe('What time and coin buy between adventures')

export type RuledJob = z.output<typeof job>
export type Carousing = z.output<typeof carousing>
