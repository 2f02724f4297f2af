import type { Input, Output } from '../../api/table.ts'
import { call } from '../backend/call.svelte.ts'
import { live, type Live } from '../backend/live.svelte.ts'
import type { Fields } from './columns.ts'
import { readingText, type Destination, type LineReading, type ProposedKind } from './readings.ts'

type Write = `${ProposedKind}.write`

/** A line that waits for the GM. */
export interface HeldLine {
  line: string
  question: string
  readings: string[]
  /** With the GM's changes. Nothing in it need be legal yet. */
  proposal?: { rows: Fields[]; doubtful: { row: number; field: string }[] }
  /** Of a sure line, which waits only to keep its place in a pasted list. */
  meaning?: string
}

/** Where a line is read: a purchase has no destination. */
export interface Place {
  kind: ProposedKind
  into?: Destination
}

/** Lines that are sure, each with what was typed for it. */
export interface Confirmed {
  text: string
  typed?: string[]
}

/** A reading as a line that waits, whose fields can be changed. */
export function toHeld(reading: LineReading): HeldLine {
  const held: HeldLine = $state(
    reading.sure
      ? { line: reading.line, question: '', readings: [], meaning: readingText(reading) }
      : structuredClone(reading),
  )
  return held
}

/** Whether it belongs in the grid. Any other line has to be retyped or discarded. */
export function isProposed({ proposal, meaning }: HeldLine): boolean {
  return proposal !== undefined || meaning !== undefined
}

/** A half-typed line is often not sure, so its question waits for a pause in typing. */
export const PAUSE_MS = 450

export interface Typing {
  readonly reading: LineReading | undefined
  /** The line, if it is not sure and the typing has paused. */
  readonly doubt: HeldLine | undefined
  pause(): void
}

/** Reads a line as it is typed. `edited` is a proposal that the GM has changed, if one is kept. */
export function typing(
  place: () => Place,
  text: () => string,
  edited: () => HeldLine | null | undefined,
): Typing {
  const readings = live(`${place().kind}.read`, () =>
    text().trim() ? { ...place().into, text: text() } : undefined,
  )
  const reading = $derived(readings.value?.[0])
  let pausedAt = $state(text())
  const current = $derived(!readings.loading || reading?.line === text().trim())
  // Compared as text, so that the same reading fetched afresh does not undo the GM's changes.
  const asked = $derived(
    reading && !reading.sure && pausedAt === text() && current ? JSON.stringify(reading) : '',
  )
  const fresh = $derived(asked ? toHeld(JSON.parse(asked) as LineReading) : undefined)
  const doubt = $derived((fresh && edited()?.line === fresh.line && edited()) || fresh)

  $effect(() => {
    const typed = text()
    const pause = setTimeout(() => (pausedAt = typed), PAUSE_MS)
    return () => clearTimeout(pause)
  })

  return {
    get reading() {
      return reading
    },
    get doubt() {
      return doubt
    },
    pause: () => void (pausedAt = text()),
  }
}

/** The core checks that the rows have the fields of their kind. */
function toWrite({ into }: Place, rows: Fields[]): Input<Write> {
  return { ...into, rows: $state.snapshot(rows) } as Input<Write>
}

/** What each row comes to, or which of its fields cannot be read, as the fields are changed. */
export function written(place: Place, rows: () => Fields[] | undefined): Live<Output<Write>> {
  return live(`${place.kind}.write`, () => {
    const given = rows()
    return given && toWrite(place, given)
  })
}

/** Writes out the lines that can be. `stuck` is the first with a field that cannot be read. */
export async function confirm(
  place: Place,
  lines: HeldLine[],
): Promise<Confirmed & { ready: HeldLine[]; stuck?: { held: HeldLine; at: string } }> {
  const rows = lines.flatMap(({ proposal }) => proposal?.rows ?? [])
  const results = [...(await call(`${place.kind}.write`, toWrite(place, rows)))]
  const all = lines.map((held) => {
    const own = held.proposal ? results.splice(0, held.proposal.rows.length) : [held]
    const [at] = own.flatMap((result, row) => ('field' in result ? `${row}.${result.field}` : []))
    return { held, at, sure: own.flatMap((result) => ('line' in result ? result.line : [])) }
  })
  const ready = all.filter(({ at }) => !at)
  return {
    text: ready.flatMap(({ sure }) => sure).join('\n'),
    typed: ready.flatMap(({ held, sure }) => sure.map(() => held.line.slice(0, 2000))),
    ready: ready.map(({ held }) => held),
    stuck: all.flatMap(({ held, at }) => (at ? { held, at } : []))[0],
  }
}

/** A proposal with the sure lines on either side, so that a list goes in as it was pasted. */
export function withSureNeighbours(lines: HeldLine[], held: HeldLine): HeldLine[] {
  const at = lines.indexOf(held)
  const before = lines.findLastIndex(({ proposal }, n) => n < at && proposal)
  const after = lines.findIndex(({ proposal }, n) => n > at && proposal)
  return lines.slice(before + 1, after < 0 ? undefined : after)
}
