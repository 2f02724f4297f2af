import type { Reference } from '../ruleset/check.ts'
import type { Ruleset } from '../ruleset/schema.ts'

/** Only abilities are checked, so that a table can drop an ancestry and keep the kits that name it. */
export function creationReferences({ classes, lists }: Ruleset): Reference[] {
  const abilities = (ids: (string | undefined)[], ...path: PropertyKey[]): Reference[] =>
    ids.map((id) => ({ path, to: 'ability', id }))
  return [
    ...classes.flatMap(({ creation }, c) => {
      const { minimum = {}, favours = [], spells } = creation ?? {}
      const ids = [...Object.keys(minimum), ...favours, spells?.ability]
      return abilities(ids, 'classes', c, 'creation')
    }),
    ...lists.flatMap(({ options }, l) =>
      options.flatMap(({ raises = {} }, o) =>
        abilities(Object.keys(raises), 'lists', l, 'options', o, 'raises'),
      ),
    ),
  ]
}
