// Plans, monsters and random tables. The projection names none, so players get no such page.
import { allMonsters } from '../../../campaign/bestiary/monsters.ts'
import type { Audience } from '../../../campaign/players/audience.ts'
import { linesOf } from '../../../campaign/prep/lines.ts'
import { allParts } from '../../../campaign/prep/parts.ts'
import { UNTITLED } from '../../../campaign/search/prep-sources.ts'
import { tableOf } from '../../../campaign/tables/stored.ts'
import { listTables } from '../../../campaign/tables/tables.ts'
import { bullets, literal, section, type Page } from './page.ts'

export function prepPages({ campaign }: Audience): Page[] {
  const plans = allParts(campaign).map(({ id, kind, title, body, plannedFor, sessionId }): Page => {
    const listed = (sort: 'foes' | 'loot'): string =>
      bullets(linesOf(campaign, id, sort).map(({ line }) => literal(line)))
    return {
      key: `plan ${id}`,
      folder: 'Plans',
      title: title || UNTITLED[kind],
      properties: { kind, 'planned-for': plannedFor, used: sessionId !== null },
      write: (link) => [
        link.prose(body),
        section('Foes', listed('foes')),
        section('Treasure', listed('loot')),
      ],
    }
  })
  const monsters = allMonsters(campaign).map(({ id, name, rating, hp, ac, notes }): Page => ({
    key: `monster ${id}`,
    folder: 'Bestiary',
    title: name,
    properties: { kind: 'monster', rating, hp, ac },
    write: (link) => [link.prose(notes)],
  }))
  const tables = listTables(campaign).map(({ id, name }): Page => ({
    key: `table ${id}`,
    folder: 'Tables',
    title: name,
    properties: { kind: 'table' },
    write: (link) => [link.prose(tableOf(campaign, id).body)],
  }))
  return [...plans, ...monsters, ...tables]
}
