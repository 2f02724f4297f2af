import type { Random } from '../rules/dice.ts'

/** Dice that can be looked at before they are rolled, so that a preview comes true. */
export class ForeseenDice {
  readonly #source: Random
  readonly #coming: number[] = []
  /** How many of those a look ahead has seen, while there is one. */
  #seen: number | undefined

  constructor(source: Random) {
    this.#source = source
  }

  readonly random: Random = () =>
    this.#seen === undefined
      ? (this.#coming.shift() ?? this.#source())
      : (this.#coming[this.#seen++] ??= this.#source())

  /** Whatever `work` rolls falls the same way the next time. */
  foresee<Result>(work: () => Result): Result {
    const seen = this.#seen
    this.#seen ??= 0
    try {
      return work()
    } finally {
      this.#seen = seen
    }
  }
}
