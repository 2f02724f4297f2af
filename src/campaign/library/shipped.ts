// The libraries are files beside the app, so that a command that needs none pays nothing for them.
import { existsSync, readFileSync } from 'node:fs'
import { Catalogue, type Library, type Listed } from '../../rules/library/catalogue.ts'
import { ENTRY_SCHEMAS, type Entry, type EntryKind } from '../../rules/library/schema.ts'

const catalogues = new Map<string, unknown>()

/** One of a game's files in `resources/library`, if it has that file. */
export function shippedFile(game: string, name: string): unknown {
  const path = new URL(`${game}/${name}.json`, import.meta.resolve('#library/README.md'))
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined
}

export function shippedLibrary(game: string): Library {
  return <Kind extends EntryKind>(kind: Kind) => {
    const key = `${game}/${kind}`
    if (!catalogues.has(key)) {
      const entries = ENTRY_SCHEMAS[kind].array().parse(shippedFile(game, kind) ?? [])
      catalogues.set(key, new Catalogue<Entry>(entries))
    }
    return catalogues.get(key) as Catalogue<Listed<Kind>>
  }
}
