// The words in which projection.ts says what a column, or a field of a JSON column, holds.
import { openProse, openWords } from '../../markdown/open-text.ts'

export interface Filter {
  holds: 'figure' | 'text' | 'prose' | 'json'
  /** As much of a value as players may know. `kind` is that of its row. */
  keep(value: unknown, kind?: string): unknown
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null

/** A number, an id, a date or a word from a fixed list: nothing that the GM can type a secret in. */
export const figure: Filter = { holds: 'figure', keep: (value) => (isObject(value) ? null : value) }

function textOr(standIn: string): Filter {
  return {
    holds: 'text',
    keep: (value) =>
      typeof value === 'string' ? value && (openWords(value) || standIn) : figure.keep(value),
  }
}

/** Short texts lose their secrets, and links become words. An all-secret name gets a stand-in. */
export const text = textOr('')
export const name = textOr('Unnamed')
export const title = textOr('Untitled')

/** A column of Markdown. It loses its secrets, and its links to what players do not know. */
export const prose: Filter = { holds: 'prose', keep: (value) => openProse(String(value)) }

/** A private field that its readers cannot do without. Players get this value in its place. */
export function replacedBy(standIn: string): Filter {
  return { holds: 'text', keep: () => standIn }
}

/** A JSON object, of which only these fields are kept. */
export function fields(named: Record<string, Filter>): Filter {
  const filters = Object.entries(named)
  return {
    holds: 'json',
    keep(value) {
      if (!isObject(value)) return null
      const kept: Record<string, unknown> = {}
      for (const [key, filter] of filters) if (key in value) kept[key] = filter.keep(value[key])
      return kept
    },
  }
}

/** A JSON list, or an object whose keys are ids. A lone value goes through `member` too. */
export function each(member: Filter): Filter {
  return {
    holds: 'json',
    keep(value) {
      if (Array.isArray(value)) return value.map((one) => member.keep(one))
      if (!isObject(value)) return member.keep(value)
      return Object.fromEntries(Object.entries(value).map(([id, one]) => [id, member.keep(one)]))
    },
  }
}

/** A JSON column whose fields depend on the row's `kind` column. */
export function byKind(kinds: Record<string, Filter>): Filter {
  return { holds: 'json', keep: (value, kind = '') => kinds[kind]?.keep(value) ?? null }
}
