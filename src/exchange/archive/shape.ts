import { isUtf8 } from 'node:buffer'
import { z } from 'zod'
import { archivedTables, describeColumns, type Column } from '../../campaign/archive/tables.ts'
import { FORMAT } from '../../campaign/file/migrations.ts'
import type { Columns, Store } from '../../campaign/file/store.ts'
import { playedOn } from '../../campaign/sessions/log.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Fault } from '../../rules/ruleset/check.ts'
import { counted } from '../../wording/words.ts'
import { ARCHIVE, MOST_MEGABYTES, NESTED, PLAYERS_VIEW } from './format.ts'

export interface Archive {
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
  BLOB: z.string(),
  ANY: z.union([z.number(), z.string()]),
}

function rowShape(table: string, columns: Column[]): z.ZodType {
  const cells = columns.map(({ name, type, nullable, hasDefault }) => {
    const cell = name === 'played_on' ? playedOn : (NESTED[table]?.[name] ?? CELLS[type])
    return [name, nullable ? cell.nullish() : hasDefault ? cell.optional() : cell]
  })
  return z.strictObject(Object.fromEntries(cells))
}

/** Reads an archive, and checks that it has the tables and columns that a campaign has. */
export function readArchive(store: Store, fileName: string, text: string): Archive {
  const json = parsed(fileName, text)
  const why = whyNoArchive(json)
  if (why) throw new Refusal('file', `${fileName} ${why}`)

  const names = archivedTables(store)
  const tables = names.map((table) => {
    const rows = z.array(rowShape(table, describeColumns(store, table)))
    return [table, table === 'campaign' ? rows.length(1) : rows]
  })
  const { error } = z
    .object({
      version: z.literal(FORMAT),
      lastIds: z.partialRecord(z.enum(names), z.int().min(0)),
      tables: z.strictObject(Object.fromEntries(tables)),
    })
    .safeParse(json, { error: ({ input }) => (input === undefined ? 'It is missing.' : undefined) })
  if (error) throw refusalOf(fileName, error.issues)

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
