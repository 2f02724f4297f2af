import Database from 'better-sqlite3'
import { setImmediate as breathe } from 'node:timers/promises'
import { FileFault } from '../database/faults.ts'
import { FORMAT, formatOf, migrate } from './migrations.ts'

/** "HORD". */
export const APPLICATION_ID = 0x484f5244

/** What ANALYZE leaves behind, which is figures and no code. */
const STATISTICS = [
  'CREATE TABLE sqlite_stat1(tbl,idx,stat)',
  'CREATE TABLE sqlite_stat4(tbl,idx,neq,nlt,ndlt,sample)',
]

const ourSchemas = new Map<number, string>()

/** Every definition in the file, less its comments and layout. */
function schemaOf(db: Database.Database): string {
  const definitions = db
    .prepare<[], string>('SELECT sql FROM sqlite_schema WHERE sql NOT NULL')
    .pluck()
    .all()
    .map(String)
    .filter((sql) => !STATISTICS.includes(sql))
    .map((sql) => sql.replace(/('[^']*'|"[^"]*")|(?:--[^\n]*|[ \t\r\n])+/g, '$1 '))
  return JSON.stringify(definitions.sort())
}

function ourSchema(format: number): string {
  let schema = ourSchemas.get(format)
  if (!schema) {
    const model = new Database(':memory:')
    migrate(model, format)
    ourSchemas.set(format, (schema = schemaOf(model)))
    model.close()
  }
  return schema
}

/**
 * Throws unless this is a campaign with exactly our schema. A view or a trigger of a stranger's
 * would be run as SQL, and a runaway query cannot be interrupted. It reads no table.
 */
export function inspect(db: Database.Database): void {
  db.pragma('trusted_schema = OFF')
  db.pragma('cell_size_check = ON')
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID)
    throw new FileFault('foreign')
  const format = formatOf(db)
  if (format > FORMAT) throw new FileFault('newer')
  if (format < 1 || schemaOf(db) !== ourSchema(format)) throw new FileFault('altered')
}

/** Runs `work` on a campaign file that is inspected first, and cannot be changed. */
export function peek<Seen>(path: string, work: (db: Database.Database) => Seen): Seen {
  const db = new Database(path, { readonly: true })
  try {
    inspect(db)
    return work(db)
  } finally {
    db.close()
  }
}

/** Reads every page of a file, a table at a time so that the window is answered meanwhile. */
export async function checkIntegrity(path: string): Promise<void> {
  const tables = peek(path, (db) =>
    db
      .prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage")
      .pluck()
      .all(),
  )
  const db = new Database(path, { readonly: true })
  try {
    for (const table of tables) {
      if (db.pragma(`quick_check("${table}")`, { simple: true }) !== 'ok')
        throw new FileFault('damaged')
      await breathe()
    }
  } finally {
    db.close()
  }
}
