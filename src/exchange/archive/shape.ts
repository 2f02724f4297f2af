import { isUtf8 } from 'node:buffer'
import { z } from 'zod'
import { archivedTables, describeColumns, type Column } from '../../campaign/archive/tables.ts'
import type { Columns, Store } from '../../campaign/database/store.ts'
import { FORMAT, formatOf } from '../../campaign/file/migrations.ts'
import { playedOn } from '../../campaign/sessions/log.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Fault } from '../../rules/ruleset/check.ts'
import { inPlainWords } from '../../wording/input-faults.ts'
import { counted } from '../../wording/words.ts'
import { ARCHIVE, MOST_MEGABYTES, NESTED, PLAYERS_VIEW } from './format.ts'

export interface Archive {
  version: number
  lastIds: Record<string, number | undefined>
  tables: Record<string, Columns[]>
}

const FAULTS_SHOWN = 10

/** Gives each fault with its place, such as `tables.loot[3].quantity`. */
export function refusalOf(fileName: string, faults: Fault[]): Refusal {
  const lines = faults
    .slice(0, FAULTS_SHOWN)
    .map(
      ({ path, message }) =>
        [fileName, z.core.toDotPath(path)].filter(Boolean).join(', ') + `: ${message}`,
    )
  const more = faults.length - lines.length
  if (more > 0) lines.push(`And ${counted(more, 'more fault')}.`)
  return new Refusal('file', lines.join('\n'))
}

export function refuseOutsize(fileName: string, size: number): void {
  if (size <= MOST_MEGABYTES * 2 ** 20) return
  throw new Refusal('file', `${fileName} is over the ${MOST_MEGABYTES} MB that an archive holds.`)
}

export function archiveText(fileName: string, bytes: Uint8Array): string {
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes)
  const remedy = 'Choose the .json file that was exported, or save it again as UTF-8.'
  throw new Refusal('file', `${fileName} is not UTF-8 text. ${remedy}`)
}

function parsed(fileName: string, text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const cause = (error as Error).message
    throw new Refusal(
      'file',
      `${fileName} is not valid JSON, and may have been cut short: ${cause}`,
    )
  }
}

function whyNoArchive(json: unknown): string | undefined {
  const { format, version } = (json ?? {}) as Record<string, unknown>
  if (format === PLAYERS_VIEW) {
    return 'is the players’ view of a campaign, not an archive, so nothing can be restored from it. An archive is exported for the GM (--gm).'
  }
  if (format !== ARCHIVE) return `is not a Hoardbook archive: its "format" is not "${ARCHIVE}".`
  if (typeof version === 'number' && version > FORMAT) {
    return `is in format ${version}, and this Hoardbook reads format ${FORMAT}. Update Hoardbook.`
  }
  return undefined
}

const CELLS: Record<Column['type'], z.ZodType> = {
  INTEGER: z.int(),
  REAL: z.number(),
  TEXT: z.string(),
  // Not z.base64(), whose pattern overflows the stack on a large picture.
  BLOB: z.union([z.string(), z.instanceof(Uint8Array)]),
  ANY: z.union([z.number(), z.string()]),
}

function cellShape(format: number, table: string, { name, type }: Column): z.ZodType {
  const nested = NESTED[table]?.[name]
  // What an older format's cells say is checked once they have been migrated.
  if (format < FORMAT) return nested ? z.custom((cell) => cell !== undefined) : CELLS[type]
  return name === 'played_on' ? playedOn : (nested ?? CELLS[type])
}

function rowShape(format: number, table: string, columns: Column[]): z.ZodType {
  const cells = columns.map((column) => {
    const { name, nullable, hasDefault } = column
    const cell = cellShape(format, table, column)
    return [name, nullable ? cell.nullish() : hasDefault ? cell.optional() : cell]
  })
  return z.strictObject(Object.fromEntries(cells))
}

function refuseUnless(shape: z.ZodType, fileName: string, json: unknown): void {
  const { error } = shape.safeParse(json, {
    error: (issue) => (issue.input === undefined ? 'It is missing.' : inPlainWords(issue)),
  })
  if (error) throw refusalOf(fileName, error.issues)
}

/** Reads a text that says it is an archive, of this format or an earlier one. */
export function parseArchive(fileName: string, text: string): Pick<Archive, 'version'> {
  const json = parsed(fileName, text)
  const why = whyNoArchive(json)
  if (why) throw new Refusal('file', `${fileName} ${why}`)
  refuseUnless(z.object({ version: z.int().min(1) }), fileName, json)
  return json as Archive
}

/** Checks that an archive has the tables and columns that the store has. */
export function checkArchive(store: Store, fileName: string, json: unknown): Archive {
  const names = archivedTables(store)
  const tables = names.map((table) => {
    const rows = z.array(rowShape(formatOf(store.db), table, describeColumns(store, table)))
    return [table, table === 'campaign' ? rows.length(1) : rows]
  })
  const shape = z.object({
    lastIds: z.partialRecord(z.enum(names), z.int().min(0)),
    tables: z.strictObject(Object.fromEntries(tables)),
  })
  refuseUnless(shape, fileName, json)

  // What was written is kept, rather than what the shapes would tidy it into.
  const archive = json as Archive
  for (const table of names) {
    for (const { name, type } of describeColumns(store, table)) {
      if (type !== 'BLOB') continue
      for (const row of archive.tables[table] ?? []) {
        if (typeof row[name] === 'string') row[name] = Buffer.from(row[name], 'base64')
      }
    }
  }
  return archive
}
