import { act } from '../backend/act.ts'
import { hasRoll } from './readings.ts'

export interface Rolled {
  /** What was typed, with the result of any dice written in. */
  readonly text: string
  readonly hint: string | undefined
}

/** Rolls the dice in a field as it is typed, so that what is previewed is what is paid. */
export function rolled(name: 'treasury.rollSum' | 'purchase.roll', source: () => string): Rolled {
  const typed = $derived(source())
  let last = $state.raw<{ typed: string; text: string }>()
  const text = $derived(last?.typed === typed ? last.text : typed)

  $effect(() => {
    const asked = typed
    if (!/d[\d%]/i.test(asked)) return
    act(name, { text: asked }).then((reply) => {
      if (reply && asked === typed) last = { typed: asked, text: reply.value }
    })
  })

  return {
    get text() {
      return text
    },
    get hint() {
      return hasRoll(text) ? `Rolled ${text}. Real dice go after the =.` : undefined
    },
  }
}
