import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import readWorkbook from 'read-excel-file/universal'
import { Refusal, refuse } from '../../../rules/refusal.ts'
import { LIMITS, MEGABYTE } from '../source.ts'
import { numberText, refuseTooLarge, type Grid } from './grid.ts'

export function isWorkbook(path: string, bytes: Uint8Array): boolean {
  return (
    strFromU8(bytes.subarray(0, 4), true) === 'PK\x03\x04' ||
    (/\.xls[xm]$/i.test(path) && bytes.length > 0)
  )
}

/** The xlsx library allocates every cell up to the farthest, however few the file holds. */
function refuseFarCells(xml: string): void {
  let [rows, columns] = [0, 0]
  for (const [, letters = '', row, rest] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']([^<>]*)>/g)) {
    const isEmpty = rest?.endsWith('/') || !letters
    // Sheets are often formatted down to the last row that a spreadsheet has.
    if (isEmpty && Number(row) <= 2 ** 20) continue
    rows = Math.max(rows, Number(row))
    columns = Math.max(
      columns,
      [...letters].reduce((n, letter) => n * 26 + parseInt(letter, 36) - 9, 0),
    )
  }
  refuseTooLarge(rows, columns)
}

/** The workbook's XML alone, within the limits, and with errors such as #REF! kept as text. */
function sanitized(bytes: Uint8Array): Uint8Array {
  let unpacked = 0
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!/\.(xml|rels)$/.test(name)) return false
    unpacked += originalSize
    if (unpacked <= LIMITS.unpackedMegabytes * MEGABYTE) return true
    refuse(
      `It unpacks to over ${LIMITS.unpackedMegabytes} MB. Save the sheet that you need as CSV.`,
    )
  }
  const files = unzipSync(bytes, { filter })
  for (const [name, content] of Object.entries(files)) {
    const xml = strFromU8(content)
    if (!xml.includes('sheetData')) continue
    refuseFarCells(xml)
    // The library would give an error as an empty cell, and an empty cell has a meaning.
    files[name] = strToU8(xml.replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']/g, '$1"str"'))
  }
  return zipSync(files, { level: 0 })
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10)
  return typeof cell === 'number' ? numberText(cell) : String(cell ?? '').normalize()
}

export async function gridsOfWorkbook(path: string, bytes: Uint8Array): Promise<Grid[]> {
  try {
    const sheets = await readWorkbook(new Blob([sanitized(bytes) as Uint8Array<ArrayBuffer>]))
    return sheets.map(({ sheet, data }) => ({
      name: sheets.length > 1 ? `${path}, ${sheet}` : path,
      rows: data.map((row) => row.map(cellText)),
    }))
  } catch (error) {
    if (error instanceof Refusal) throw error
    refuse(
      'It is damaged, locked with a password, or not a workbook. Save it again as xlsx or CSV.',
    )
  }
}
