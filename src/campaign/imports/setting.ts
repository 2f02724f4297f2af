import type { Ruleset } from '../../rules/ruleset/schema.ts'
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
}

export function settingOf({ rules, store, environment }: Campaign): Setting {
  return {
    rules,
    today: localDate(environment.now()),
    sessionNumbers: store.column('SELECT number FROM session'),
    sessionsImported: store.all(
      "SELECT mark AS fingerprint, number FROM imported JOIN session s ON s.id = row_id WHERE table_name = 'session'",
    ),
    namesTaken: store.column<string>('SELECT DISTINCT key FROM derived_name'),
  }
}
