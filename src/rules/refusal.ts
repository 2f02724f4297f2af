export type RefusalCode =
  | 'invalid'
  | 'ambiguous'
  | 'not-found'
  | 'against-rules'
  | 'overdraft'
  | 'no-campaign'
  | 'file'
  | 'stale'
  | 'unconfirmed'
  | 'cancelled'

/** An expected error, which the GM can act on: its message gives the cause and the remedy. */
export class Refusal extends Error {
  readonly code: RefusalCode
  /** The input field at fault, where there is one. */
  readonly field: string | undefined

  constructor(code: RefusalCode, message: string, field?: string) {
    super(message)
    this.code = code
    this.field = field
  }
}

/** Refuses something that was typed or read. */
export function refuse(cause: string): never {
  throw new Refusal('invalid', cause)
}
