import { Refusal } from '../api/hosting.ts'

export interface OutputOptions {
  json?: boolean
}

/** A name in someone else's campaign must not be able to send escape codes to the terminal. */
function withoutControls(line: string): string {
  return line.replace(/\p{Cc}/gu, ' ')
}

/** Prints a result as JSON, or as lines for people. */
export function print({ json }: OutputOptions, result: unknown, lines: string[]): void {
  console.log(json ? JSON.stringify(result, null, 2) : lines.map(withoutControls).join('\n'))
}

/** Sets rows in columns. `alignment` has a letter a column: "l" for left and "r" for right. */
export function columns(alignment: string, rows: string[][]): string[] {
  const widths = [...alignment].map((_, n) => Math.max(...rows.map((row) => row[n]?.length ?? 0)))
  const fit = (cell: string, n: number): string =>
    alignment[n] === 'r' ? cell.padStart(widths[n] ?? 0) : cell.padEnd(widths[n] ?? 0)
  return rows.map((row) => row.map(fit).join('  ').trimEnd())
}

export function warn(lines: string[]): void {
  console.error(`warning: ${lines.map(withoutControls).join('\n')}`)
}

export function printError(error: unknown): void {
  const field = error instanceof Refusal && error.field ? `${error.field}: ` : ''
  const message = `error: ${field}${error instanceof Error ? error.message : error}`
  console.error(message.split('\n').map(withoutControls).join('\n'))
  process.exitCode = 1
}
