// What is asked of the two indexes, in ways whose cost hardly grows with the campaign.
import type { Phrase } from '../../wording/folding.ts'
import type { Store } from '../database/store.ts'
import { firstIdOfSource } from './texts.ts'

/** Ranking every match of "a" would take ten times as long, so only the newest are ranked. */
const TITLES_RANKED = 100
const BODIES_RANKED = 600

/** Each word holds only letters and digits, so nothing typed is query syntax. */
const whole = (phrase: Phrase): string => `"${phrase.join(' ')}"`
const begun = (phrase: Phrase): string => `${whole(phrase)}*`

export interface Titled {
  id: number
  title: string
}

/** Each source's newest texts whose title or alias has the phrases, newest first. */
export function titlesWith(store: Store, phrases: Phrase[], atLeast: number): Titled[] {
  const most = Math.max(atLeast, TITLES_RANKED)
  const titles: Titled[] = []
  // A page runs on from one source into the next, so those with few matches share a query.
  for (let below = Number.MAX_SAFE_INTEGER; ;) {
    const page = store.all<Titled>(
      `SELECT t.id, t.title FROM derived_title_search s CROSS JOIN derived_text t ON t.id = s.rowid
       WHERE derived_title_search MATCH ? AND s.rowid < ? ORDER BY s.rowid DESC LIMIT ?`,
      phrases.map(begun).join(' '),
      BigInt(below),
      most,
    )
    const last = page[most - 1]
    if (!last) return [...titles, ...page]
    const cutShort = firstIdOfSource(last.id)
    const finished = page.filter(({ id }) => firstIdOfSource(id) > cutShort)
    titles.push(...(finished.length > 0 ? finished : page))
    below = firstIdOfSource(finished.at(-1)?.id ?? cutShort)
  }
}

/** The word that begins so, if the bodies have only one. */
function onlyWord(store: Store, start: string): string | undefined {
  store.run(
    `CREATE VIRTUAL TABLE IF NOT EXISTS temp.body_words
     USING fts5vocab (main, derived_body_search, instance)`,
  )
  const firstFrom = (least: string): string | undefined =>
    store.value<string>(
      'SELECT term FROM body_words WHERE term BETWEEN ? AND ? LIMIT 1',
      least,
      `${start}\u{10ffff}`,
    )
  const word = firstFrom(start)
  return word && !firstFrom(`${word} `) ? word : undefined
}

/** The texts whose body or tags have the phrases, best first. */
export function bodiesWith(store: Store, phrases: Phrase[], limit: number): number[] {
  // The index reads no more of a whole word's matches than it needs, but gathers all of a prefix's.
  const asked = phrases.map((phrase) => {
    const word = onlyWord(store, phrase.at(-1) ?? '')
    return word ? whole(phrase.with(-1, word)) : begun(phrase)
  })
  return store.column(
    `SELECT id FROM (
       SELECT rowid AS id, bm25(derived_body_search, 8, 1) AS score FROM derived_body_search
       WHERE derived_body_search MATCH ? ORDER BY rowid DESC LIMIT ?
     ) ORDER BY score, id DESC LIMIT ?`,
    asked.join(' '),
    BODIES_RANKED,
    limit,
  )
}
