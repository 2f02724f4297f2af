import { callFrom } from '../backend/call.svelte.ts'
import { failureOf } from '../backend/failure.ts'
import { keptStore } from '../backend/kept-store.ts'
import { currentOpenId } from '../backend/open-id.ts'
import { toast } from '../toasts/toasts.svelte.ts'
import { toHeld, type Confirmed, type HeldLine } from './proposals.svelte.ts'
import type { Destination, LineKind, LineReading } from './readings.ts'

/**
 * The lines on their way into a log or a plan: the one being typed, those entered, and those
 * that wait for the GM.
 */
export class LineEntry {
  readonly kind: LineKind
  readonly into: Destination
  readonly #from = { opening: currentOpenId() }
  readonly #store = keptStore()
  #text = $state('')
  #held = $state<HeldLine[]>([])
  field = $state<HTMLInputElement>()
  /** Resolves once every line entered so far is a row, or is held. */
  #caughtUp = Promise.resolve()

  constructor(kind: LineKind, into: Destination) {
    this.kind = kind
    this.into = into
    const kept = this.#store.get(fieldName(kind, into))?.typed as Partial<LineEntry> | undefined
    this.#text = kept?.text ?? ''
    this.#held = kept?.held ?? []
  }

  get text(): string {
    return this.#text
  }

  set text(text: string) {
    this.#text = text
    this.#keep()
  }

  get held(): HeldLine[] {
    return this.#held
  }

  set held(held: HeldLine[]) {
    this.#held = held
    this.#keep()
  }

  get unfinished(): boolean {
    return this.text.trim() !== '' || this.held.length > 0
  }

  /** Lines wait their turn, so that rows come in the order typed, however slow a reply is. */
  enter(given: Confirmed): Promise<void> {
    return (this.#caughtUp = this.#caughtUp.then(() => this.#add(given)))
  }

  release(lines: HeldLine[]): void {
    this.held = this.held.filter((other) => !lines.includes(other))
  }

  /** Resolves once every line is a row, or would outlast a restart. */
  async flush(): Promise<void> {
    await this.#caughtUp
    await this.#store.saved()
  }

  #keep(): void {
    const { kind, into, text, held, unfinished } = this
    this.#store.set(fieldName(kind, into), unfinished ? { typed: { text, held } } : null)
  }

  async #add({ text, typed }: Confirmed): Promise<void> {
    const { kind, into } = this
    try {
      const readings: LineReading[] = await callFrom(this.#from, `${kind}.read`, { ...into, text })
      // A list with a proposal in it waits whole, so that its rows keep their order.
      const waits = !typed && readings.some((reading) => !reading.sure && reading.proposal)
      const added = readings.filter(({ sure }) => sure && !waits)
      if (added.length > 0) {
        const { ids } = await callFrom(this.#from, `${kind}.add`, {
          ...into,
          text: added.map(({ line }) => line).join('\n'),
          typed: typed?.filter((_, n) => readings[n]?.sure),
        })
        if (ids.length === 0) toast(`“${text}” came to nothing`)
      }
      this.held = [...this.held, ...readings.filter(({ sure }) => waits || !sure).map(toHeld)]
    } catch (error) {
      const { code, message: question } = failureOf(error)
      const lines = text.split(/[\r\n]+/).filter((line) => line.trim())
      // If the GM cancelled the preview, the line returns to the field, provided that it is empty.
      if (code === 'cancelled' && lines.length === 1 && !this.text) this.text = text
      else
        this.held = [...this.held, ...lines.map((line) => ({ line, question, readings: [line] }))]
    }
  }
}

function fieldName(kind: LineKind, into: Destination): string {
  return [kind, ...Object.values(into)].join()
}

/** By open id, since another campaign's sessions have the same ids. */
const byOpenId: Record<string, Record<string, LineEntry>> = {}

/** An entry outlives its screen and the window, so that no line is lost before it is added. */
export function lineEntry(kind: LineKind, into: Destination): LineEntry {
  const entries = (byOpenId[currentOpenId() ?? ''] ??= {})
  return (entries[fieldName(kind, into)] ??= new LineEntry(kind, into))
}
