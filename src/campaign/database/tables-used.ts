// Asks SQLite what a statement uses, by reading the program that it compiles to.
// See https://www.sqlite.org/opcode.html
import type { Database, Statement } from 'better-sqlite3'

export interface TablesUsed {
  reads: string[]
  /** Not those that it reaches by a cascade or a trigger. */
  writes: string[]
}

type Instruction = [address: number, opcode: string, p1: number, p2: number, p3: number, p4: string]

const MAIN_DATABASE = 0

/** Less the programs of triggers and cascades, which follow it and count from 0 again. */
function programOf(db: Database, sql: string, parameters: unknown[] = []): Instruction[] {
  const all = db
    .prepare<unknown[], Instruction>(`EXPLAIN ${sql}`)
    .raw()
    .all(...parameters)
  return all.filter(([address], n) => address === n)
}

/** A table or an index is opened by its root page, and a virtual table by its address in memory. */
function keyOf([, opcode, p1, p2, p3, p4]: Instruction): number | string | undefined {
  if (opcode === 'VOpen' || opcode === 'VUpdate') return p4
  if (opcode === 'Clear') return p2 === MAIN_DATABASE ? p1 : undefined
  return /^(OpenRead|ReopenIdx|OpenWrite)$/.test(opcode) && p3 === MAIN_DATABASE ? p2 : undefined
}

function namesByKey(db: Database, keys: unknown[]): Map<unknown, string> {
  const hasVirtual = keys.some((key) => typeof key === 'string')
  const found = db
    .prepare<[string, number], [number, string]>(
      `SELECT rootpage, tbl_name FROM sqlite_schema
       WHERE tbl_name NOT LIKE 'sqlite%' AND type IN ('table', 'index')
         AND (rootpage IN (SELECT value FROM json_each(?)) OR rootpage = 0 AND ?)`,
    )
    .raw()
    .all(JSON.stringify(keys), Number(hasVirtual))
  const addressOf = (table: string): unknown =>
    programOf(db, `SELECT 1 FROM main.${table}`).map(keyOf).find(Boolean)
  return new Map(found.map(([page, table]) => [page || addressOf(table), table]))
}

/** Functions whose result depends on their arguments alone. Add to it as a command needs. */
const REPEATABLE =
  /^(json\w*|->>?|coalesce|ifnull|nullif|iif|min|max|abs|length|substr|instr|replace|trim|lower|upper|like|glob)\(/

/** The replay log runs a write again later, on a copy, and it must do the same there. */
function assertRepeatable(program: Instruction[], sql: string): void {
  for (const [, opcode, , , p3, p4] of program) {
    const isOfTemp = /^Open(Read|Write)$/.test(opcode) && p3 !== MAIN_DATABASE
    if (isOfTemp || (opcode === 'Function' && !REPEATABLE.test(p4))) {
      throw new Error(
        `A write cannot be replayed if it uses ${isOfTemp ? 'a temporary table' : p4}: ${sql}`,
      )
    }
  }
}

function explain(statement: Statement, parameters: unknown[]): TablesUsed {
  const { database, source } = statement
  const program = programOf(database, source, parameters)
  const opened = program.filter(keyOf)
  const names = namesByKey(database, opened.map(keyOf))
  const by = (...opcodes: string[]): string[] => [
    ...new Set(
      opened.flatMap((each) => (opcodes.includes(each[1]) && names.get(keyOf(each))) || []),
    ),
  ]
  const writes = by('OpenWrite', 'Clear', 'VUpdate')
  if (writes.length > 0) assertRepeatable(program, source)
  return { reads: by('OpenRead', 'ReopenIdx', 'VOpen'), writes }
}

/** Every file of a format has the same tables, so a copy made for a preview need not ask again. */
const known = new Map<string, TablesUsed>()

export function tablesUsed(statement: Statement, parameters: unknown[]): TablesUsed {
  const key = `${statement.database.pragma('user_version', { simple: true })} ${statement.source}`
  const used = known.get(key) ?? explain(statement, parameters)
  known.set(key, used)
  return used
}
