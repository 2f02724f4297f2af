import type { Reference } from '../ruleset/check.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import type { Effects } from './effects.ts'

const ability = (id: string | undefined, ...path: PropertyKey[]): Reference => ({
  path,
  to: 'ability',
  id,
})

function inEffects(effects: Effects | undefined, ...path: PropertyKey[]): Reference[] {
  const { unarmoured, atLeast, atMost, savesAbility } = effects ?? {}
  const ids = [...(unarmoured?.abilities ?? []), ...Object.keys({ ...atLeast, ...atMost })]
  return [...ids, ...(savesAbility ? [savesAbility] : [])].map((id) =>
    ability(id, ...path, 'effects'),
  )
}

/** The ids that a ruleset's figures go by. */
export function sheetReferences({ sheet = {}, classes, lists }: Ruleset): Reference[] {
  const { armour, attacks, load, byAbility = [] } = sheet
  return [
    ability(armour?.ability, 'sheet', 'armour', 'ability'),
    ability(attacks?.melee, 'sheet', 'attacks', 'melee'),
    ability(attacks?.missile, 'sheet', 'attacks', 'missile'),
    ability(load?.ability, 'sheet', 'load', 'ability'),
    ...byAbility.map((row, n) => ability(row.ability, 'sheet', 'byAbility', n, 'ability')),
    ...classes.flatMap(({ spells, features = [] }, c) => [
      ability(spells?.ability, 'classes', c, 'spells', 'ability'),
      ...features.flatMap(({ effects }, n) => inEffects(effects, 'classes', c, 'features', n)),
    ]),
    ...lists.flatMap(({ options }, l) =>
      options.flatMap(({ effects }, o) => inEffects(effects, 'lists', l, 'options', o)),
    ),
  ]
}
