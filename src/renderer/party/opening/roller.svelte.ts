import type { Input } from '../../../api/table.ts'
import { call } from '../../backend/call.svelte.ts'
import { fieldsFrom, givenBy, isSame, type Part, type Recruit } from './recruit.ts'

type Given = Input<'party.roll'>

/** Rolls parts of a form, one request after another. */
export class Roller {
  readonly #form: Recruit
  #last: Promise<unknown> = Promise.resolve()

  constructor(form: Recruit) {
    this.#form = form
  }

  /** With no parts, it only mends what no longer fits. `instead` goes before what the form holds. */
  roll(parts: Part[], instead: Given = {}): Promise<void> {
    const rolling = this.#last.then(() => this.#roll(parts, instead))
    this.#last = rolling.catch(() => {})
    return rolling
  }

  /** Resolves once the form holds every roll that has been asked for. */
  async settled(): Promise<void> {
    await this.#last
  }

  async #roll(parts: Part[], instead: Given): Promise<void> {
    const before = $state.snapshot(this.#form)
    const given = { ...givenBy(before, parts), ...instead }
    const fields = fieldsFrom(await call('party.roll', given), given, before)
    for (const [name, value] of Object.entries(fields) as [keyof Recruit, unknown][]) {
      // What the GM has typed meanwhile stands, and a field that is no different keeps its focus.
      const now = this.#form[name]
      if (isSame(now, before[name]) && !isSame(now, value))
        Object.assign(this.#form, { [name]: value })
    }
  }
}
