import { untrack } from 'svelte'
import type { Failure } from '../../api/protocol.ts'
import type { Input, Name } from '../../api/table.ts'
import { relinkedAlike } from '../../markdown/relinking.ts'
import { withdraw } from '../toasts/toasts.svelte.ts'
import { callFrom } from './call.svelte.ts'
import { saveWithDrafts } from './drafts.svelte.ts'
import { failureOf, showFailure } from './failure.ts'
import { currentOpenId } from './open-id.ts'
import { holdUnsaved } from './unsaved.svelte.ts'

const PAUSE_MS = 400
/** Short of a second, so that the save has landed within one. */
const LONGEST_MS = 900
const RETRY_MS = 5000
const BLANK = '\uFFFC'

export interface Autosaved {
  /** Bind the control to this. */
  value: string
}

/**
 * Text that saves itself by a command as it is typed. Each save says which campaign it is for and
 * what it is typed over, so that it lands in no other and overwrites nothing newer.
 */
export function autosave<N extends Name>(
  saved: () => string,
  name: N,
  inputFor: (text: string) => Input<N>,
): Autosaved {
  let draft = $state<string>()
  let openId: string | undefined
  /** The text last known to be saved, then each that has been sent since. */
  let over: string[] = []
  let unsent: { text: string; input: Input<N> } | undefined
  /**
   * The input as JSON with BLANK for the text. Captured early: `inputFor` may move to another row.
   */
  let blank = ''
  let sending: Promise<void> | undefined
  let failure: Failure | undefined
  let isGone = false
  /** As the component last saw it. Text may still come after it has gone, such as a picture's. */
  let last = { text: '', blank, openId }
  let pause: ReturnType<typeof setTimeout> | undefined
  let deadline: typeof pause

  const filledIn = (form: string, text: string): Input<N> =>
    JSON.parse(form, (_key, value) => (value === BLANK ? text : value))

  /** Stops retrying, and passes the text to the dialog for unsaved text. */
  function giveUp(mine: string, why: Failure): void {
    const [known, from, form] = [over, openId, blank]
    holdUnsaved({
      mine,
      failure: why,
      save: (text, theirs) => {
        const typing = { over: theirs === undefined ? known : [theirs], apart: true }
        return callFrom({ opening: from, typing }, name, filledIn(form, text))
      },
    })
    draft = unsent = failure = undefined
  }

  /** Moves the typing onto a newer text, if that differs only by a rename's rewriting of links. */
  function catchUp(mine: string, theirs: string): boolean {
    const text = over.map((base) => relinkedAlike(mine, base, theirs)).find(Boolean)
    if (!text) return false
    over = [theirs]
    draft = text
    unsent = { text, input: filledIn(blank, text) }
    return true
  }

  function send(): void {
    clearTimeout(pause)
    clearTimeout(deadline)
    deadline = undefined
    const typed = unsent
    if (!typed) return
    unsent = undefined
    const typing = { over }
    if (over.at(-1) !== typed.text) over = [...over, typed.text]
    const attempt = callFrom({ opening: openId, typing }, name, typed.input).then(
      () => {
        over = over.slice(Math.max(0, over.indexOf(typed.text)))
        if (failure) withdraw(failure.message)
        failure = undefined
      },
      (error) => {
        const why = failureOf(error)
        // A refused text was certainly not saved. After an unexpected failure it may have been.
        if (why.code !== 'unexpected')
          over = over.filter((text, n) => n === 0 || text !== typed.text)
        if (sending !== attempt) return
        unsent ??= typed
        if (why.theirs !== undefined && catchUp(unsent.text, why.theirs)) return send()
        if (isGone || why.code === 'stale') return giveUp(unsent.text, why)
        if (why.message !== failure?.message) showFailure(why)
        failure = why
        pause = setTimeout(send, RETRY_MS)
      },
    )
    sending = attempt
    attempt.finally(() => sending === attempt && (sending = undefined))
  }

  /** Only a flush clears the draft, so that a refetch after a timed save cannot move the caret. */
  async function flush(): Promise<void> {
    send()
    await sending
    if (!unsent && !sending) draft = undefined
  }

  saveWithDrafts(flush, () => failure !== undefined)

  $effect(() => {
    const text = saved()
    last = { text, blank: JSON.stringify(inputFor(BLANK)), openId: currentOpenId() }
    // A change from elsewhere is shown at once, unless it would cost some typing.
    if (!unsent && !sending && text.trim() !== untrack(() => draft)?.trim()) draft = undefined
  })
  $effect(() => () => (isGone = true))

  return {
    get value() {
      return draft ?? saved()
    },
    set value(text) {
      if (text === (draft ?? last.text)) return
      if (draft === undefined) {
        // Once it has gone, it no longer hears of its own last save.
        over = isGone ? [last.text, ...over] : [last.text]
        openId = last.openId
        blank = last.blank
      }
      draft = text
      unsent = { text, input: filledIn(blank, text) }
      clearTimeout(pause)
      pause = setTimeout(send, PAUSE_MS)
      deadline ??= setTimeout(send, LONGEST_MS)
    },
  }
}
