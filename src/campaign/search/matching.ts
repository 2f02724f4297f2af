// What is asked of the two indexes, in ways whose cost hardly grows with the campaign.
import { whole, type Phrase } from '../../wording/folding.ts'
import type { Store } from '../database/store.ts'
import { firstIdOfSource } from './texts.ts'

/** Ranking every match of "a" would take ten times as long, so only the newest are ranked. */
const TITLES_RANKED = 100
const BODIES_RANKED = 600

/** One piece of a search, as the phrases of which a text must have any one. */
export type Wanted = Phrase[]

const isWhole = (words: string): boolean => words.endsWith(' ')

/** Each word holds only letters and digits, so nothing typed is query syntax. */
function queryFor(search: Wanted[]): string {
  const quoted = (words: string): string => `"${words}"${isWhole(words) ? '' : '*'}`
  return search
    .map((forms) => `(${forms.map((form) => quoted(form.join(' '))).join(' OR ')})`)
    .join(' AND ')
}

export interface Titled {
  id: number
  title: string
}

/** Each source's newest texts whose title or alias has all that is wanted, newest first. */
export function titlesWith(store: Store, search: Wanted[], atLeast: number): Titled[] {
  const most = Math.max(atLeast, TITLES_RANKED)
  const titles: Titled[] = []
  // A page runs on from one source into the next, so those with few matches share a query.
  for (let below = Number.MAX_SAFE_INTEGER; ;) {
    const page = store.all<Titled>(
      `SELECT t.id, t.title FROM derived_title_search s CROSS JOIN derived_text t ON t.id = s.rowid
       WHERE derived_title_search MATCH ? AND s.rowid < ? ORDER BY s.rowid DESC LIMIT ?`,
      queryFor(search),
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

type Index = 'title' | 'body'
const INDEXES: Index[] = ['title', 'body']

/** An index's words, as a table in which finding one does not count its uses. */
function vocabularyOf(store: Store, index: Index): string {
  store.run(
    `CREATE VIRTUAL TABLE IF NOT EXISTS temp.${index}_words
     USING fts5vocab (main, derived_${index}_search, instance)`,
  )
  return `${index}_words`
}

/** The first word that begins so, and does not sort before `least`. */
function firstWord(store: Store, index: Index, start: string, least = start): string | undefined {
  return store.value<string>(
    `SELECT term FROM ${vocabularyOf(store, index)} WHERE term BETWEEN ? AND ? LIMIT 1`,
    least,
    isWhole(start) ? start : `${start}\u{10ffff}`,
  )
}

export function beginsAWord(store: Store, start: string): boolean {
  return INDEXES.some((index) => firstWord(store, index, start, start.trimEnd()))
}

/** Those of the words that some text has. */
export function wordsAmong(store: Store, words: string[]): string[] {
  const isIn = (index: Index): string =>
    `EXISTS (SELECT 1 FROM ${vocabularyOf(store, index)} WHERE term = value)`
  return store.column<string>(
    `SELECT value FROM json_each(?) WHERE ${INDEXES.map(isIn).join(' OR ')}`,
    JSON.stringify(words),
  )
}

/** The index reads no more of a whole word's matches than it needs, but gathers all of a prefix's. */
function wholeIfAlone(store: Store, phrase: Phrase): Phrase {
  const start = phrase.at(-1) ?? ''
  const word = firstWord(store, 'body', start)
  return word && !firstWord(store, 'body', start, `${word} `)
    ? whole(phrase.with(-1, word))
    : phrase
}

/** The texts whose body or tags have all that is wanted, best first. */
export function bodiesWith(store: Store, search: Wanted[], limit: number): number[] {
  const asked = search.map((forms) => forms.map((form) => wholeIfAlone(store, form)))
  return store.column(
    `SELECT id FROM (
       SELECT rowid AS id, bm25(derived_body_search, 8, 1) AS score FROM derived_body_search
       WHERE derived_body_search MATCH ? ORDER BY rowid DESC LIMIT ?
     ) ORDER BY score, id DESC LIMIT ?`,
    queryFor(asked),
    BODIES_RANKED,
    limit,
  )
}
