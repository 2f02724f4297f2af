import type { Database, Statement } from 'better-sqlite3'
import { matches } from '../../wording/matching.ts'
import { FileFault } from './faults.ts'
import { tablesUsed, type TablesUsed } from './tables-used.ts'

export type Value = string | number | Uint8Array | null
/** A row's columns for writing. Booleans are stored as 0 or 1, objects as JSON; undefined is skipped. */
export type Columns = Record<string, Value | boolean | object | undefined>

/** A statement that changed the file, as it was run. */
export type Write = [sql: string, parameters: unknown[]]

interface Prepared extends TablesUsed {
  statement: Statement
}

function stored(value: Columns[string]): Value {
  if (typeof value === 'boolean') return Number(value)
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array)
    return value ?? null
  return JSON.stringify(value)
}

/** Undo takes the names of tables and columns from the file, which may be a stranger's. */
function plain(name: string): string {
  if (!/^\w+$|^"\w+"$/.test(name)) throw new FileFault('damaged')
  return name
}

function given(columns: Columns): [names: string[], values: Value[]] {
  const entries = Object.entries(columns).filter(([, value]) => value !== undefined)
  return [entries.map(([name]) => plain(name)), entries.map(([, value]) => stored(value))]
}

/**
 * SQLite compiles a statement afresh at each run if its planner has looked at a bound value, as it
 * does in a join, an order or a limit. That takes five times as long, and a unary plus prevents it.
 */
function compiledOnce(sql: string): string {
  return sql.replace(/('[^']*')|\?|@\w+/g, (mark, literal) => literal ?? `+${mark}`)
}

/**
 * The SQL of one open file. It notes the tables that statements read and write, which is how a
 * view knows that a command has outdated it without either declaring anything.
 */
export class Store {
  readonly db: Database
  readonly read = new Set<string>()
  readonly written = new Set<string>()
  /** While a command runs, all that it has written. */
  writes: Write[] | undefined
  readonly #prepared = new Map<string, Prepared>()

  constructor(db: Database) {
    this.db = db
    db.function('matches', { directOnly: true }, (typed: string, text: string) =>
      Number(matches(typed, text)),
    )
  }

  all<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.loaded(
      this.#prepare(sql, parameters)
        .statement.pluck(false)
        .all(...parameters),
    ) as Row[]
  }

  get<Row>(sql: string, ...parameters: unknown[]): Row | undefined {
    return this.loaded(
      this.#prepare(sql, parameters)
        .statement.pluck(false)
        .get(...parameters),
    ) as Row | undefined
  }

  /** The first column of every row. */
  column<Cell = number>(sql: string, ...parameters: unknown[]): NoInfer<Cell>[] {
    return this.loaded(
      this.#prepare(sql, parameters)
        .statement.pluck()
        .all(...parameters),
    ) as Cell[]
  }

  /** The first column of the first row; undefined if there is none or it is null. */
  value<Cell = number>(sql: string, ...parameters: unknown[]): NoInfer<Cell> | undefined {
    return (
      (this.loaded(
        this.#prepare(sql, parameters)
          .statement.pluck()
          .get(...parameters),
      ) as Cell | null) ?? undefined
    )
  }

  /** Gives the id of the last row inserted. */
  run(sql: string, ...parameters: unknown[]): number {
    const { statement, writes } = this.#prepare(sql, parameters)
    const { changes, lastInsertRowid } = statement.run(...parameters)
    if (changes > 0) for (const table of writes) this.written.add(table)
    return Number(lastInsertRowid)
  }

  insert(table: string, columns: Columns): number {
    const [names, values] = given(columns)
    const marks = names.map(() => '?').join()
    return this.run(`INSERT INTO ${plain(table)} (${names.join()}) VALUES (${marks})`, ...values)
  }

  update(table: string, id: number, columns: Columns): void {
    const [names, values] = given(columns)
    if (names.length === 0) return
    const assignments = names.map((name) => `${name} = ?`).join()
    this.run(`UPDATE ${plain(table)} SET ${assignments} WHERE id = ?`, ...values, id)
  }

  remove(table: string, id: number): void {
    this.run(`DELETE FROM ${plain(table)} WHERE id = ?`, id)
  }

  /** The file's ordinary tables of one sort, told apart by their names. */
  tables(sort: 'fact' | 'derived' | 'kept'): string[] {
    return this.column<string>(
      `SELECT name FROM pragma_table_list
       WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name`,
    ).filter((name) => (/^(derived|kept)_/.exec(name)?.[1] ?? 'fact') === sort)
  }

  columnsOf(table: string): string[] {
    return this.column<string>('SELECT name FROM pragma_table_info(?)', table)
  }

  /** Every result passes through here, and every statement through `compile`, for a subclass. */
  protected loaded<Loaded>(loaded: Loaded): Loaded {
    return loaded
  }

  protected compile(sql: string): Statement {
    return this.db.prepare(compiledOnce(sql))
  }

  #prepare(sql: string, parameters: unknown[]): Prepared {
    let prepared = this.#prepared.get(sql)
    if (!prepared) {
      const statement = this.compile(sql)
      prepared = { statement, ...tablesUsed(statement, parameters) }
      this.#prepared.set(sql, prepared)
    }
    for (const table of prepared.reads) this.read.add(table)
    if (!prepared.statement.readonly) this.writes?.push([sql, parameters])
    return prepared
  }
}

/** A JSON column, read back as what was put in it. */
export function fromJson<Content>(column: string): Content
export function fromJson<Content>(column: string | null | undefined): Content | null
export function fromJson(column: string | null | undefined): unknown {
  try {
    return column == null ? null : JSON.parse(column)
  } catch {
    throw new FileFault('damaged')
  }
}
