// Each game's changes.yaml: every way in which its library is not as its source has it.
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'

export const besideData = (game, file) =>
  new URL(`../../resources/library/${game}/${file}`, import.meta.url)

export const changesOf = (game) => parse(readFileSync(besideData(game, 'changes.yaml'), 'utf8'))

/** A change that no longer fits its source is an error, so that the list stays true. */
export function changed(read, changes = []) {
  const entries = new Set(read)
  const named = (name) => {
    const entry = [...entries].find((each) => each.name === name)
    if (!entry) throw new Error(`changes.yaml names "${name}", which is not in the source.`)
    return entry
  }
  for (const change of changes) {
    const each = (key, apply) => {
      for (const [name, value] of Object.entries(change[key] ?? {})) apply(named(name), value)
    }
    for (const name of change.drop ?? []) entries.delete(named(name))
    for (const entry of change.add ?? []) entries.add(structuredClone(entry))
    each('rename', (entry, name) => (entry.name = name))
    each('set', (entry, fields) =>
      Object.assign(entry, fields, { facts: { ...entry.facts, ...fields.facts } }),
    )
    each('tag', (entry, tags) => (entry.tags = [...(entry.tags ?? []), ...tags]))
    each('alias', (entry, names) => (entry.aliases = [...(entry.aliases ?? []), ...names]))
    for (const [list, names] of Object.entries(change.list ?? {}))
      for (const spell of names.map(named)) spell.tiers[list] = spell.tier
    for (const [list, names] of Object.entries(change.unlist ?? {}))
      for (const spell of names.map(named)) Reflect.deleteProperty(spell.tiers, list)
  }
  return [...entries]
}
