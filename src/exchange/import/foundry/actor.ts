// As much of a dnd5e actor's JSON as is read.
import { z } from 'zod'
import { label, shortText } from '../../../campaign/inputs.ts'

const count = z.coerce.number().min(0).max(1e9).catch(0)
/** A number, or a sum such as "2 * @details.level". */
const formula = z.union([z.string(), z.number().transform(String)]).catch('')
const currency = z.record(z.string(), count).catch({})

const advancement = z.object({
  type: z.string(),
  value: z.record(z.string(), z.unknown()).catch({}),
})

const effect = z.object({
  name: z.string().catch('An effect'),
  disabled: z.boolean().catch(false),
  /** On an item: it works on whoever has the item, and not on a target. */
  transfer: z.boolean().catch(false),
  origin: z.string().catch(''),
  duration: z.object({ seconds: count, rounds: count, turns: count }).optional().catch(undefined),
  changes: z.array(z.object({ key: z.string(), mode: count, value: formula })).catch([]),
})
const effects = z.array(effect).catch([])

const item = z.object({
  _id: z.string().optional(),
  name: label,
  type: z.string(),
  effects,
  system: z
    .object({
      identifier: z.string().catch(''),
      levels: count,
      quantity: count,
      hitDice: z.string().optional(),
      hd: z.object({ denomination: z.string() }).optional().catch(undefined),
      advancement: z.union([z.array(advancement), z.record(z.string(), advancement)]).catch([]),
      price: z.object({ value: count, denomination: z.string() }).optional().catch(undefined),
      properties: z.array(z.string()).catch([]),
      currency,
      equipped: z.boolean().catch(true),
      /** Before version 3.2, 1 was "required" and 2 was "attuned". */
      attunement: z.union([z.string(), z.number()]).catch(''),
      attuned: z.boolean().catch(false),
      identified: z.boolean().catch(true),
      unidentified: z.object({ name: shortText }).catch({ name: '' }),
    })
    .prefault({} as never),
})

export const actor = z.object({
  name: label,
  items: z.array(item),
  effects,
  system: z.object({
    abilities: z.record(z.string(), z.object({ value: z.int() })),
    attributes: z.object({
      hp: z.object({
        value: count,
        max: count,
        tempmax: count,
        bonuses: z.object({ level: formula, overall: formula }).optional(),
      }),
    }),
    details: z.object({
      originalClass: z.string().nullish(),
      xp: z.object({ value: count }).optional(),
    }),
    currency,
  }),
})

export type Actor = z.output<typeof actor>
export type Item = z.output<typeof item>
export type Effect = z.output<typeof effect>

export const modifier = (score: number): number => Math.floor((score - 10) / 2)

export function isActor(json: unknown): boolean {
  return z
    .object({ type: z.string(), system: z.object({}), items: z.array(z.unknown()) })
    .safeParse(json).success
}
