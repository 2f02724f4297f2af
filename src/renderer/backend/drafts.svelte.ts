import { keptStore } from './kept-store.ts'
import { unsavedTexts } from './unsaved.svelte.ts'

type Flush = () => Promise<void>

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const drafts = new Set<{ flush: Flush; isStuck?: () => boolean }>()

/** Saves whatever is being typed, anywhere in the window. */
export async function saveDrafts(): Promise<void> {
  await Promise.all([...drafts].map(({ flush }) => flush()))
  await keptStore().saved()
}

/** Whether closing the window would lose text that the campaign has refused. */
export function holdsRefusedText(): boolean {
  return unsavedTexts().length > 0 || [...drafts].some(({ isStuck }) => isStuck?.())
}

/** Has `flush` run with `saveDrafts`, and once more when the component goes. */
export function saveWithDrafts(flush: Flush, isStuck?: () => boolean): void {
  $effect(() => {
    const draft = { flush, isStuck }
    drafts.add(draft)
    return () => {
      drafts.delete(draft)
      flush()
    }
  })
}
