import type { Foe, Rating } from '../../rules/lines/readings.ts'
import { singularsOf } from '../../wording/plurals.ts'
import type { Campaign } from '../campaign.ts'
import { fromJson } from '../database/store.ts'
import { textIdsOf } from '../search/texts.ts'
import { isNamesake, wordsOf } from '../../wording/names.ts'

/** Goblins may have been met every night for years, and only their latest meetings matter. */
const MOST_MEETINGS = 200

/**
 * The foes in the log with a word that begins with each word typed, latest first, each as it was
 * last rated.
 */
export function foesMetBefore(
  { store }: Campaign,
  typed: string,
  most: number,
): Omit<Foe, 'count'>[] {
  const anyForm = (word: string): string =>
    `(${[word, ...singularsOf(word)].map((form) => `"${form}"*`).join(' OR ')})`
  const [first, last] = textIdsOf('foe').map(BigInt)
  const meetings = store.all<{ name: string; rating: string }>(
    `SELECT f.name, f.rating FROM derived_title_search t
     CROSS JOIN foe f ON f.id = t.rowid - @first CROSS JOIN session s ON s.id = f.session_id
     WHERE derived_title_search MATCH @words AND t.rowid BETWEEN @first AND @last AND f.rating IS NOT NULL
     ORDER BY s.number DESC, f.id DESC LIMIT ${MOST_MEETINGS}`,
    { words: wordsOf(typed).map(anyForm).join(' AND '), first, last },
  )
  const foes: Omit<Foe, 'count'>[] = []
  for (const { name, rating } of meetings) {
    if (foes.length === most) break
    if (!foes.some((later) => isNamesake(later.name, name)))
      foes.push({ name, rating: fromJson<Rating>(rating) })
  }
  return foes
}
