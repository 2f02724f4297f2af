import { treasureTables, type TreasureTables } from '../../rules/library/hoards.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import { shippedFile } from './shipped.ts'

/** Empty for a game that has none. */
export function treasureTablesOf({ id }: Ruleset): TreasureTables {
  return treasureTables.parse(shippedFile(id, 'treasure') ?? { tables: {} })
}
