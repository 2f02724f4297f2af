import { z } from 'zod'

/** How a table's text is read. */
export const layoutSchema = z.strictObject({
  /** What divides the text into cells. */
  split: z.enum(['none', 'numbers', 'tabs', 'bars', 'commas', 'semicolons', 'spaces']),
  headingRows: z.int().min(0),
  /** One for each column. A column beyond them is a result. */
  roles: z.array(z.enum(['range', 'from', 'to', 'weight', 'result', 'ignored'])).max(1000),
  /** For rows with rolls, in place of the die that is named or worked out. */
  die: z.string().optional(),
})
export const choicesSchema = layoutSchema.partial()

export type Layout = z.output<typeof layoutSchema>
/** The parts of a layout that the GM has settled. */
export type Choices = z.output<typeof choicesSchema>
export type Split = Layout['split']
export type Role = Layout['roles'][number]

/** A part of a layout that is only our best reading. */
export interface Doubt {
  about: keyof Layout
  question: string
  /** Where in the grid, counting from 0. */
  row?: number
  column?: number
}

export interface Grid {
  split: Split
  cells: string[][]
  /** How many rows the text's own markup makes a heading, if it says. */
  headingRows?: number
  /** The roles that the text's own notation gives, as "^3" does. */
  roles?: Role[]
  doubt?: string
  /** Whether the lines are more likely meant whole, so that this is only for the GM to choose. */
  unlikely?: boolean
}

export const columnOf = (cells: string[][], column: number): string[] =>
  cells.map((row) => row[column] ?? '')

export const widthOf = (cells: string[][]): number =>
  cells.reduce((most, row) => Math.max(most, row.length), 0)

export function mostly<Item>(items: Item[], test: (item: Item) => unknown): boolean {
  return items.filter(test).length * 2 > items.length
}
