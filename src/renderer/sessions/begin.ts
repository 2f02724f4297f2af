import { act } from '../backend/act.ts'
import { sessionHref } from '../links/sessions.ts'
import { go } from '../navigation/router.svelte.ts'

let beginning = false

/** Begins the next session and opens it. A double click begins only one. */
export async function beginSession(): Promise<void> {
  if (beginning) return
  beginning = true
  const begun = await act('sessions.begin', {})
  beginning = false
  if (begun) go(sessionHref(begun.value))
}
