import { z } from 'zod'

export const MOST_LEVELS = 100

/** Names change; an id is for good, since saved levels refer to it. */
export const id = z
  .string()
  .regex(/^[a-z][a-z0-9-]*$/, 'An id is lower-case letters, digits and hyphens, such as magic-user')
  .refine((word) => word !== 'constructor', 'This word is reserved; choose another id')

export const name = z
  .string()
  .trim()
  .min(1, 'This cannot be left empty')
  .max(200, 'Keep this to 200 characters')

export const dieSides = z.int().min(2).max(100)

const levels = z.union(
  [z.enum(['odd', 'even']), z.array(z.int().min(1)).max(200)],
  'Write odd, even or a list of levels such as [4, 8]',
)

/** What every step has, whatever its kind. */
export const stepBase = z.strictObject({
  id,
  title: name,
  when: z
    .strictObject(
      {
        levels: levels.optional().describe('Total levels at which the step is taken'),
        from: z.int().min(1).optional().describe('The first total level at which it is taken'),
        classes: z.array(id).optional().describe('Only when the level is in one of these classes'),
        classLevels: levels.optional().describe('Levels in the class at which it is taken'),
      },
      'Say when by levels, from, classes or classLevels, as in { levels: even }',
    )
    .default({}),
})

/** Names by heading, such as `Armor: [light, shields]`. */
export const proficiencies = z.record(name, z.array(name))

/** The fields of an edit that were filled in. */
export function given<Fields extends object>(fields: Fields): Partial<Fields> {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined)
  return Object.fromEntries(entries) as Partial<Fields>
}
