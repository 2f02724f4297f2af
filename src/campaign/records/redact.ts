// Secrets are taken out of each text as it is read from the file, before it is sorted, joined into
// a sentence or made a file's name. So no field can be forgotten, and a `%%` that is never closed
// hides the rest of its own text and no more.
import type { ColumnDefinition } from 'better-sqlite3'
import { withoutSecrets } from '../../markdown/secrets.ts'
import { GM_KIND } from '../../markdown/syntax.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import type { Store } from '../database/store.ts'

const SECRET_MARK = new RegExp(`%%|!${GM_KIND}`, 'i')

/** A glance, which is all that most texts cost. */
const mayHoldSecret = (text: string): boolean => SECRET_MARK.test(text)

/** By field, for what cannot go without words when all of them are secret. */
const STAND_INS = new Map([
  ['name', 'Unnamed'],
  ['title', 'Untitled'],
  ['milestone', 'Unnamed'],
  ['milestones', 'Unnamed'],
])

export function veilText(text: string, field = ''): string {
  return mayHoldSecret(text) ? withoutSecrets(text) || (STAND_INS.get(field) ?? '') : text
}

function veilWithin(value: unknown, field = ''): unknown {
  if (typeof value === 'string') return veilText(value, field)
  if (Array.isArray(value)) return value.map((each) => veilWithin(each, field))
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, veilWithin(each, key)]),
  )
}

/** What a JSON column holds. Undefined for a text, even one that begins with a bracket. */
function contentOf(cell: string): unknown {
  if (!/^[[{]/.test(cell)) return undefined
  try {
    return JSON.parse(cell)
  } catch {
    return undefined
  }
}

function veilCell(cell: string, origin?: ColumnDefinition): string {
  const field = origin?.column ?? origin?.name
  const isProse = origin?.table === 'note_body' || field === 'recap' || field === 'goals'
  const content = isProse ? undefined : contentOf(cell)
  if (content) return JSON.stringify(veilWithin(content))
  // A session does without a title.
  return veilText(cell, origin?.table === 'session' && field === 'title' ? '' : field)
}

/** The same object, but for these members. */
function overriding<Whole extends object>(whole: Whole, members: Partial<Whole>): Whole {
  return new Proxy(whole, {
    get(_, key) {
      const member = Reflect.get(Object.hasOwn(members, key) ? members : whole, key)
      // Private fields are not found through a proxy.
      return typeof member === 'function' ? member.bind(whole) : member
    },
  })
}

function veilStore(store: Store): Store {
  const origins = new Map<string, ColumnDefinition[]>()
  function cell<Cell>(sql: string, value: Cell, name?: string): Cell {
    if (typeof value !== 'string' || !mayHoldSecret(value)) return value
    const columns = origins.get(sql) ?? store.db.prepare(sql).columns()
    origins.set(sql, columns)
    return veilCell(value, name ? columns.findLast((it) => it.name === name) : columns[0]) as Cell
  }
  function row<Row>(sql: string, cells: Row): Row {
    for (const name in cells) cells[name] = cell(sql, cells[name], name)
    return cells
  }
  return overriding(store, {
    all: <Row>(sql: string, ...given: unknown[]) =>
      store.all<Row>(sql, ...given).map((each) => row(sql, each)),
    get: <Row>(sql: string, ...given: unknown[]) => row(sql, store.get<Row>(sql, ...given)),
    column: <Cell>(sql: string, ...given: unknown[]) =>
      store.column<Cell>(sql, ...given).map((each) => cell(sql, each)),
    value: ((sql, ...given) => cell(sql, store.value(sql, ...given))) as Store['value'],
  })
}

const veiledRules = new WeakMap<Ruleset, Ruleset>()

/** House rules name classes, feats and jobs. Rules without a secret keep what is cached on them. */
function veilRules(rules: Ruleset): Ruleset {
  const veiled =
    veiledRules.get(rules) ??
    (mayHoldSecret(JSON.stringify(rules)) ? (veilWithin(rules) as Ruleset) : rules)
  veiledRules.set(rules, veiled)
  return veiled
}

/** The campaign as if no `%%secret%%` had been typed anywhere in it. It is only for reading. */
export function veiled(campaign: Campaign): Campaign {
  return overriding(campaign, {
    store: veilStore(campaign.store),
    rulesAt: (revision) => veilRules(campaign.rulesAt(revision)),
    get rules() {
      return veilRules(campaign.rules)
    },
    get name() {
      return veilText(campaign.name, 'name')
    },
  })
}
