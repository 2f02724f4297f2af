import type { Ruleset } from '../../rules/ruleset/schema.ts'
import { singularsOf } from '../../wording/plurals.ts'
import { localDate } from '../../wording/sessions.ts'
import type { Campaign } from '../campaign.ts'

/** As much of a campaign as reading a file depends on, in a form that can go to another thread. */
export interface Setting {
  rules: Ruleset
  today: string
  sessionNumbers: number[]
  /** The sessions that came from notes. */
  sessionsImported: { fingerprint: string; number: number }[]
  /** What links can already name, so that imported links do not stray to those. */
  namesTaken: string[]
  /** By name in lower case, whether the campaign's items are magic, where they all agree. */
  magicItems: Record<string, boolean>
}

export function magicAmong(items: Setting['magicItems'], written: string): boolean | undefined {
  const name = written.toLowerCase()
  const known = [name, `${name}s`, ...singularsOf(name)].find((one) => Object.hasOwn(items, one))
  return known === undefined ? undefined : items[known]
}

export function settingOf({ rules, store, environment }: Campaign): Setting {
  const items = store.all<{ name: string; magic: number }>(
    `SELECT name, max(magic) AS magic FROM item WHERE magic OR price NOT NULL
     GROUP BY name COLLATE NOCASE HAVING min(magic) = max(magic)`,
  )
  return {
    rules,
    today: localDate(environment.now()),
    sessionNumbers: store.column('SELECT number FROM session'),
    sessionsImported: store.all(
      "SELECT mark AS fingerprint, number FROM imported JOIN session s ON s.id = row_id WHERE table_name = 'session'",
    ),
    namesTaken: store.column<string>('SELECT DISTINCT key FROM derived_name'),
    magicItems: Object.fromEntries(items.map(({ name, magic }) => [name.toLowerCase(), magic > 0])),
  }
}
