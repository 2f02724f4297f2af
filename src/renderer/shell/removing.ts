import type { Arguments, Input, Name } from '../../api/table.ts'
import { act } from '../backend/act.ts'
import { saveDrafts } from '../backend/drafts.svelte.ts'
import { offerUndo } from '../backend/undo.ts'
import type { Href } from '../ui/types.ts'
import { go } from './router.svelte.ts'

/** Removes what the screen is showing, leaves for `href`, and offers to undo it. */
export async function removeAndLeave<N extends Name>(
  name: N,
  input: Input<N>,
  href: Href,
): Promise<void> {
  // What was just typed goes with it, and so comes back with it.
  await saveDrafts()
  if (!(await act(name, ...([input] as Arguments<N>)))) return
  go(href, { replace: true })
  await offerUndo()
}
