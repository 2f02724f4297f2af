import { writeFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { Catalogue } from '../../src/rules/library/catalogue.ts'
import { ENTRY_SCHEMAS } from '../../src/rules/library/schema.ts'
import { keyOf, wordsOf } from '../../src/wording/names.ts'
import { besideData, changed, changesOf } from './changes.js'

const keyOfName = (name) => keyOf(wordsOf(name))
const unbracketed = (name) => name.replace(/ \(.*\)$/, '')

/** "Rope (50′)" is also "Rope", unless that could be something else. */
function withShortNames(entries) {
  const catalogue = new Catalogue(entries)
  const namesakes = Map.groupBy(entries, ({ name }) => unbracketed(name))
  return entries.map((entry) => {
    const short = unbracketed(entry.name)
    const isFree = namesakes.get(short).length === 1 && !catalogue.named(short)
    const names = [entry.name, ...entry.aliases, ...(isFree ? [short] : [])]
    const distinct = [...Map.groupBy(names, keyOfName).values()].map(([first]) => first)
    return { ...entry, aliases: distinct.slice(1), tags: [...new Set(entry.tags)] }
  })
}

/** Leaves out each field that the schema would fill in as it is. */
function withoutDefaults(schema, entry) {
  const fields = Object.entries(entry).flatMap(([key, value]) => {
    const field = schema.shape[key]
    if (isDeepStrictEqual(field.safeParse(undefined).data, value)) return []
    if (key !== 'attacks') return [[key, value]]
    return [[key, value.map((attack) => withoutDefaults(field.unwrap().element, attack))]]
  })
  return Object.fromEntries(fields)
}

function parsed(schema, entry) {
  // A spell keeps its `tier` only until the changes have put it on its lists.
  const fields = Object.fromEntries(Object.entries(entry).filter(([key]) => key !== 'tier'))
  const { data, error } = schema.safeParse(fields)
  if (error) throw new Error(`${entry.name} does not fit the schema: ${error.message}`)
  return data
}

/** Writes each kind's file, an entry a line, and says how many each has. */
export function writeLibrary(game, readers, source) {
  const changes = changesOf(game)
  const written = {}
  for (const [kind, read] of Object.entries(readers)) {
    const schema = ENTRY_SCHEMAS[kind]
    const entries = changed(read(source, written), changes[kind])
    written[kind] = withShortNames(entries.map((entry) => parsed(schema, entry)))
    const lines = written[kind]
      .toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
      .map((entry) => JSON.stringify(withoutDefaults(schema, entry)))
    writeFileSync(besideData(game, `${kind}.json`), `[\n${lines.join(',\n')}\n]\n`)
  }
  return Object.entries(written)
    .map(([kind, { length }]) => `${length} ${kind}`)
    .join(', ')
}
