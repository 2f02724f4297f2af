import type { Arguments, Input, Name } from '../../api/table.ts'
import { act } from '../backend/act.ts'
import { saveDrafts } from '../backend/drafts.svelte.ts'
import { offerUndo } from '../backend/undo.ts'
import type { Href } from '../ui/types.ts'
import { go } from './router.svelte.ts'

/** Removes something, leaves for `href` if the screen was showing it, and offers to undo it. */
export async function removeAndLeave<N extends Name>(
  name: N,
  input: Input<N>,
  href: Href | undefined,
): Promise<void> {
  // Save first, so that Undo restores the latest typing too.
  await saveDrafts()
  if (!(await act(name, ...([input] as Arguments<N>)))) return
  if (href) go(href, { replace: true })
  await offerUndo()
}
