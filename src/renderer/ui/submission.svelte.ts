import { getContext, setContext, tick } from 'svelte'
import type { Failure } from '../../api/protocol.ts'
import { failureOf } from '../backend/failure.ts'

/** A form's submit state: whether it is busy, and which field shows its failure. */
export class Submission {
  busy = $state(false)
  #failure = $state.raw<Failure>()
  #atField = $state(false)

  /** The failure's message, if it names this field. */
  errorAt(name: string | undefined): string | undefined {
    return name && this.#failure?.field === name ? this.#failure.message : undefined
  }

  /** The failure's message, if no field of the form shows it. */
  get error(): string | undefined {
    return this.#atField ? undefined : this.#failure?.message
  }

  clear(): void {
    this.#failure = undefined
  }

  async run(form: HTMLFormElement, work: () => unknown): Promise<void> {
    if (this.busy) return
    this.busy = true
    this.clear()
    try {
      await work()
    } catch (error) {
      const failure = failureOf(error)
      if (failure.code === 'cancelled') return
      const control = form.querySelector<HTMLElement>(
        `[data-field="${CSS.escape(failure.field ?? '')}"]`,
      )
      this.#failure = failure
      this.#atField = control !== null
      await tick()
      control?.focus()
    } finally {
      this.busy = false
    }
  }
}

export function startSubmission(): Submission {
  return setContext(Submission, new Submission())
}

export function enclosingSubmission(): Submission | undefined {
  return getContext(Submission)
}
