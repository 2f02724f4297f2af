import { mount, unmount } from 'svelte'
import type { Proposal } from '../backend/previews.ts'

/** Shows the consequences, and says whether the GM applied them. */
export async function showPreview(proposal: Proposal): Promise<boolean> {
  const { default: Correction } = await import('./Correction.svelte')
  const { promise, resolve } = Promise.withResolvers<boolean>()
  const dialog = mount(Correction, { target: document.body, props: { proposal, decide: resolve } })
  return promise.finally(() => unmount(dialog))
}
