import { act } from '../backend/act.ts'
import { sessionHref } from '../links/sessions.ts'
import { go } from '../navigation/router.svelte.ts'

/** Begins the next session and opens it. */
export async function beginSession(): Promise<void> {
  const begun = await act('sessions.begin', {})
  if (begun) go(sessionHref(begun.value))
}
